// Out of many placements, the few that are really different, chosen as the engine chooses them.
import { achieves, asNumber, removal, UNKNOWN, unseen } from "./chances.js";
import { byCosts } from "./costs.js";

/** @import { Stacks } from "./chances.js" */
/** @typedef {{ kind: string, down: boolean, chance: number }} Effect What is done to one card. */

const MOST_WAYS = 3;

/** @param {Effect[]} effects */
const inBrief = (effects) =>
  effects
    .map(({ kind, down, chance }) => (down ? kind : `${kind} ${chance}`))
    .sort()
    .join();

/** It does the same things but for which die turns up which card, or else only some of them. @param {Effect[]} effects @param {Effect[]} earlier */
function addsNothing(effects, earlier) {
  const left = [...earlier];
  for (const { kind, chance } of effects) {
    const match = left.findIndex((each) => each.kind === kind && each.chance >= chance);
    if (match < 0) return inBrief(effects) === inBrief(earlier);
    left.splice(match, 1);
  }
  return true;
}

/** @param {import("../messages.js").Companion} data @param {import("./chances.js").Card[]} line @param {Stacks} best */
export function differentWays(data, line, best) {
  const pool = unseen(data, line);
  /** The least likely first. @param {Stacks} stacks @returns {Effect[]} */
  function effectsOf(stacks) {
    const effects = line.flatMap((card, place) => {
      if (!achieves(data, card, stacks[place])) return [];
      const chance = asNumber(removal(data, pool, card, stacks[place]));
      return { kind: `${card.rank}+${card.defense}`, down: card.rank === UNKNOWN, chance };
    });
    return effects.sort((first, second) => first.chance - second.chance);
  }
  const found = [best];
  for (const stacks of byCosts(data, line, best.flat(), true)) {
    const effects = effectsOf(stacks);
    if (!found.some((earlier) => addsNothing(effects, effectsOf(earlier)))) found.push(stacks);
    if (found.length === MOST_WAYS) break;
  }
  return found;
}
