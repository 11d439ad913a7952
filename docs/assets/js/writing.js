// A user's words in any script. Whatever comes from the engine or the build has been seen to already, by direction.py.

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\u200f\u202b\u202e]/u;

/** Ready to stand in a sentence of either direction. @param {string} text */
export const isolated = (text) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/** As it was typed. @param {string} text */
export const withoutIsolates = (text) => text.replace(/[\u2066-\u2069]/g, "");

/** Whether it has a letter that is not Latin, Greek or Cyrillic. @param {string} text */
export const hasOtherScript = (text) => /(?![\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}])\p{L}/u.test(text);
