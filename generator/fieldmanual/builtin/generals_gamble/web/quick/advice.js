// Where the dice go: from the book where it reaches, and from card costs everywhere else.
import { fromBook, isInBook } from "./book.js";
import { achieves, cardsLeft, clears } from "./chances.js";
import { byCosts } from "./costs.js";

/** @typedef {{ stacks: import("./chances.js").Stacks, estimated: boolean }} Placement */

/**
 * @param {import("../messages.js").Companion} data
 * @param {import("./chances.js").Card[]} line
 * @param {number[]} dice
 * @param {((roll: number[]) => Promise<Uint8Array>) | null} loadPage Null where these rules have no book.
 * @returns {Promise<Placement>}
 */
export async function advise(data, line, dice, loadPage) {
  const roll = dice.toSorted((first, second) => second - first);
  const [stacks] = byCosts(data, line, roll);
  const isHopeless = !line.some((card, place) => achieves(data, card, stacks[place]));
  if (cardsLeft(line) === 1 || isHopeless || clears(data, line, stacks) === 1) return { stacks, estimated: false };
  // Without a signal, the costs still answer.
  const page = loadPage && isInBook(line) ? await loadPage(roll).catch(() => null) : null;
  const solved = page && fromBook(data, line, roll, page);
  return solved ? { stacks: solved, estimated: false } : { stacks, estimated: true };
}
