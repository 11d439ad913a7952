// Looks up the best placement in the book, of which each roll has a page: a byte for each line.
import { rankData, UNKNOWN } from "./chances.js";

/** @import { Card } from "./chances.js" */

const LONGEST = 5;

/** The lines of this many cards that can be made from this many symbols. @param {number} symbols @param {number} size @returns {number} */
function count(symbols, size) {
  return size ? (count(symbols, size - 1) * (symbols + size - 1)) / size : 1;
}

/** Lines are listed by length, then in dictionary order. @param {number[]} line Sorted. @param {number} symbols */
function placeInBook(line, symbols) {
  let place = 0;
  for (const [at, symbol] of line.entries()) {
    place += count(symbols, at);
    for (let lower = line[at - 1] ?? 0; lower < symbol; lower++) place += count(symbols - lower, line.length - at - 1);
  }
  return place;
}

/** @param {Card[]} line */
export function isInBook(line) {
  const left = line.filter(({ fallen }) => !fallen);
  return left.length <= LONGEST && left.every(({ defense }) => !defense);
}

/**
 * @param {import("../messages.js").Companion} data
 * @param {Card[]} line
 * @param {number[]} roll Highest first.
 * @param {Uint8Array} page That roll's.
 * @returns {import("./chances.js").Stacks | null} Null if something else was sent for the page.
 */
export function fromBook(data, line, roll, page) {
  const hidden = Math.max(...data.ranks.map(({ symbol }) => symbol)) + 1;
  if (page.length !== count(hidden + 2, LONGEST)) return null;
  const cards = line.flatMap(({ rank, fallen }, place) =>
    fallen ? [] : { place, symbol: rank === UNKNOWN ? hidden : rankData(data, rank).symbol },
  );
  cards.sort((first, second) => first.symbol - second.symbol);
  const symbols = cards.map(({ symbol }) => symbol);
  const code = page[placeInBook(symbols, hidden + 1)];
  const places = roll.map((_, at) => cards[Math.floor(code / LONGEST ** (roll.length - 1 - at)) % LONGEST].place);
  return line.map((_, place) => roll.filter((_, at) => places[at] === place));
}
