// A designer's game on the table: whatever its view holds, and a button for each move.

import { button, byId, h, upTo } from "../dom.js";
import { card, die } from "../draw.js";
import { _, pgettext } from "../language.js";
import { isolated } from "../writing.js";
import { seating, seatRows } from "./seating.js";

/** @import { Screen } from "../board/board.js" */
/** @import { PlainBoard, Scene, ShownPart } from "../messages.js" */
/** @typedef {import("../pages/play.js").Table<Scene>} Table */

const [fewest, most] = [byId("app").dataset.fewest, byId("app").dataset.most].map(Number);
const usualSeats = Math.max(fewest, Math.min(2, most));
/** More letters than this are set smaller. */
const SHORT = 4;
/** A designer's words may run from right to left. */
const OWN_WAY = { dir: "auto" };
const [MS_A_LETTER, LONGEST_PAUSE_MS] = [35, 3500];
/** @type {[string, string][]} */
const SEATS = [
  ["human", _("Person")],
  ["random", _("Easy computer")],
  ["advisor", _("Hard computer")],
];
/** The move that Hint last gave, as JSON. */
let advised = "";

/** @param {string} others */
const against = (others) => upTo(usualSeats).map((seat) => (seat === 1 ? "human" : others));

export const levels =
  most === 1
    ? [{ key: "easy", label: pgettext("tab", "Play"), detail: _("By yourself"), seats: ["human"] }]
    : [
        { key: "easy", label: _("Easy"), detail: _("It plays at random"), seats: against("random") },
        { key: "hard", label: _("Hard"), detail: _("It looks ahead"), seats: against("advisor") },
        {
          key: "pass-and-play",
          label: _("Pass and play"),
          detail: _("Everyone on one device"),
          seats: against("human"),
        },
      ];

export const emblem = () => [...byId("app").children].map((picture) => picture.cloneNode(true));

export const players = { fewest, most };
export const fields = () => seatRows(SEATS, players);
export const setup = seating;

/** Long enough to read a result, which the next roll or move will replace. @param {string} words */
export const pause = (words) => Math.min(words.length * MS_A_LETTER, LONGEST_PAUSE_MS);

export function reset() {
  advised = "";
}

/** @param {ShownPart["kind"]} kind @param {string} text @param {number} sides */
function drawItem(kind, text, sides) {
  const long = text.length > SHORT ? ".long" : "";
  if (kind === "aside") return h("b.long", OWN_WAY, text);
  if (kind === "cards" && text === "–") return h("span.held.vacant", { role: "img", "aria-label": _("No card") });
  if (kind === "cards") return h(`span.held${long}`, OWN_WAY, text || card("?"));
  if (kind === "dice" && !text) return h("span.one-die.vacant");
  if (kind === "dice" && /^[1-9]\d*$/.test(text)) return h("span.one-die", {}, die(Number(text), sides));
  return h(`b${long}`, OWN_WAY, text);
}

/** @param {ShownPart} part @param {number} sides */
function drawPart({ label, kind, rows }, sides) {
  const items = rows.flat();
  const isSquares = kind === "text" && items.length > 1;
  const isEmpty = !items.length || (kind === "text" && !isSquares && !items[0]);
  const drawn = rows.map((row) =>
    h(
      "div.row",
      {},
      row.map((text) => drawItem(kind, text, sides)),
    ),
  );
  return h(
    isSquares ? "div.part.squares" : "div.part",
    {},
    isEmpty ? h("div.row", {}, h("b", {}, "–")) : drawn,
    h("small", OWN_WAY, label),
  );
}

/** @param {Table} table @param {import("../dom.js").Child} moves */
function drawTable({ scene, notice }, moves) {
  const board = /** @type {PlainBoard} */ (scene.board);
  const drawParts = (/** @type {ShownPart[]} */ parts) => parts.map((part) => drawPart(part, board.sides));
  const marked = scene.winners.length && board.to_act === null ? scene.winners : [board.to_act];
  const seats = board.seats.map((parts, seat) =>
    h(
      marked.includes(seat) ? "div.player.moving" : "div.player",
      { "data-seat": seat, "aria-current": seat === board.to_act ? "true" : null },
      h("b", {}, scene.names[seat]),
      drawParts(parts),
    ),
  );
  const tray = board.middle.length > 0 && h("div.tray", {}, drawParts(board.middle));
  // The viewer's cards stay in sight with the moves, however full the table is.
  const holdsCards = scene.waiting !== "over" && board.seats[scene.viewer ?? -1]?.some(({ kind }) => kind === "cards");
  const own = holdsCards && seats.splice(scene.viewer ?? 0, 1);
  const foot = (own || moves || notice) && [own, moves, notice && h("p.headline", {}, notice)];
  return h("div.plain", {}, h("div.players", {}, seats), tray, foot && h("div.at-hand.scrolls", {}, foot));
}

/** @param {Table} table @returns {Partial<Screen>} */
export function present(table) {
  if (table.scene.waiting !== "move") return { field: drawTable(table, null) };
  const { moves, docked } = /** @type {PlainBoard} */ (table.scene.board);
  const hint = table.hintAction((move) => {
    advised = JSON.stringify(move);
  });
  const message = table.scene.log.length ? "" : _("Choose a move.");
  if (docked) {
    const [main, ...others] = moves.map(({ label, move, allowed }, at) => ({
      key: `move-${at}`,
      label: isolated(label),
      commits: true,
      act: allowed ? () => table.move(move) : undefined,
    }));
    return { field: drawTable(table, null), message, quiet: [hint, ...others], main };
  }
  const buttons = moves.map(({ label, move }, at) =>
    button(`move-${at}`, isolated(label), () => table.move(move), {
      class: JSON.stringify(move) === advised ? "advised" : null,
      "data-next": at === 0,
      "data-commits": JSON.stringify([table.scene.id, table.scene.seat, move]),
    }),
  );
  const group = h("div.moves", { role: "group", "aria-label": _("Your moves") }, buttons);
  return { field: drawTable(table, group), message, quiet: [hint] };
}

/** @param {Table} table */
export const finale = (table) => drawTable(table, null);
