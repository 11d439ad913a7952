// Chances for a whole line, put together from the precomputed chances against each card. No rule is needed for that.

/** @typedef {import("../messages.js").QuickOdds} QuickOdds */
/** @typedef {import("../messages.js").CardData} Card */
/** @typedef {(answer: import("../messages.js").QuickAnswer) => string[]} Pick Chooses one figure of a card's answer. */

const ROUNDING = 1e-9;

/** As the tables have it: halves round up, and only the impossible and the certain read 0 and 100. @param {number} chance */
export function percent(chance) {
  if (chance < ROUNDING || chance > 1 - ROUNDING) return `${100 * Math.round(chance)}%`;
  const whole = Math.floor(100 * chance + 0.5 + ROUNDING);
  return whole < 1 ? "<1%" : whole > 99 ? ">99%" : `${whole}%`;
}

/** @param {QuickOdds} odds @param {{ rank: string, defense: number }} card */
export function answerFor(odds, { rank, defense }) {
  return odds.answers[new Map(odds.cards).get(rank)?.[defense] ?? 0];
}

/** How many of each rank a face-down card could be. @param {QuickOdds} odds @param {Card[]} line */
export function unseen(odds, line) {
  const seen = (/** @type {string} */ rank) => line.filter((card) => card.rank === rank).length;
  return new Map(Object.entries(odds.ranks ?? {}).map(([rank, { copies }]) => [rank, copies - seen(rank)]));
}

/**
 * The chance of removing exactly 0, 1, 2 … cards. Face-down cards are drawn one after another from those unseen.
 * @param {QuickOdds} odds
 * @param {Map<string, number>} pool
 * @param {[Card, Pick][]} attacks
 * @returns {number[]}
 */
export function kills(odds, pool, attacks) {
  if (!attacks.length) return [1];
  const [[card, pick], ...rest] = attacks;
  const size = [...pool.values()].reduce((sum, copies) => sum + copies, 0);
  const faces = card.rank === "?" ? [...pool].filter(([, copies]) => copies > 0) : [[card.rank, size]];
  const found = Array(attacks.length + 1).fill(0);
  for (const [rank, copies] of /** @type {[string, number][]} */ (faces)) {
    const [top, bottom = 1] = pick(answerFor(odds, { rank, defense: card.defense }))[1]
      .split("/")
      .map(Number);
    const left = card.rank === "?" ? new Map(pool).set(rank, copies - 1) : pool;
    for (const [count, chance] of kills(odds, left, rest).entries()) {
      found[count] += (copies / size) * chance * (1 - top / bottom);
      found[count + 1] += (copies / size) * chance * (top / bottom);
    }
  }
  return found;
}
