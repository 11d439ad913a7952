// What each entry does to the line that Quick odds follows. Every function gives a new table.
import { cardsLeft, sum, UNKNOWN, verdict } from "./chances.js";

/** @typedef {import("../messages.js").Companion} Companion */
/** @typedef {import("./chances.js").Stacks} Stacks */
/** @typedef {import("./chances.js").Card & { lying?: number[], fate?: "falls" | "holds" }} Card With what the last attack did. */
/**
 * @typedef {object} Table
 * @property {Card[]} line
 * @property {number[]} dice The roll, as far as it has been tapped in.
 * @property {boolean} typing The rank keys add cards.
 * @property {Stacks} [chosen] Another way than the advised one.
 * @property {number} [deal] The length of a new line, if one was dealt that the rules in force do not.
 */

export const MOST_CARDS = 12;
/** Fewer face-down cards than this are a question about the odds, and not a table’s own deal. */
const FEWEST_DEALT = 4;
/** @type {Table} */
export const EMPTY = { line: [], dice: [], typing: true };

/** Forgets the last attack's results, once something else is entered. @param {Table} table @returns {Table} */
function tidied({ line, dice, typing, deal }) {
  return { line: line.map(({ rank, defense, fallen }) => ({ rank, defense, fallen })), dice, typing, deal };
}

/** @param {Table} table @param {number} deal In the rules. @returns {Table} */
export function newLine(table, deal) {
  const length = Math.min(table.deal ?? deal, MOST_CARDS);
  return { ...EMPTY, deal: table.deal, line: Array.from({ length }, () => ({ rank: UNKNOWN, defense: 0 })) };
}

/** @param {Table} table @param {Card[]} line @returns {Table} */
export function typed(table, line) {
  return tidied({ ...table, line, dice: [], typing: true });
}

/**
 * A die after a whole roll begins the next roll, and one with no line to attack begins a game.
 * @param {Table} table @param {number} face @param {{ attack_dice: number, deal: number }} rules @returns {Table}
 */
export function withDie(table, face, rules) {
  const next = tidied(cardsLeft(table.line) ? table : newLine(table, rules.deal));
  const isAsDealt = next.line.length >= FEWEST_DEALT && next.line.every(({ rank }) => rank === UNKNOWN);
  const deal = isAsDealt || next.line.length > (next.deal ?? rules.deal) ? next.line.length : next.deal;
  const dice = [...(next.dice.length < rules.attack_dice ? next.dice : []), face];
  return { ...next, dice, typing: false, deal: deal === rules.deal ? undefined : deal };
}

/** @param {Table} table @param {number} at */
export function withoutDie(table, at) {
  return tidied({ ...table, dice: table.dice.toSpliced(at, 1) });
}

/** A whole roll is spent by then, since the line has changed. @param {Table} table @param {number} place @param {Partial<Card>} change @param {number} due */
export function changed(table, place, change, due) {
  const line = table.line.with(place, { ...table.line[place], ...change });
  return tidied({ ...table, line, dice: table.dice.length < due ? table.dice : [] });
}

/** @param {Companion} data @param {Card} card @param {boolean} falls @returns {Card} */
function struck(data, card, falls) {
  const defense = falls ? 0 : data.defense_after[card.defense];
  return { ...card, defense, fallen: falls, fate: falls ? "falls" : "holds" };
}

/** Applies its result, if that is certain. @param {Companion} data @param {Card} card */
function settled(data, card) {
  if (!card.lying || card.rank === UNKNOWN) return card;
  const halves = verdict(data, card, sum(card.lying));
  return halves === 1 ? card : struck(data, card, halves > 1);
}

/** @param {Companion} data @param {Table} table @param {Stacks} stacks @returns {Table} */
export function played(data, table, stacks) {
  const before = tidied(table);
  const line = before.line.map((card, at) =>
    stacks[at].length ? settled(data, { ...card, lying: stacks[at] }) : card,
  );
  return { ...before, line, dice: [] };
}

/** The place of the first card whose result the page cannot know, or -1. @param {Table} table */
export const askedAbout = ({ line }) => line.findIndex(({ lying, fate }) => lying && !fate);

/** @param {Companion} data @param {Table} table @param {string} rank @returns {Table} */
export function turnedUp(data, table, rank) {
  const place = askedAbout(table);
  return { ...table, line: table.line.with(place, settled(data, { ...table.line[place], rank })) };
}

/** @param {Companion} data @param {Table} table @param {boolean} falls @returns {Table} */
export function rolledOff(data, table, falls) {
  const place = askedAbout(table);
  return { ...table, line: table.line.with(place, struck(data, table.line[place], falls)) };
}
