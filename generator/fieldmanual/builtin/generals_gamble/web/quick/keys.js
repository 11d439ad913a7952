// What every stage of Quick odds is given, what it gives back, and the keys that they share.

import { button, h } from "#shared/dom.js";
import { cardName } from "#shared/draw.js";
import { _ } from "#shared/language.js";
import { rankPad } from "../board/keypads.js";
import { unseen } from "./chances.js";

/** @import { Child } from "#shared/dom.js" */
/** @import { Table } from "./turn.js" */
/** @typedef {{ place: number, falling?: boolean }} Picked A tapped card. One that fell face down is asked for its rank. */
/**
 * @typedef {object} Page
 * @property {import("../messages.js").Companion} data
 * @property {import("../messages.js").Keypad} keypad
 * @property {import("#shared/board/lines.js").Look} look
 * @property {Table} table
 * @property {Picked | null} picked
 * @property {import("./advice.js").Placement | null} advice Null until the whole roll has its answer.
 * @property {(table: Table) => void} enter
 * @property {(picked: Picked | null) => void} pick
 * @property {(text: string) => void} complain
 */
/**
 * @typedef {object} Stage
 * @property {string} stageKey Changes whenever a tap in the same place would come to mean something else.
 * @property {string} headline
 * @property {string} words
 * @property {boolean} [estimated]
 * @property {import("./felt.js").Shown[]} line
 * @property {Child} upper
 * @property {Child} [middle]
 * @property {Child} [lower]
 * @property {() => unknown} [ways]
 * @property {() => unknown} [working]
 * @property {() => unknown} [addCards]
 * @property {boolean} [asking] The cards take no tap.
 */

export const label = (/** @type {string} */ text) => h("p.label", {}, text);
export const row = (/** @type {Child[]} */ ...keys) => h("div.row", {}, keys);

/** It keeps its place when it has nothing to do. @param {string} key @param {string} text @param {(() => unknown) | undefined} act */
export function waitingKey(key, text, act, repeats = false) {
  return button(key, text, () => act?.(), { "aria-disabled": act ? null : true, "data-repeats": repeats });
}

/** @param {Page} page @param {string} key @param {(rank: string) => Table} next @param {number} place Of the card to name. @param {boolean | number} [repeats] */
export function rankKeys({ data, keypad, table, enter, complain }, key, next, place, repeats) {
  const others = unseen(data, table.line.toSpliced(place, 1));
  const name = (/** @type {string} */ rank) =>
    others.get(rank) ? enter(next(rank)) : complain(_("The deck has no other {rank}.", { rank: cardName(rank) }));
  return rankPad(key, keypad.ranks, name, repeats);
}
