// Words a placement with the engine's own sentences, which come with the data.
import { filled } from "#shared/language.js";
import { achieves, asNumber, clears, percent, rankData, removal, sum, UNKNOWN, unseen } from "./chances.js";

/** @import { Companion } from "../messages.js" */
/** @import { Card, Stacks } from "./chances.js" */
/** @typedef {{ headline: string, words: string }} Answer */

/** @param {Companion} data @param {string} sentence @param {Record<string, string | number>} holes */
const say = (data, sentence, holes) => filled(data.sentences[sentence], holes);

/**
 * As it stands in a sentence: "the nine", or "card 4" if it is face down or could be taken for another.
 * @param {Companion} data @param {Card[]} line @param {number} place @param {Stacks} [stacks]
 */
export function named(data, line, place, stacks) {
  const { rank, defense } = line[place];
  const isConfusable = line.some(
    (card, at) =>
      at !== place && card.rank === rank && !card.fallen && (stacks?.[at].length || card.defense !== defense),
  );
  if (rank === UNKNOWN || isConfusable) return say(data, "by-place", { place: place + 1 });
  return rankData(data, rank).named;
}

/** @param {Companion} data @param {Card} card @param {number[]} dice @param {number} chance */
function purpose(data, card, dice, chance) {
  if (chance === 1) return "remove";
  if (card.rank === UNKNOWN) return chance ? "turn-up" : "only-turn-up";
  if (chance) return "roll-off";
  return achieves(data, card, dice) ? "strip" : "spare";
}

/** @param {Companion} data @param {Card[]} line @param {Stacks} stacks @returns {Answer} */
export function answer(data, line, stacks) {
  const [pool, { sentences }] = [unseen(data, line), data];
  const used = line.flatMap((card, place) => {
    const dice = stacks[place];
    if (!dice.length) return [];
    const chance = removal(data, pool, card, dice);
    const holes = { dice: dice.join(" + "), card: named(data, line, place, stacks), chance: percent(chance) };
    return { card, dice, holes, why: purpose(data, card, dice, asNumber(chance)) };
  });
  if (!used.some(({ card, dice }) => achieves(data, card, dice))) {
    return { headline: sentences["headline-hopeless"], words: sentences.hopeless };
  }
  used.sort((one, other) => sum(other.dice) - sum(one.dice));
  const headline = used.map(({ holes }) => say(data, "stack", holes)).join(", ");
  if (used.length > 1 && used.every(({ card, dice }) => card.rank === UNKNOWN && dice.length === 1)) {
    return { headline, words: sentences.spread };
  }
  const said = used.map(({ why, holes }) => say(data, why, holes));
  if (clears(data, line, stacks) === 1) said.push(sentences.clears);
  return { headline, words: said.join(" ") };
}
