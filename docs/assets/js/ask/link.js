// The address of the Ask page holds its questions: ask.html#q=2d6>=8&q=3d6>=11.

/** A % that begins no escape is a percentile die. @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text.replace(/%(?![0-9a-f]{2})/gi, "%25"));
  } catch {
    return text;
  }
}

/** Not read as a form's fields, where a + would be a space. @param {string} hash */
export const questionsIn = (hash) =>
  hash
    .slice(1)
    .split("&")
    .filter((field) => field.startsWith("q="))
    .map((field) => decoded(field.slice("q=".length)))
    .filter((question) => question.trim());

/** Chat programs end a link at a bracket or a mark of emphasis. @param {string} question */
const encoded = (question) =>
  [...new TextEncoder().encode(question)]
    .map((byte) => [String.fromCharCode(byte), `%${byte.toString(16).padStart(2, "0").toUpperCase()}`])
    .map(([letter, escaped]) => (/[a-z0-9]/i.test(letter) ? letter : escaped))
    .join("");

/** @param {string[]} questions */
export const hashFor = (questions) => ["#q=", questions.map(encoded).join("&q=")].join("");

const DICE = /(?:^|[^\p{L}])d *[\d%{]|\ddf|\bcards? *(?:has\b|[<>=≤≥+*-])|[<>=≤≥+*-] *card\b/iu;
/** As in `5 cards has 2 Storm`, `4 wind has 3 sail` or `3d6 > card.strength`. */
const BY_NAME = /^ *\d+ *[\p{L}_]+ +has +(?:\d|no |exactly |at (?:least|most) )|\bcards?\.\p{L}+ *(?:$|[<>=≤≥+*-])/iu;
const WORDS =
  /in a row|of a kind|at (?:least|most)|floor|ceil|wins|cards?|has|have|alike|exactly|rolls?|and|max|min|kh|kl|dh|dl|cs|or|of|no|in|ro|[defkrx]/gi;

/** Whether a search seems to be written in the odds notation. Only the engine can say for sure. @param {string} typed */
export const isNotation = (typed) =>
  BY_NAME.test(typed) || (DICE.test(typed) && !/\p{L}/u.test(typed.replace(WORDS, "")));
