// Exact chances against a line, counted from the targets and verdicts that Python has worked out.
import { language } from "#shared/language.js";

/** @import { Companion } from "../messages.js" */
/** @typedef {{ rank: string, defense: number, fallen?: boolean }} Card "?" is face down. A fallen card keeps its place. */
/** @typedef {number[][]} Stacks The dice on each card, highest first. */
/** @typedef {[bigint, bigint]} Chance A fraction. */
/** @typedef {{ wins: number, ties: number, losses: number }} Cases */
/** @typedef {Map<string, number>} Pool How many of each rank a card could be. */

export const UNKNOWN = "?";
/** A verdict is a chance of removal in halves. */
const FATES = /** @type {const} */ (["losses", "ties", "wins"]);

export const sum = (/** @type {number[]} */ numbers) => numbers.reduce((total, each) => total + each, 0);
export const cardsLeft = (/** @type {Card[]} */ line) => line.filter(({ fallen }) => !fallen).length;
export const asNumber = (/** @type {Chance} */ [top, bottom]) => Number(top) / Number(bottom);

/** @type {(first: bigint, second: bigint) => bigint} */
const commonFactor = (first, second) => (second ? commonFactor(second, first % second) : first);

/** In its lowest terms. @param {Chance} chance */
export function fraction([top, bottom]) {
  const common = commonFactor(top, bottom);
  return bottom === common ? `${top / common}` : `${top / common}/${bottom / common}`;
}

/** As the tables have it: halves round up, and only the impossible and the certain read 0 and 100. @param {Chance} chance */
export function percent([top, bottom], places = 0) {
  const signed = (/** @type {string} */ figure) => language.percent.replace("{0}", figure);
  if (top === 0n || top === bottom) return signed(top ? "100" : "0");
  const whole = 100 * 10 ** places;
  const steps = Number((2n * BigInt(whole) * top + bottom) / (2n * bottom));
  const written = (/** @type {number} */ count) => (count / 10 ** places).toFixed(places).replace(".", language.point);
  if (steps === 0) return signed(`<${written(1)}`);
  return signed(steps === whole ? `>${written(whole - 1)}` : written(steps));
}

/** @param {Companion} data @param {string} rank */
export function rankData(data, rank) {
  return /** @type {import("../messages.js").CompanionRank} */ (data.ranks.find((each) => each.rank === rank));
}

/** @param {Companion} data @param {Card[]} line @returns {Pool} */
export function unseen(data, line) {
  const seen = (/** @type {string} */ rank) => line.filter((card) => card.rank === rank).length;
  return new Map(data.ranks.map(({ rank, copies }) => [rank, copies - seen(rank)]));
}

/** What this card could be. @param {Pool} pool @param {Card} card @returns {Pool} */
export const facesOf = (pool, { rank }) => (rank === UNKNOWN ? pool : new Map([[rank, 1]]));

/** @param {Companion} data @param {Card} card Face up. @param {number} total */
export function verdict(data, { rank, defense }, total) {
  return data.verdicts[1 + Math.sign(total - rankData(data, rank).targets[defense])];
}

/** The ways to reach each total, from these dice and so many still to roll. @param {Companion} data @param {number[]} dice @returns {[number, number][]} */
export function totalsFrom(data, dice, toRoll = 0) {
  return data.ways[toRoll].flatMap((ways, total) => (ways ? [[sum(dice) + total, ways]] : []));
}

/** Takes each total with each card. @param {Companion} data @param {Pool} faces @param {number} defense @param {[number, number][]} totals @returns {Cases} */
export function count(data, faces, defense, totals) {
  const cases = { wins: 0, ties: 0, losses: 0 };
  for (const [rank, copies] of faces) {
    for (const [total, ways] of totals) cases[FATES[verdict(data, { rank, defense }, total)]] += copies * ways;
  }
  return cases;
}

/** @param {Cases} cases @returns {Chance} */
export const chanceFrom = ({ wins, ties, losses }) => [BigInt(2 * wins + ties), BigInt(2 * (wins + ties + losses))];

/** That a card falls to these dice, and so many still to roll. @param {Companion} data @param {Pool} pool @param {Card} card @param {number[]} dice */
export function removal(data, pool, card, dice, toRoll = 0) {
  return chanceFrom(count(data, facesOf(pool, card), card.defense, totalsFrom(data, dice, toRoll)));
}

/** The ways to draw so many cards, one after another. @type {(size: number, drawn: number) => bigint} */
const draws = (size, drawn) => (drawn ? BigInt(size) * draws(size - 1, drawn - 1) : 1n);

/**
 * The draws in which exactly 0, 1, 2 … face-down cards fall. Each stack beats the lowest so-many unseen cards, so
 * taken from the weakest up, it can beat every card that an earlier one has.
 * @param {number[]} reaches @param {number} size Of the pool.
 */
function drawsByKills(reaches, size) {
  let allFall = [1n];
  for (const reach of reaches.toSorted((first, second) => first - second)) {
    const before = allFall;
    allFall = [...before, 0n].map((ways, k) => ways + (k ? before[k - 1] * BigInt(reach - k + 1) : 0n));
  }
  // From the ways in which some k all fall to those in which just k do, by inclusion and exclusion.
  const exactly = allFall.map((ways, k) => ways * draws(size - k, reaches.length - k));
  for (let from = 0; from < reaches.length; from++) {
    for (let k = reaches.length - 1; k >= from; k--) exactly[k] -= exactly[k + 1];
  }
  return exactly;
}

/** The chance of removing exactly 0, 1, 2 … cards. @param {Companion} data @param {Card[]} line @param {Stacks} stacks @returns {Chance[]} */
export function kills(data, line, stacks) {
  const pool = unseen(data, line);
  /** Every way that the roll-offs could go, tossed beforehand. @type {{ certain: number, reaches: number[] }[]} */
  let tosses = [{ certain: 0, reaches: [] }];
  for (const [place, card] of line.entries()) {
    if (!stacks[place].length) continue;
    const { wins, ties } = count(data, facesOf(pool, card), card.defense, totalsFrom(data, stacks[place]));
    tosses = tosses.flatMap(({ certain, reaches }) =>
      (ties ? [wins, wins + ties] : [wins]).map((reach) =>
        card.rank === UNKNOWN ? { certain, reaches: [...reaches, reach] } : { certain: certain + reach, reaches },
      ),
    );
  }
  const found = Array.from({ length: stacks.filter((dice) => dice.length).length + 1 }, () => 0n);
  for (const { certain, reaches } of tosses) {
    for (const [k, ways] of drawsByKills(reaches, sum([...pool.values()])).entries()) found[certain + k] += ways;
  }
  const all = found.reduce((total, ways) => total + ways);
  return found.map((ways) => [ways, all]);
}

/** The chance of removing every card that is left. @param {Companion} data @param {Card[]} line @param {Stacks} stacks */
export function clears(data, line, stacks) {
  const left = line.flatMap(({ fallen }, place) => (fallen ? [] : place));
  return left.every((place) => stacks[place].length) ? asNumber(kills(data, line, stacks)[left.length]) : 0;
}

/** Whether dice on a card may remove it, or turn it up, or take its die off. @param {Companion} data @param {Card} card @param {number[]} dice */
export function achieves(data, card, dice) {
  if (!dice.length) return false;
  return (
    card.rank === UNKNOWN || data.defense_after[card.defense] !== card.defense || verdict(data, card, sum(dice)) > 0
  );
}
