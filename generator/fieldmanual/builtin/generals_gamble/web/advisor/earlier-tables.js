// Brings the Advisor's position from storage format 1 onto the shelf.

import { bringOver } from "#shared/shelf-earlier.js";
import { recall, recallObject, remember } from "#shared/storage.js";
import { houseInForce } from "../companion/keypad.js";

/** @typedef {import("../messages.js").TableData & { house?: import("../companion/keypad.js").House }} EarlierTable */

/** Format 1 kept the Advisor's last positions, for Undo; each becomes an event. @returns {boolean} False if damaged. */
export function adoptEarlierTables() {
  const isWhole = (/** @type {EarlierTable} */ { enemies, mine, gone, dice }) =>
    [...[...enemies.flat(), ...mine].map(({ rank }) => rank), ...gone].every((rank) => typeof rank === "string") &&
    dice.every(Number.isInteger);
  /** @type {{ tables: EarlierTable[] } | null | undefined} */
  const stored = recallObject("advisor", ({ tables }) => tables.length > 0 && tables.every(isWhole));
  if (stored === undefined && recall("advisor:damaged") === recall("advisor")) remember("advisor", null);
  if (!stored) return stored === null;
  /** @type {import("./record.js").Saved[]} A link's position had rules of its own, so it is another table. */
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
