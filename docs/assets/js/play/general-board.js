// A designer's game on the table: whatever its view holds, and a button for each move.

import { meter } from "../board/lines.js";
import { button, byId, h, upTo } from "../dom.js";
import { _, pgettext } from "../language.js";
import { faceIn } from "../own-faces.js";
import { closeOnBack } from "../page-state.js";
import { isolated } from "../writing.js";
import { CardChoice } from "./card-choice.js";
import { keepCardsInSight } from "./card-size.js";
import { drawPart, ownCards } from "./general-parts.js";
import { seating, seatRows } from "./seating.js";

/** @import { Action, Screen } from "../board/board.js" */
/** @import { MoveButton, PlainBoard, Scene, ShownPart } from "../messages.js" */
/** @typedef {import("../pages/play.js").Table<Scene>} Table */

const [fewest, most] = [byId("app").dataset.fewest, byId("app").dataset.most].map(Number);
const usualSeats = Math.max(fewest, Math.min(2, most));
const [MS_A_LETTER, LONGEST_PAUSE_MS, LEAST_MS_TO_READ] = [35, 3500, 300];
const LONGEST_IN_THE_DOCK = 20;
/** @type {[string, string][]} */
const SEATS = [
  ["human", _("Person")],
  ["random", _("Easy computer")],
  ["medium", _("Medium computer")],
  ["advisor", _("Hard computer")],
];
/** The move that Hint last gave, as JSON. */
let advised = "";
let choice = new CardChoice();
let firstDrawn = { step: "", at: 0 };

if (ownCards.size) keepCardsInSight();

/** @param {string} others */
const against = (others) => upTo(usualSeats).map((seat) => (seat === 1 ? "human" : others));

export const levels =
  most === 1
    ? [{ key: "easy", label: pgettext("tab", "Play"), detail: _("By yourself"), seats: ["human"] }]
    : [
        { key: "easy", label: _("Easy"), detail: _("It plays at random"), seats: against("random") },
        { key: "medium", label: _("Medium"), detail: _("It makes mistakes"), seats: against("medium") },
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

export const players = { fewest, most };
export const fields = () => seatRows(SEATS, players);
export const setup = seating;

/** Long enough to read a result, which the next roll or move will replace. @param {string} words */
export const pause = (words) => Math.min(words.length * MS_A_LETTER, LONGEST_PAUSE_MS);

export function reset() {
  [advised, choice] = ["", new CardChoice()];
  closeOnBack(null);
}

/** @param {Table} table */
function movesOf({ scene }) {
  return scene.waiting === "move" ? /** @type {PlainBoard} */ (scene.board).moves : [];
}

/** @param {Table} table @param {() => void} change */
function choose(table, change) {
  change();
  table.dropHint();
  closeOnBack(choice.tapped.length ? () => choose(table, () => choice.takeBack()) : null);
  table.draw();
}

/** @param {Table} table @param {KeyboardEvent} event */
function onEscape(table, { key }) {
  if (key === "Escape" && choice.tapped.length) choose(table, () => choice.takeBack());
}

/** A tap shows it large. A second makes its move, if that leaves just one. @param {Table} table @param {import("./card-choice.js").Tapped} card */
function drawOwnCard(table, card) {
  const moves = movesOf(table);
  const fitting = choice.fitting(moves);
  const tapped = () => {
    if (fitting.length === 1 && choice.tapped.at(-1)?.place === card.place) table.move(fitting[0].move);
    else choose(table, () => choice.tap(moves, card));
  };
  const uses = (/** @type {MoveButton} */ { cards }) => cards.flat().includes(card.spot);
  const isPlayable = fitting.length > 1 ? choice.goesOn(moves, card) : moves.some(uses);
  const isAdvised = moves.some((each) => uses(each) && JSON.stringify(each.move) === advised);
  return button(`card-${card.place}`, faceIn(/** @type {Element} */ (ownCards.get(card.name))), tapped, {
    class: ["held", isPlayable && "playable", isAdvised && "advised"].filter(Boolean).join(" "),
    "data-card": card.name,
    "aria-pressed": choice.has(card.place),
    "aria-description": isPlayable ? _("You can play this card.") : null,
    "data-next": isPlayable && !choice.isReading,
    // Two quick taps must not play a card unread.
    "data-repeats": LEAST_MS_TO_READ,
  });
}

/** The card that was last tapped, over the table, with its moves if it has several. @param {Table} table */
function drawReading(table) {
  const card = choice.isReading && ownCards.get(choice.tapped.at(-1)?.name ?? "");
  if (!card) return null;
  const putDown = () => choose(table, () => choice.takeBack());
  const large = button("put-down", faceIn(card), putDown, {
    class: "being-read",
    "aria-description": _("Tap to put it down."),
  });
  const moves = choice.fitting(movesOf(table)).length > 1 ? choice.listed(movesOf(table)) : [];
  return h("div.over-the-table", {}, h("div", {}, large, drawMoves(table, moves, "with-card")));
}

/** @param {Scene} scene @returns {number} Milliseconds since this step was first drawn. */
function sinceDrawn({ id, step }) {
  if (firstDrawn.step !== `${id} ${step}`) firstDrawn = { step: `${id} ${step}`, at: performance.now() };
  return Math.round(performance.now() - firstDrawn.at);
}

/** Its place is kept while the first chance is worked out, so that the table does not jump. @param {Table} table */
function drawMeter({ scene, hasMeter, outlook }) {
  if (!hasMeter || ["over", "replay"].includes(scene.waiting)) return null;
  return h("div.prospects", {}, meter(outlook));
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
        drawOwnCard: (name, place) =>
          drawOwnCard(table, { name, place, spot: `${seat ?? "middle"}|${part.label}|${name}` }),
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
    { "data-fitted": scene.id, keydown: (/** @type {KeyboardEvent} */ event) => onEscape(table, event) },
    drawReading(table),
    drawMeter(table),
    h("div.players", {}, seats),
    tray,
    foot && h("div.at-hand.scrolls", {}, foot),
  );
}

/** @param {Table} table @param {MoveButton[]} moves */
function drawMoves(table, moves, key = "move") {
  const buttons = moves.map(({ label, move }, at) =>
    button(`${key}-${at}`, isolated(label), () => table.move(move), {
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
  advised: JSON.stringify(move) === advised,
  plain: advised !== "" && JSON.stringify(move) !== advised,
  act: allowed ? () => table.move(move) : undefined,
});

/** Moves that name a card on the table are made through that card. @param {Table} table @param {Action | false} hint @returns {Partial<Screen>} */
function withOwnCards(table, hint) {
  const moves = movesOf(table);
  const [others, fitting] = [moves.filter(({ cards }) => !cards.length), choice.fitting(moves)];
  const [docked, listed] = others.length === 1 ? [others[0], []] : [undefined, others];
  const field = drawTable(table, drawMoves(table, listed));
  if (others.length === moves.length)
    return { field, quiet: [hint], main: docked && inTheDock(table, docked, "move-0") };
  const [key, usual] = ["card-move", { field, quiet: [hint, docked && inTheDock(table, docked, "other-move")] }];
  if (fitting.length === 1) {
    const main = { ...inTheDock(table, fitting[0], key), commits: false, plain: false };
    if (fitting[0].label.length <= LONGEST_IN_THE_DOCK) return { ...usual, main };
    const message = _("Your move would be “{move}”.", { move: main.label });
    return { ...usual, message, main: { ...main, label: _("Make this move") } };
  }
  if (!fitting.length) return { ...usual, main: { key, label: _("Tap a card"), plain: true } };
  if (!choice.isReading) {
    const message = _("Now tap one of the outlined cards.");
    return { ...usual, message, main: { key, label: _("Tap a card"), plain: true } };
  }
  if (choice.listed(moves).length === fitting.length)
    return { ...usual, main: { key, label: _("Choose above"), plain: true } };
  const message = _("If you use this card, you will then tap another.");
  const act = () => choose(table, () => choice.tap(moves, choice.tapped[choice.tapped.length - 1]));
  return { ...usual, main: { key, label: _("Use this card"), act }, message };
}

/** @param {Table} table @returns {Partial<Screen>} */
export function present(table) {
  if (table.scene.waiting !== "move") return { field: drawTable(table, null) };
  const { moves, docked, rolled } = /** @type {PlainBoard} */ (table.scene.board);
  const hint = table.hintAction((move) => {
    advised = JSON.stringify(move);
  });
  const opening = ownCards.size ? _("Tap a card to read it, or to play it.") : _("Choose a move.");
  // A deal is plain to see, and how to play is not.
  const hasNews = table.scene.log.some(({ turn }) => turn || !ownCards.size || rolled.length);
  const message = hasNews ? "" : opening;
  if (docked) {
    const [main, ...others] = moves.map((each, at) => inTheDock(table, each, `move-${at}`));
    return { field: drawTable(table, null), message, quiet: [hint, ...others], main };
  }
  if (ownCards.size) return { message, ...withOwnCards(table, hint) };
  return { field: drawTable(table, drawMoves(table, moves)), message, quiet: [hint] };
}

/** @param {Table} table */
export const finale = (table) => drawTable(table, null);
