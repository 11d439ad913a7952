// The keypad that adds or changes a card.
import { button, h, upTo } from "../dom.js";
import { die, rankKeys } from "../draw.js";
import { current, house } from "./position.js";

/** @typedef {import("./position.js").Table} Table */
/** @typedef {{ side: number | "mine" | "gone", place?: number, faceUp?: boolean }} Editing No place means adding. */
/** @typedef {(change: (table: Table) => unknown, next: Editing | null) => void} Commit */

/** @param {Table} table @param {Editing["side"]} side */
export function lineOf(table, side) {
  return typeof side === "number" ? table.enemies[side] : table.mine;
}

/** @param {Editing} editing @param {Commit} commit @param {(next: Editing | null) => void} open */
export function drawEditor(editing, commit, open) {
  const { side, place, faceUp = false } = editing;
  const { ranks, sides, defense_dice } = house().keypad;
  const offered = side === "gone" ? ranks : [...ranks, "?"];
  const done = button("done", "Done", () => open(null), { class: "primary", "data-next": true });
  /** @param {string} title @param {import("../dom.js").Child[]} keys */
  const panel = (title, ...keys) => h("fieldset.panel", {}, h("legend", {}, title), keys);

  if (place === undefined) {
    const add = (/** @type {string} */ rank) => (/** @type {Table} */ table) => {
      if (side === "gone") table.gone.push(rank);
      else lineOf(table, side).push({ rank, up: rank !== "?" && (side !== "mine" || faceUp), defense: 0 });
    };
    const flip = button("add-up", "Add face up", () => open({ side, faceUp: !faceUp }), { "aria-pressed": faceUp });
    const keys = rankKeys("add", offered, (rank) => commit(add(rank), editing));
    return panel("Tap each card to add", keys, h("p.actions", {}, done, side === "mine" && flip));
  }

  const card = lineOf(current(), side)[place];
  const set = (/** @type {object} */ change) =>
    commit((table) => Object.assign(lineOf(table, side)[place], change), null);
  const takeOut = (/** @type {boolean} */ seen) => () =>
    commit((table) => {
      lineOf(table, side).splice(place, 1);
      if (seen) table.gone.push(card.rank);
    }, null);
  const dice = upTo(defense_dice ? sides : 0).map((face) => {
    const on = card.defense === face;
    return button(`guard-${face}`, die(face, sides, true), () => set({ defense: on ? 0 : face }), {
      class: "tile",
      "aria-pressed": on,
    });
  });
  const known = card.rank !== "?";
  return panel(
    `Change card ${place + 1}, or its defense die`,
    rankKeys("set", offered, (rank) => set({ rank, up: rank !== "?" && (side !== "mine" || card.up) })),
    h("div.keys", {}, dice),
    h(
      "p.actions",
      {},
      done,
      known && side === "mine" && button("flip", card.up ? "Face down" : "Face up", () => set({ up: !card.up })),
      known && button("removed", "Removed", takeOut(true)),
      button("delete", "Delete", takeOut(false)),
    ),
  );
}
