// What Practice remembers: the streak, and the positions that the player got wrong and should meet again.
import { markOf } from "#shared/merge.js";
import { recallObject, remember } from "#shared/storage.js";

/** @import { Rules, TextTable } from "#shared/messages.js" */
/** @typedef {{ table: TextTable, rules: Rules, own: boolean }} Missed `own` is from one of the player's games. */
/** @typedef {{ format: 1, streak: number, best: number, missed: Missed[], noted: string[], answered?: string[] }} Progress */

const [MOST_KEPT, MOST_ANSWERED] = [50, 200];
/** @type {Progress | undefined} What the browser would not store. It lasts as long as the page. */
let unstored;

/** Read afresh each time, since another tab may have changed it. @returns {Progress} */
function stored() {
  const isWhole = (/** @type {Progress} */ { streak, best, missed, noted }) =>
    streak + best >= 0 && missed.every(({ table }) => table.enemies) && Array.isArray(noted);
  return recallObject("practice", isWhole) ?? { format: 1, streak: 0, best: 0, missed: [], noted: [] };
}

export const progress = () => unstored ?? stored();

/** @param {Partial<Progress>} change */
function update(change) {
  const changed = { ...progress(), ...change };
  unstored = remember("practice", JSON.stringify(changed)) ? undefined : changed;
  // A full store still has room for the end of a streak.
  if (unstored?.streak === 0) remember("practice", JSON.stringify({ ...stored(), streak: 0 }));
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

/** @param {TextTable} table */
const markOfPosition = ({ enemies, mine, gone, dice }) => markOf([enemies, mine, gone, dice]);

/** @param {TextTable} table */
export const wasAnswered = (table) => progress().answered?.includes(markOfPosition(table)) ?? false;

/**
 * A miss goes to the back of the queue, and a right answer takes it out.
 * @param {Missed} position
 * @param {boolean} right
 * @param {boolean} counts A right answer adds to the streak.
 */
export function score(position, right, counts) {
  const { streak, best, missed, answered = [] } = progress();
  const others = missed.filter(({ table }) => JSON.stringify(table) !== JSON.stringify(position.table));
  const earned = counts ? streak + 1 : streak;
  const now = right ? earned : 0;
  update({
    streak: now,
    best: Math.max(best, now),
    missed: right ? others : [...others, position].slice(-MOST_KEPT),
    answered: [...new Set([...answered, markOfPosition(position.table)])].slice(-MOST_ANSWERED),
  });
}
