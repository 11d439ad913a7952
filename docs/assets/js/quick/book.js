// Looks up the best placement in the book, of which each roll has a file: a byte for each line.
import { fetchOwn } from "../edition.js";

/** @typedef {import("../messages.js").QuickRank} QuickRank */

export const LONGEST = 5;

/** @type {Map<string, Promise<Uint8Array>>} */
const pages = new Map();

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

/** @param {string} name */
async function load(name) {
  const response = await fetchOwn(`data/book/${name}.bin`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * The dice for each card.
 * @param {string[]} line Ranks; "?" is face down.
 * @param {number[]} dice
 * @param {Record<string, QuickRank>} ranks
 */
export async function bestPlacement(line, dice, ranks) {
  const roll = dice.toSorted((first, second) => second - first);
  const name = roll.join("-");
  const page = pages.get(name) ?? load(name);
  pages.set(name, page);
  page.catch(() => pages.delete(name));
  const hidden = Math.max(...Object.values(ranks).map(({ symbol }) => symbol)) + 1;
  const cards = line.map((rank, place) => ({ place, symbol: ranks[rank]?.symbol ?? hidden }));
  cards.sort((first, second) => first.symbol - second.symbol);
  const codes = await page;
  if (codes.length !== count(hidden + 2, LONGEST)) throw new Error("It is not a page of this book.");
  const code =
    codes[
      placeInBook(
        cards.map(({ symbol }) => symbol),
        hidden + 1,
      )
    ];
  const places = roll.map((_, at) => cards[Math.floor(code / LONGEST ** (roll.length - 1 - at)) % LONGEST].place);
  return line.map((_, place) => roll.filter((_, at) => places[at] === place));
}
