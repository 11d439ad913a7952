// What each entry does to the one line that is followed without the engine. Every function gives a new table.
import { cardName } from "#shared/draw.js";
import { _ } from "#shared/language.js";
import { cardsLeft, sum, UNKNOWN, unseen, verdict } from "./chances.js";

/** @import { Companion, Keypad, TableEvent } from "../messages.js" */
/** @import { Stacks } from "./chances.js" */
/**
 * @typedef {import("./chances.js").Card & { lying?: number[], fate?: "falls" | "holds" }} Card
 * With the last attack's dice, and their result.
 */
/**
 * @typedef {object} Table
 * @property {Card[]} line
 * @property {number[]} dice The roll, as far as it has been tapped in.
 * @property {boolean} typing The rank keys add cards.
 * @property {Stacks} [chosen] Where the player has put the dice so far, if not as advised.
 * @property {{ cards: number, usual: number }} [deal] The length of a new line, while the rules deal the `usual`.
 */

export const MOST_CARDS = 12;
/** @type {Table} */
export const EMPTY = { line: [], dice: [], typing: true };

/** Events count only these. @param {Card[]} line @returns {number[]} */
export const standing = (line) => line.flatMap(({ fallen }, place) => (fallen ? [] : place));

/** @param {Table} table @param {Keypad} rules */
export const cardsDealt = ({ deal }, { deal: usual }) =>
  Math.min(deal?.usual === usual ? deal.cards : usual, MOST_CARDS);

/** @param {Table} table @returns {Table} */
export const emptied = ({ deal }) => ({ ...EMPTY, deal });

/** Forgets the last attack's results, once something else is entered. @param {Table} table @returns {Table} */
function tidied({ line, dice, typing, deal }) {
  return { line: line.map(({ rank, defense, fallen }) => ({ rank, defense, fallen })), dice, typing, deal };
}

/** With no line yet, a game is beginning. @param {Table} table @param {Keypad} rules @returns {Table} */
export function dealt(table, rules) {
  if (table.line.length) return table;
  const line = Array.from({ length: cardsDealt(table, rules) }, () => ({ rank: UNKNOWN, defense: 0 }));
  return { ...table, line, typing: false };
}

/** The place of the first card whose result the page cannot know, or -1. Every card is turned up before any roll-off. @param {Table} table */
export function askedAbout({ line }) {
  const turned = line.findIndex(({ lying, rank }) => lying && rank === UNKNOWN);
  return turned >= 0 ? turned : line.findIndex(({ lying, fate }) => lying && !fate);
}

/** @param {Companion} data @param {Card} card @param {boolean} falls @returns {Card} */
function struck(data, card, falls) {
  return {
    ...card,
    defense: falls ? 0 : data.defense_after[card.defense],
    fallen: falls,
    fate: falls ? "falls" : "holds",
  };
}

/** Applies its result, if that is certain. @param {Companion} data @param {Card} card */
function settled(data, card) {
  if (!card.lying?.length || card.rank === UNKNOWN) return card;
  const halves = verdict(data, card, sum(card.lying));
  return halves === 1 ? card : struck(data, card, halves > 1);
}

/** @param {Companion} data @param {Table} table @param {number} place @param {Card} card @returns {Table} */
function withCard(data, table, place, card) {
  if (place >= MOST_CARDS) throw new Error(_("For more than {most} cards, follow both sides.", { most: MOST_CARDS }));
  if (card.rank !== UNKNOWN && !unseen(data, table.line.toSpliced(place, 1)).get(card.rank))
    throw new Error(_("The deck has no other {rank}.", { rank: cardName(card.rank) }));
  return { ...table, line: table.line.toSpliced(place, 1, card) };
}

/** @param {Table} table @param {number[]} places Of each die, among the cards that stand. @returns {Stacks} */
function stacksOf({ line, dice }, places) {
  const inLine = places.map((at) => standing(line)[at]);
  return line.map((_, place) => dice.filter((_, at) => inLine[at] === place).sort((first, second) => second - first));
}

/** A line that has been carried over. @param {Table} table @param {import("../messages.js").TableData} position @returns {Table} */
function fromPosition({ deal }, { enemies: [cards], gaps = [], dice }) {
  /** @type {Card[]} */
  const line = cards.map(({ rank, defense }) => ({ rank, defense }));
  for (const { place, rank } of (gaps[1] ?? []).toSorted((first, second) => first.place - second.place))
    line.splice(place, 0, { rank, defense: 0, fallen: true });
  return { line, dice: [...dice], typing: false, deal };
}

/** Throws if the deck or the page cannot hold it. @param {Companion} data @param {Keypad} rules @param {Table} table @param {TableEvent} event @returns {Table} */
export function apply(data, rules, table, event) {
  const [tidy, asked] = [tidied(table), askedAbout(table)];
  const place = "place" in event ? (standing(table.line)[event.place] ?? table.line.length) : asked;
  switch (event.kind) {
    case "position":
      return fromPosition(table, event.table);
    case "card":
      return withCard(data, tidy, place, { rank: event.card.rank, defense: event.card.defense });
    case "take-out": {
      if (event.fell) return withCard(data, tidy, place, { ...tidy.line[place], defense: 0, fallen: true });
      const line = tidy.line.toSpliced(place, 1);
      return cardsLeft(line) ? { ...tidy, line } : emptied(table);
    }
    case "die":
      return { ...dealt(tidy, rules), dice: [...table.dice, event.face], typing: false };
    case "lay":
      return { ...tidy, chosen: stacksOf(table, event.places) };
    case "play": {
      const stacks = stacksOf(table, event.places);
      const line = tidy.line.map((card, at) =>
        stacks[at].length ? settled(data, { ...card, lying: stacks[at] }) : card,
      );
      return { ...tidy, line, dice: [] };
    }
    case "rank":
      return withCard(data, table, asked, settled(data, { ...table.line[asked], rank: event.rank }));
    case "roll-off":
      return withCard(data, table, asked, struck(data, table.line[asked], event.falls));
    default:
      return table;
  }
}
