// Brings what storage format 1 held onto the shelf.

import { houseInForce } from "./advisor/keypad.js";
import { _ } from "./language.js";
import { markOf } from "./merge.js";
import { copiesOf, keep } from "./shelf.js";
import { recall, recallObject, remember } from "./storage.js";

/** @param {string} key @param {string} kind @param {unknown[]} found Oldest first. @param {number} age */
function bringOver(key, kind, found, age = 0) {
  const moved = found.map((data, at) => {
    // The same text gives the same id, so that two tabs cannot both bring one game over.
    const id = `earlier-${markOf([kind, data])}`;
    const summary = { title: _("An earlier game"), detail: _("Saved on this device"), finished: false };
    return keep(copiesOf(id)[0] ?? { kind, id, ...summary, log: [], data }, Date.now() - age - found.length + at)
      .stored;
  });
  if (moved.every(Boolean)) remember(key, null);
}

/** It had one place for a game, and one for the game before it. @param {string} game */
export function adoptEarlierGames(game) {
  for (const [age, key] of [`game:${game}`, `game:${game}:previous`].entries()) {
    if (recall(key)) bringOver(key, game, [recall(key)], age * 1000);
  }
}

/** @typedef {import("./messages.js").TableData & { house?: import("./messages.js").RulesData }} EarlierTable */

/** Format 1 kept the Advisor's last positions, for Undo; each becomes an event. @returns {boolean} False if damaged. */
export function adoptEarlierTables() {
  const isWhole = (/** @type {EarlierTable} */ { enemies, mine, gone, dice }) =>
    [...[...enemies.flat(), ...mine].map(({ rank }) => rank), ...gone].every((rank) => typeof rank === "string") &&
    dice.every(Number.isInteger);
  /** @type {{ tables: EarlierTable[] } | null | undefined} */
  const stored = recallObject("advisor", ({ tables }) => tables.length > 0 && tables.every(isWhole));
  if (stored === undefined && recall("advisor:damaged") === recall("advisor")) remember("advisor", null);
  if (!stored) return stored === null;
  /** @type {import("./advisor/record.js").Saved[]} A link's position had rules of its own, so it is another table. */
  const found = [];
  let lastHouse;
  for (const { house, ...table } of stored.tables) {
    const { rules, brief, keypad } = house ?? houseInForce();
    const whose = JSON.stringify(house ?? null);
    if (whose !== lastHouse) found.push({ house: { rules, brief, keypad }, events: [], checked: 0 });
    found[found.length - 1].events.push({ kind: "position", table });
    lastHouse = whose;
  }
  bringOver("advisor", "advisor", found);
  return true;
}
