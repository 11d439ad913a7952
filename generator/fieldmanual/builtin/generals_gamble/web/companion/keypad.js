// The keys to offer for General's Gamble, before the engine has loaded to say.
import { rulesInForce } from "#shared/rules-in-force.js";

/** @typedef {Pick<import("#shared/messages.js").RulesData, "rules" | "brief" | "keypad">} House What a table stores of its rules. */

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUITS = 4;

/** @param {import("#shared/messages.js").Rules} rules @returns {import("../messages.js").Keypad} */
export function keypadFor(rules) {
  const [sides, attack_dice, defense_dice, deal, jokers] = [
    "sides",
    "attack_dice",
    "defense_dice",
    "deal",
    "jokers",
  ].map((name) => Number(rules[`generals_gamble.${name}`]));
  return { ranks: jokers ? [...RANKS, "Joker"] : RANKS, sides, attack_dice, defense_dice, deal };
}

/** @param {import("#shared/messages.js").Rules} rules */
export function deckSize(rules) {
  return Number(rules["generals_gamble.decks"]) * (SUITS * RANKS.length + Number(rules["generals_gamble.jokers"]));
}

/** @returns {House} */
export function houseInForce() {
  const { rules, brief } = rulesInForce();
  return { rules, brief, keypad: keypadFor(rules) };
}
