// A designer's game on the table: whatever its view holds, and a button for each move.

import { button, byId, h, upTo } from "../dom.js";
import { _, pgettext } from "../language.js";
import { faceIn } from "../own-faces.js";
import { isolated } from "../writing.js";
import { drawPart, ownCards, shownOf } from "./general-parts.js";
import { seating, seatRows } from "./seating.js";

/** @import { Action, Screen } from "../board/board.js" */
/** @import { MoveButton, PlainBoard, Scene, ShownPart } from "../messages.js" */
/** @typedef {import("../pages/play.js").Table<Scene>} Table */

const [fewest, most] = [byId("app").dataset.fewest, byId("app").dataset.most].map(Number);
const usualSeats = Math.max(fewest, Math.min(2, most));
const [MS_A_LETTER, LONGEST_PAUSE_MS, LEAST_MS_TO_READ] = [35, 3500, 300];
/** @type {[string, string][]} */
const SEATS = [
  ["human", _("Person")],
  ["random", _("Easy computer")],
  ["advisor", _("Hard computer")],
];
/** The move that Hint last gave, as JSON. */
let advised = "";
/** @type {{ name: string, place: string } | null} The card that is being read. */
let lifted = null;
let firstDrawn = { step: "", at: 0 };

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

export const emblem = () =>
  [...byId("app").querySelectorAll(":scope > :not(#card-back)")].map((picture) => picture.cloneNode(true));

export const hasReview = false;

export const players = { fewest, most };
export const fields = () => seatRows(SEATS, players);
export const setup = seating;

/** Long enough to read a result, which the next roll or move will replace. @param {string} words */
export const pause = (words) => Math.min(words.length * MS_A_LETTER, LONGEST_PAUSE_MS);

export function reset() {
  [advised, lifted] = ["", null];
}

/** @param {Table} table */
function movesOf({ scene }) {
  return scene.waiting === "move" ? /** @type {PlainBoard} */ (scene.board).moves : [];
}

/** @param {Table} table @param {string} [name] Of a card. */
const movesWith = (table, name) => movesOf(table).filter(({ cards }) => name && cards.includes(name));

/** A tap lifts it, to be read. A second makes its move, if it has just one. @param {Table} table @param {string} name @param {string} place */
function drawOwnCard(table, name, place) {
  const [moves, isLifted] = [movesWith(table, name), lifted?.place === place];
  const tapped = () => {
    if (isLifted && moves.length === 1) return table.move(moves[0].move);
    lifted = isLifted ? null : { name, place };
    table.draw();
  };
  const isAdvised = moves.some(({ move }) => JSON.stringify(move) === advised);
  return button(`card-${place}`, faceIn(/** @type {Element} */ (ownCards.get(name))), tapped, {
    class: ["held", moves.length > 0 && "playable", isAdvised && "advised"].filter(Boolean).join(" "),
    "data-card": name,
    "aria-pressed": isLifted,
    "aria-description": moves.length ? _("You can play this card.") : null,
    "data-next": moves.length > 0 && !lifted,
    // Two quick taps must not play a card unread.
    "data-repeats": LEAST_MS_TO_READ,
  });
}

/** @param {Table} table */
function drawLifted(table) {
  const card = lifted && ownCards.get(lifted.name);
  const putDown = () => {
    lifted = null;
    table.draw();
  };
  return (
    card && button("put-down", faceIn(card), putDown, { class: "being-read", "aria-description": _("Tap to put it down.") })
  );
}

/** @param {Scene} scene @returns {number} Milliseconds since this step was first drawn. */
function sinceDrawn({ id, step }) {
  if (firstDrawn.step !== `${id} ${step}`) firstDrawn = { step: `${id} ${step}`, at: performance.now() };
  return Math.round(performance.now() - firstDrawn.at);
}

/** @param {Table} table @param {import("../dom.js").Child} moves */
function drawTable(table, moves) {
  const { scene, notice } = table;
  const [board, ago] = [/** @type {PlainBoard} */ (scene.board), sinceDrawn(scene)];
  /** @param {ShownPart[]} parts @param {number | null} seat */
  const drawParts = (parts, seat) =>
    parts.map((part, at) =>
      drawPart(part, {
        sides: board.sides,
        place: `${seat ?? "middle"}-${at}`,
        drawOwnCard: (name, place) => drawOwnCard(table, name, place),
        rolledAgo: board.rolled.some(([whose, label]) => whose === seat && label === part.label) ? ago : undefined,
      }),
    );
  const marked = scene.winners.length && board.to_act === null ? scene.winners : [board.to_act];
  const seats = board.seats.map((parts, seat) =>
    h(
      marked.includes(seat) ? "div.player.moving" : "div.player",
      { "data-seat": seat, "aria-current": seat === board.to_act ? "true" : null },
      h("b", {}, scene.names[seat]),
      drawParts(parts, seat),
    ),
  );
  const tray = board.middle.length > 0 && h("div.tray", {}, drawParts(board.middle, null));
  // The viewer's cards stay in sight with the moves, however full the table is.
  const holdsCards = scene.waiting !== "over" && board.seats[scene.viewer ?? -1]?.some(({ kind }) => kind === "cards");
  const own = holdsCards && seats.splice(scene.viewer ?? 0, 1);
  const foot = (own || moves || notice) && [own, moves, notice && h("p.headline", {}, notice)];
  return h(
    ownCards.size ? "div.plain.own-cards" : "div.plain",
    {},
    h("div.players", {}, seats),
    tray,
    drawLifted(table),
    foot && h("div.at-hand.scrolls", {}, foot),
  );
}

/** @param {Table} table @param {MoveButton[]} moves */
function drawMoves(table, moves) {
  const buttons = moves.map(({ label, move }, at) =>
    button(`move-${at}`, isolated(label), () => table.move(move), {
      class: JSON.stringify(move) === advised ? "advised" : null,
      "data-next": at === 0,
      "data-commits": JSON.stringify([table.scene.id, table.scene.seat, move]),
    }),
  );
  return buttons.length > 0 && h("div.moves", { role: "group", "aria-label": _("Your moves") }, buttons);
}

/** @param {Table} table @param {MoveButton} button @param {string} key */
const inTheDock = (table, { label, move, allowed }, key) => ({
  key,
  label: isolated(label),
  commits: true,
  act: allowed ? () => table.move(move) : undefined,
});

/** Moves that name a card on the table are made through that card. @param {Table} table @param {Action | false} hint @returns {Partial<Screen>} */
function withOwnCards(table, hint) {
  const { seats, middle } = /** @type {PlainBoard} */ (table.scene.board);
  const shown = new Set([...seats.flat(), ...middle].flatMap((part) => shownOf(part)[0].flat()));
  const others = movesOf(table).filter(({ cards }) => !cards.some((name) => shown.has(name)));
  const [ofTheCard, hasCardMoves] = [movesWith(table, lifted?.name), others.length < movesOf(table).length];
  const [docked, listed] = others.length === 1 ? [others[0], []] : [undefined, others];
  const field = drawTable(table, drawMoves(table, ofTheCard.length > 1 ? ofTheCard : listed));
  if (!hasCardMoves) return { field, quiet: [hint], main: docked && inTheDock(table, docked, "move-0") };
  const quiet = [hint, docked && inTheDock(table, docked, "other-move")];
  if (ofTheCard.length === 1)
    return { field, quiet, main: { ...inTheDock(table, ofTheCard[0], "card-move"), commits: false } };
  const waiting = { key: "card-move", label: ofTheCard.length ? _("Choose above") : _("Tap a card"), plain: true };
  return { field, quiet, main: waiting };
}

/** @param {Table} table @returns {Partial<Screen>} */
export function present(table) {
  if (table.scene.waiting !== "move") return { field: drawTable(table, null) };
  const { moves, docked } = /** @type {PlainBoard} */ (table.scene.board);
  const hint = table.hintAction((move) => {
    advised = JSON.stringify(move);
  });
  const opening = ownCards.size ? _("Tap a card to read it, or to play it.") : _("Choose a move.");
  const message = table.scene.log.length ? "" : opening;
  if (docked) {
    const [main, ...others] = moves.map((each, at) => inTheDock(table, each, `move-${at}`));
    return { field: drawTable(table, null), message, quiet: [hint, ...others], main };
  }
  if (ownCards.size) return { ...withOwnCards(table, hint), message };
  return { field: drawTable(table, drawMoves(table, moves)), message, quiet: [hint] };
}

/** @param {Table} table */
export const finale = (table) => drawTable(table, null);
