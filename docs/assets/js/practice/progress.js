// What Practice remembers: the streak, and the positions that the player got wrong and should meet again.
import { recallObject, remember } from "../storage.js";

/** @typedef {import("../messages.js").Rules} Rules */
/** @typedef {import("../messages.js").TextTable} TextTable */
/** @typedef {{ table: TextTable, rules: Rules, own: boolean }} Missed `own` is from one of the player's games. */
/** @typedef {{ format: 1, streak: number, best: number, missed: Missed[], noted: string[] }} Progress */

const MOST_KEPT = 50;
/** @type {Progress} For a browser that will store nothing. */
let unstored = { format: 1, streak: 0, best: 0, missed: [], noted: [] };

/** Read afresh each time, since another tab may have changed it. @returns {Progress} */
export function progress() {
  const isWhole = (/** @type {Progress} */ { streak, best, missed, noted }) =>
    streak + best >= 0 && missed.every(({ table }) => table.enemies) && Array.isArray(noted);
  return recallObject("practice", isWhole) ?? unstored;
}

/** @param {Partial<Progress>} change */
function update(change) {
  unstored = { ...progress(), ...change };
  remember("practice", JSON.stringify(unstored));
}

/** From a review. Each comes once, however often the review is opened. @param {TextTable} table @param {Rules} rules */
export function noteMistake(table, rules) {
  const { missed, noted } = progress();
  const text = JSON.stringify(table);
  if (noted.includes(text)) return;
  update({
    missed: [{ table, rules, own: true }, ...missed].slice(0, MOST_KEPT),
    noted: [...noted, text].slice(-MOST_KEPT),
  });
}

/** A miss goes to the back of the queue, and a right answer takes it out. @param {Missed} position @param {boolean} right */
export function score(position, right) {
  const { streak, best, missed } = progress();
  const others = missed.filter(({ table }) => JSON.stringify(table) !== JSON.stringify(position.table));
  const now = right ? streak + 1 : 0;
  update({ streak: now, best: Math.max(best, now), missed: right ? others : [...others, position].slice(-MOST_KEPT) });
}
