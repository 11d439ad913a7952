// The page's language and its sentences, as language.py has them. A page that is not in English loads a catalogue first.

/** @typedef {Record<string, unknown>} Holes */
/** @typedef {{ code: string, messages: Record<string, string[]>, plurals: string, point: string, thousands: string, percent: string }} Catalogue */

/** @type {Catalogue} */
export const language = /** @type {{ catalogue?: Catalogue }} */ (globalThis).catalogue ?? {
  code: "en",
  messages: {},
  plurals: "",
  point: ".",
  thousands: ",",
  percent: "{0}%",
};

/** @type {(context: string, english: string) => string[]} */
const list = (context, english) => (language.messages[`${context}\x04${english}`]?.[0] ?? english).split(/\s*;\s*/);
const NUMBERS = "no; one; two; three; four; five; six; seven; eight; nine; ten";
const contractions = Object.fromEntries(list("list: contractions", "none").map((pair) => pair.split(/\s*=\s*/)));

export const grouped = (/** @type {number} */ count) => count.toLocaleString("en").replaceAll(",", language.thousands);

/** @param {string} text @param {Holes} holes */
export const filled = (text, holes) =>
  text.replace(/(\p{L}+ )?\{(\w+)(?::(\w+))?\}/gu, (hole, before = "", name, form) => {
    let value = holes[name.toLowerCase()];
    if (value === undefined) return hole;
    if (form && typeof value === "number")
      value = list(form === "feminine" ? "numbers, feminine" : "numbers", NUMBERS)[value] ?? grouped(value);
    const words = /^[A-Z]/.test(name) ? `${value}`.replace(/^./, (letter) => letter.toUpperCase()) : `${value}`;
    const [first] = words.split(" ");
    const merged = before && first !== words && contractions[before + first];
    if (merged) return merged + words.slice(first.length);
    return (contractions[`${before}${first.charAt(0).toLowerCase()}*`] ?? before) + words;
  });

/** @type {(message: string, holes?: Holes) => string} */
export const _ = (message, holes = {}) => filled(language.messages[message]?.[0] ?? message, holes);

/** @type {(context: string, message: string, holes?: Holes) => string} */
export const pgettext = (context, message, holes = {}) =>
  filled(language.messages[`${context}\x04${message}`]?.[0] ?? message, holes);

/** @type {(singular: string, plural: string, count: number, holes?: Holes) => string} */
export function ngettext(singular, plural, count, holes = {}) {
  const form = language.messages[singular]?.[Number(language.plurals[count < 200 ? count : 100 + (count % 100)])];
  return filled(form ?? (count === 1 ? singular : plural), { count, ...holes });
}
