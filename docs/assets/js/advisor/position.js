// The position on the real table: kept across reloads, undone step by step, and written as the engine's notation.
import { upTo } from "../dom.js";
import { makeLink } from "../links.js";
import { recallObject, remember, rulesInForce } from "../storage.js";

/** @typedef {import("../draw.js").Card} Card */
/**
 * @typedef {object} Table
 * @property {Card[][]} enemies
 * @property {Card[]} mine
 * @property {string[]} gone
 * @property {string} turn attack, defend or theirs.
 * @property {number[]} dice
 * @property {boolean} [lost] My last card has been removed.
 * @property {any} [house] The rules of the link that it came from.
 */

const MOST_UNDOS = 50;
const inForce = rulesInForce();

export const faceDown = () => ({ rank: "?", up: false, defense: 0 });
export const dealtLine = () => upTo(house().keypad.deal).map(faceDown);

/** @returns {Table} */
export function freshTable() {
  return { enemies: [upTo(inForce.keypad.deal).map(faceDown)], mine: [], gone: [], turn: "attack", dice: [] };
}

/** @param {Table} table */
function isWhole(table) {
  const ranks = [...[...table.enemies.flat(), ...table.mine].map((card) => card.rank), ...table.gone];
  return ranks.every((rank) => typeof rank === "string") && table.dice.every(Number.isInteger);
}

const stored = recallObject("advisor", ({ tables }) => tables.length > 0 && tables.every(isWhole));
export const wasDamaged = stored === undefined;
/** @type {Table[]} The last is the present. */
let tables = stored?.tables ?? [freshTable()];

export const current = () => tables[tables.length - 1];
export const house = () => current().house ?? inForce;
export const canUndo = () => tables.length > 1;

/** @param {Table[]} kept */
function keep(kept) {
  tables = kept.slice(-MOST_UNDOS);
  remember("advisor", JSON.stringify({ format: 1, tables }));
}

/** @param {(table: Table) => unknown} change Is given a copy to alter. */
export function alter(change) {
  const table = structuredClone(current());
  change(table);
  keep([...tables, table]);
}

/** @param {Table} table */
export function replace(table) {
  keep([...tables, table]);
}

export function undo() {
  if (canUndo()) keep(tables.slice(0, -1));
}

/** @param {Card[]} line */
export function notation(line) {
  return line
    .map(({ rank, up, defense }) => (up || rank === "?" ? rank : `(${rank})`) + (defense ? `+${defense}` : ""))
    .join(" ");
}

/** @param {Card} card */
export function concealed(card) {
  return card.up ? card : { ...card, rank: "?" };
}

export function diceDue() {
  const { attack_dice, defense_dice } = house().keypad;
  return { attack: attack_dice, defend: defense_dice }[current().turn] ?? 0;
}

/** @param {boolean} withSecrets */
export function asText(withSecrets = true) {
  const { enemies, mine, gone, turn, dice } = current();
  return {
    enemies: enemies.map(notation),
    mine: notation(withSecrets ? mine : mine.map(concealed)),
    gone: gone.join(" "),
    turn,
    dice: dice.length === diceDue() ? dice.join(" ") : "",
  };
}

/** @param {boolean} withSecrets */
export function asLink(withSecrets) {
  const { enemies, ...rest } = asText(withSecrets);
  const lines = enemies.map((line) => /** @type {[string, string]} */ (["enemy", line]));
  return makeLink([...lines, ...Object.entries(rest), ["rules", JSON.stringify(house().brief)]]);
}
