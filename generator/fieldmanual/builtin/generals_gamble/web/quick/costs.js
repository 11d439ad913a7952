// Ranks placements by the turns of work that they take off the line, from the card costs that Python has worked out.
import { achieves, cardsLeft, clears, facesOf, sum, UNKNOWN, unseen, verdict } from "./chances.js";

/** @import { Companion } from "../messages.js" */
/** @import { Card, Stacks } from "./chances.js" */
/** @typedef {{ gain: number, used: { place: number, set: number }[] }} Way A `set` of dice has a bit for each. */

/** Gains are whole numbers of these parts of a turn, so that equal ones are equal. */
const PARTS = 1e8;
/** Bounds a search: three or four dice are weighed in every way, and six keep their best forty. */
const MOST_STEPS = 30_000;

/** @param {Companion} data @param {Card[]} line @returns {(card: Card, total: number) => number} */
function turnsSaved(data, line) {
  const pool = unseen(data, line);
  const { face_up, concealment } = data.costs[Math.min(Math.max(cardsLeft(line) - 2, 0), data.costs.length - 1)];
  return (card, total) => {
    const faces = [...facesOf(pool, card)];
    const saved = faces.map(([rank, copies]) => {
      const holds = 1 - verdict(data, { ...card, rank }, total) / 2;
      return copies * (face_up[rank][card.defense] - holds * face_up[rank][data.defense_after[card.defense]]);
    });
    const turnedUp = card.rank === UNKNOWN ? concealment[card.defense] : 0;
    return sum(saved) / sum(faces.map(([, copies]) => copies)) + turnedUp;
  };
}

/** Among equals, the placement that touches the fewest cards is the easiest to read. @param {Way} first @param {Way} second */
const bestFirst = (first, second) => second.gain - first.gain || first.used.length - second.used.length;

/**
 * Goes along the line, keeping for each set of dice the best ways found so far to use up that set.
 * @param {Companion} data @param {Card[]} line @param {number[]} totals Of each set. @param {number} kept
 */
function search(data, line, totals, kept) {
  const gainOf = turnsSaved(data, line);
  /** Placements that only swap like cards, or like totals, count once. @param {Way[]} ways */
  function leading(ways) {
    /** @type {Map<string, Way>} */
    const found = new Map();
    for (const way of ways.sort(bestFirst)) {
      const parts = way.used.map(({ place, set }) => `${line[place].rank} ${line[place].defense} ${totals[set]}`);
      const likeness = parts.sort().join();
      if (!found.has(likeness) && found.set(likeness, way).size === kept) break;
    }
    return [...found.values()];
  }
  /** @type {Way[][]} */
  let bySet = totals.map((_, set) => (set ? [] : [{ gain: 0, used: [] }]));
  for (const [place, card] of line.entries()) {
    if (card.fallen) continue;
    // Doing something is always better than doing nothing, even where the costs cannot tell.
    const gains = totals.map((total) =>
      achieves(data, card, [total]) ? Math.max(Math.round(PARTS * gainOf(card, total)), 1) : 0,
    );
    const before = bySet;
    bySet = before.map((without, both) => {
      const ways = [...without];
      for (let set = both; set; set = (set - 1) & both) {
        for (const { gain, used } of before[both ^ set]) {
          ways.push({ gain: gain + gains[set], used: [...used, { place, set }] });
        }
      }
      return leading(ways);
    });
  }
  return bySet[totals.length - 1];
}

/**
 * Best first.
 * @param {Companion} data @param {Card[]} line @param {number[]} roll
 * @param {boolean} many Without it, there may be only the best.
 * @returns {Stacks[]}
 */
export function byCosts(data, line, roll, many = false) {
  const dice = roll.toSorted((first, second) => second - first);
  const sets = Array.from({ length: 2 ** dice.length }, (_, set) => dice.filter((_, at) => (set >> at) & 1));
  // Gains add up card by card, except that clearing a line also saves the one turn that no card's cost counts.
  const mayClear = cardsLeft(line) <= dice.length;
  const kept = many || mayClear ? Math.floor(MOST_STEPS / 3 ** dice.length) : 1;
  const ways = search(data, line, sets.map(sum), kept).map(({ gain, used }) => {
    const stacks = line.map((_, at) => sets[used.find(({ place }) => place === at)?.set ?? 0]);
    return { gain: gain + Math.round(PARTS * clears(data, line, stacks)), used, stacks };
  });
  return ways.sort(bestFirst).map(({ stacks }) => stacks);
}
