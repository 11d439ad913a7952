// Odds follows one line or both sides, each at an address of its own. This takes a table from one to the other.
import { leaveFor } from "#shared/page-state.js";
import { recallInTab, recallObject, remember, rememberInTab } from "#shared/storage.js";

/** @import { TableEvent } from "../messages.js" */

const [BOTH_SIDES, CARRIED] = ["both-sides", "carried-table"];
/** What has lain this long is from another evening. */
export const STALE_MS = 12 * 60 * 60 * 1000;

/** So that the Odds tab leads back to that table. */
export const noteBothSides = () => remember(BOTH_SIDES, JSON.stringify({ format: 1, touched: Date.now() }));

export function followsBothSides() {
  const noted = recallObject(BOTH_SIDES, ({ touched }) => Number.isFinite(touched));
  return Boolean(noted) && Date.now() - noted.touched < STALE_MS;
}

/** @param {TableEvent[]} events A position, and where its dice lie. @param {boolean} toBothSides */
export function carryOver(events, toBothSides) {
  rememberInTab(CARRIED, JSON.stringify(events));
  if (toBothSides) noteBothSides();
  else remember(BOTH_SIDES, null);
  return leaveFor(toBothSides ? "advisor.html" : "quick-odds.html", true);
}

/** They are given once. @returns {TableEvent[]} */
export function carriedHere() {
  const events = JSON.parse(recallInTab(CARRIED) ?? "[]");
  rememberInTab(CARRIED, "[]");
  return events;
}

/** Whether a line that was carried is still that seat's. @param {TableEvent[]} carried @param {import("./stages.js").Scene} scene @param {number} seat */
export function isSameLine([first], scene, seat) {
  const [own] = attackOn(scene, seat, 0);
  /** @param {TableEvent} event */
  const laid = (event) =>
    event.kind === "position" &&
    JSON.stringify([event.table.enemies, event.table.gaps?.[1].map(({ place }) => place).sort()]);
  return laid(first) === laid(own);
}

/** My attack on that seat's line, with nothing else of the table. @param {import("./stages.js").Scene} scene @param {number} seat @param {number} deal @returns {TableEvent[]} */
export function attackOn({ seats, mover, action, dice, laid }, seat, deal) {
  const { cards, fallen, gaps } = seats[seat];
  const isMine = mover === 0 && action === "attack";
  /** @type {import("../messages.js").TableData} */
  const table = {
    enemies: [cards.map(({ rank, up, defense }) => ({ rank, up, defense }))],
    mine: [],
    gone: [],
    turn: "attack",
    dice: isMine ? dice : [],
    fallen: [[], [...fallen]],
    gaps: [[], gaps],
    deal,
  };
  /** @type {TableEvent[]} */
  const lying = isMine && laid?.seat === seat ? [{ kind: "lay", seat: 1, places: laid.places }] : [];
  return [{ kind: "position", table }, ...lying];
}
