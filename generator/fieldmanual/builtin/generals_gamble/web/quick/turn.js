// What each entry does to the line that Quick odds follows. Every function gives a new table.
import { achieves, cardsLeft, sum, UNKNOWN, verdict } from "./chances.js";

/** @import { Companion, Keypad } from "../messages.js" */
/** @import { Stacks } from "./chances.js" */
/**
 * @typedef {import("./chances.js").Card & { lying?: number[], fate?: "falls" | "holds", guard?: number }} Card
 * With the last attack's dice (none, if it is not known which), their result, and the defense die that they met.
 */
/**
 * @typedef {object} Table
 * @property {Card[]} line
 * @property {number[]} dice The roll, as far as it has been tapped in.
 * @property {boolean} typing The rank keys add cards.
 * @property {Stacks} [chosen] Another way than the advised one.
 * @property {number[]} [spent] The roll that a change to the line has just cleared.
 * @property {boolean} [unplayed] This roll took the place of one that could have been played.
 * @property {{ cards: number, usual: number }} [deal] The length of a new line, while the rules deal the `usual`.
 */

export const MOST_CARDS = 12;
/** @type {Table} */
export const EMPTY = { line: [], dice: [], typing: true };

/** Forgets the last attack's results, once something else is entered. @param {Table} table @returns {Table} */
function tidied({ line, dice, typing, deal }) {
  return { line: line.map(({ rank, defense, fallen }) => ({ rank, defense, fallen })), dice, typing, deal };
}

/** @param {Table} table @param {Keypad} rules @param {number} [cards] To be dealt from now on. @returns {Table} */
export function newLine(table, { deal: usual }, cards) {
  const deal = cards ? { cards, usual } : table.deal;
  const length = Math.min(deal?.usual === usual ? deal.cards : usual, MOST_CARDS);
  return { line: Array.from({ length }, () => ({ rank: UNKNOWN, defense: 0 })), dice: [], typing: false, deal };
}

/** @param {Table} table */
export function isAsDealt({ line, dice }) {
  return !dice.length && line.every(({ rank, defense, fallen }) => rank === UNKNOWN && !defense && !fallen);
}

/** @param {Table} table @param {Card[]} line @returns {Table} */
export function typed(table, line) {
  return tidied({ ...table, line, dice: [], typing: true });
}

/** @param {Table} table @param {number[]} dice @returns {Table} */
export function withRoll(table, dice) {
  return tidied({ ...table, dice, typing: false });
}

/**
 * A die after a whole roll begins the next roll, and one with no line to attack begins a game.
 * @param {Companion} data @param {Table} table @param {number} face @param {Keypad} rules @returns {Table}
 */
export function withDie(data, table, face, rules) {
  if (!cardsLeft(table.line)) return withRoll(newLine(table, rules), [face]);
  const { line, dice, unplayed } = table;
  if (dice.length < rules.attack_dice) return { ...withRoll(table, [...dice, face]), unplayed };
  return { ...withRoll(table, [face]), unplayed: line.some((card) => !card.fallen && achieves(data, card, dice)) };
}

/** A whole roll is spent by then, since the line has changed. @param {Table} table @param {number} place @param {Partial<Card>} change @param {Keypad} rules @returns {Table} */
export function changed(table, place, change, rules) {
  const next = tidied({ ...table, line: table.line.with(place, { ...table.line[place], ...change }) });
  return table.dice.length < rules.attack_dice
    ? { ...next, spent: table.spent }
    : { ...next, dice: [], spent: table.dice };
}

/** @param {Companion} data @param {Card} card @param {boolean} falls @returns {Card} */
function struck(data, card, falls) {
  const defense = falls ? 0 : data.defense_after[card.defense];
  return { ...card, defense, guard: card.defense, fallen: falls, fate: falls ? "falls" : "holds" };
}

/** Applies its result, if that is certain. @param {Companion} data @param {Card} card */
function settled(data, card) {
  if (!card.lying?.length || card.rank === UNKNOWN) return card;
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

/** Names a card that the last attack reached, or corrects it, and settles it afresh. @param {Companion} data @param {Table} table @param {number} place @param {string} rank @returns {Table} */
export function turnedUp(data, table, place, rank) {
  const { defense, guard = defense, lying } = table.line[place];
  return { ...table, line: table.line.with(place, settled(data, { rank, defense: guard, lying })) };
}

/**
 * Names a face-down card that some of the roll went on, against the advice. It is asked about unless any dice would
 * have done the same.
 * @param {Companion} data @param {Table} table @param {number} place @param {string} rank @param {Keypad} rules @returns {Table}
 */
export function reached(data, table, place, rank, rules) {
  const next = changed(table, place, { rank }, rules);
  const [card, dice] = [{ ...next.line[place], lying: [] }, next.spent ?? []];
  const [least, most] = [Math.min(...dice), sum(dice)].map((total) => verdict(data, card, total));
  return { ...next, line: next.line.with(place, least === most && most !== 1 ? struck(data, card, most > 1) : card) };
}

/** @param {Companion} data @param {Table} table @param {boolean} falls @returns {Table} */
export function rolledOff(data, table, falls) {
  const place = askedAbout(table);
  return { ...table, line: table.line.with(place, struck(data, table.line[place], falls)) };
}
