// Cuts text into the words that search compares, in any script.
import { hasOtherScript } from "../writing.js";

/** These put no spaces between words, so each pair of letters stands for one. */
const UNSPACED = /[\p{scx=Hani}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]/u;
const WORD = new RegExp(
  `(?:(?=\\p{L})${UNSPACED.source}\\p{M}*)+|(?:(?!${UNSPACED.source})[\\p{L}\\p{N}]\\p{M}*)+`,
  "gu",
);
/** Marks that people leave out when they type. In Hindi, Thai or Japanese, a mark makes another word. */
const ACCENTS = /(?<=[\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Hebr}\p{sc=Arab}\P{L}])(?<!\p{M})\p{M}+/gu;
const SILENT = /[\p{Cf}'’‘`´\u0640\u05f3\u05f4\u093c]/gu;
const FOREIGN_DIGIT = /(?![0-9])\p{Nd}/gu;
const [KATAKANA, ABOVE_HIRAGANA] = [/[ァ-ヶ]/g, 0x60];
/** Letters that keyboards type for one another. @type {Record<string, string>} */
const ALIKE = { ي: "ی", ى: "ی", ك: "ک", ς: "σ", ł: "l", ø: "o", đ: "d", ı: "i", ß: "ss", œ: "oe", æ: "ae" };
const HAS_ALIKE = new RegExp(`[${Object.keys(ALIKE).join("")}]`, "g");

/** Between Latin letters an apostrophe parts two words, as in "l’attaque", unless an English ending follows. */
const ELISION = /(?<=\p{sc=Latn})['’‘`´](?=\p{sc=Latn})(?!(?:s|t|d|m|ll|re|ve)\b)/gu;
let stem = (/** @type {string} */ word) => word;

/** It is given words without their accents, so that both ways of typing one come to the same. @param {typeof stem} stemmer */
export function useStemmer(stemmer) {
  stem = stemmer;
}

/** Each script has its ten digits in a row. @param {string} digit */
function asAscii(digit) {
  let value = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint((digit.codePointAt(0) ?? 0) - value - 1))) value += 1;
  return String(value % 10);
}

/** @param {string} run */
function inPairs(run) {
  const letters = run.match(/\P{M}\p{M}*/gu) ?? [];
  return letters.length > 1 ? letters.slice(1).map((letter, at) => letters[at] + letter) : letters;
}

/** @param {string} text */
export function stems(text) {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(ACCENTS, "")
    .replace(ELISION, " ")
    .replace(SILENT, "")
    .replace(HAS_ALIKE, (letter) => ALIKE[letter])
    .replace(FOREIGN_DIGIT, asAscii)
    .replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) - ABOVE_HIRAGANA))
    .normalize("NFC");
  return (plain.match(WORD) ?? []).flatMap((word) => (UNSPACED.test(word) ? inPairs(word) : stem(word)));
}

/** Whether it may be found in the middle of a longer word: Hebrew and Arabic join "the" on, and Hindi compounds. */
export const mayBeWithin = hasOtherScript;
