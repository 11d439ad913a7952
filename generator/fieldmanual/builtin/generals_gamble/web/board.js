// General's Gamble on the table. It draws and forwards taps; the engine says what is legal.

import { facingLines, meter, numbersOf, smallLine } from "#shared/board/lines.js";
import { announce } from "#shared/board/voice.js";
import { button, choice, h, numberField, upTo } from "#shared/dom.js";
import { card, die } from "#shared/draw.js";
import { _, pgettext } from "#shared/language.js";
import { seating, seatRows } from "#shared/play/seating.js";
import { finalLines } from "./board/final-lines.js";
import { fromStacks, inHand, placing } from "./board/placing.js";
import { noteMistake } from "./practice/progress.js";

/** @import { Screen } from "#shared/board/board.js" */
/** @import { Seat, Slot } from "#shared/board/lines.js" */
/** @import { GambleBoard, GamblePicture, Laid } from "./messages.js" */
/** @import { Scene } from "#shared/messages.js" */
/** @typedef {import("./messages.js").OwnMove} GambleMove */
/** @typedef {import("#shared/pages/play.js").Table<Scene>} Table */

/** @param {import("#shared/messages.js").Scene} scene @param {GambleBoard} board */
function whoRolled({ names, you }, { seat, action }) {
  if (seat === you) return action === "attack" ? _("You rolled to attack") : _("You rolled to defend");
  const holes = { name: names[seat] };
  return action === "attack" ? _("{name} rolled to attack", holes) : _("{name} rolled to defend", holes);
}

const WATCH_MS = { attack: 2600, rollOff: 2200 };
/** @type {[string, string][]} */
const SEATS = [
  ["human", _("Person")],
  ["random", _("Easy computer")],
  ["most-kills", _("Medium computer")],
  ["advisor", _("Hard computer")],
];

export const lesson = "learn.html";
export const levels = [
  { key: "easy", label: _("Easy"), detail: _("The Cadet just guesses"), seats: ["human", "random"] },
  { key: "medium", label: _("Medium"), detail: _("The Captain rushes in"), seats: ["human", "most-kills"] },
  { key: "hard", label: _("Hard"), detail: _("The Colonel plans"), seats: ["human", "advisor"] },
  { key: "pass-and-play", label: _("Pass and play"), detail: _("Two people, one device"), seats: ["human", "human"] },
];

/** @param {import("#shared/messages.js").Rules} rules */
export function emblem(rules) {
  const sides = Number(rules["generals_gamble.sides"]);
  const king = card("K", { value: Number(rules["generals_gamble.values.king"]) });
  return [
    card("?"),
    card("9"),
    king,
    h(
      "span.toss",
      {},
      [6, 4, 2].map((face) => die(Math.min(face, sides), sides)),
    ),
  ];
}

export const players = { fewest: 2, most: 6 };
export const fields = () => seatRows(SEATS, players);

/** @param {import("#shared/messages.js").Rules} rules */
export function moreFields(rules) {
  /** @type {[string, string][]} */
  const endings = [
    ["", _("One is left")],
    ["yes", _("The first is out")],
  ];
  const ending = choice(_("With three or more, stop when"), "short", endings, "");
  return [numberField(_("Cards dealt"), "deal", rules["generals_gamble.deal"]), ending];
}

/** @param {FormData} form */
export function setup(form) {
  const rules = { "generals_gamble.deal": String(form.get("deal")) };
  return { ...seating(form), short: Boolean(form.get("short")), rules };
}

/** @param {import("#shared/messages.js").Beat} beat */
export function pace(beat) {
  return /** @type {GamblePicture} */ (beat.picture).roll_off.length ? WATCH_MS.rollOff : WATCH_MS.attack;
}

/** The move being put together. */
const blank = () => ({
  /** @type {import("#shared/messages.js").CardData[]} */
  order: [],
  /** While arranging, the card that the next tap swaps. */
  picked: -1,
  /** @type {Laid[]} Each arrangement of the dice so far; the last is on the table. */
  tried: [],
  /** @type {import("#shared/messages.js").Preview | null} */
  preview: null,
});
let draft = blank();
/** The opponent across the table, where there are several. */
let across = -1;

/** @param {Scene} scene */
export function reset(scene) {
  const board = /** @type {GambleBoard} */ (scene.board);
  draft = { ...blank(), order: [...board.lines[board.seat]], tried: [inHand(board.dice, board.targets[0])] };
  if (board.seat !== board.near) across = board.seat;
  else if (!board.lines[across]?.length) across = -1;
}

/** @param {Table} table @param {GambleMove} move */
const play = (table, move) => table.move(move);

/** @param {GambleBoard} board @param {Laid} laid @returns {GambleMove} */
function placement(board, { seat, places }) {
  return ["Placed", seat, board.lines[seat].map((_, place) => board.dice.filter((_, at) => places[at] === place))];
}

/** @param {Table} table @param {GambleBoard} board @param {Laid[]} tried */
async function tryOut(table, board, tried) {
  const laid = tried[tried.length - 1];
  const mine = { ...draft, tried, preview: null };
  draft = mine;
  if (board.action === "attack") across = laid.seat;
  const asked = table.preview(placement(board, laid)).catch(() => null);
  table.draw();
  const preview = await asked;
  if (draft !== mine) return;
  draft.preview = preview;
  table.draw();
}

/** @typedef {Partial<Screen> & { tray: import("#shared/dom.js").Child }} Stage */

/** @param {Table} table @param {GambleBoard} board @param {Seat[]} seats @returns {Stage} */
function arranging(table, board, seats) {
  const swap = (/** @type {number} */ from, /** @type {number} */ to) => {
    draft = { ...draft, order: draft.order.with(from, draft.order[to]).with(to, draft.order[from]), picked: -1 };
    if (from !== to)
      announce([_("Cards {first} and {second} have changed places.", { first: from + 1, second: to + 1 })]);
    table.draw();
  };
  seats[board.seat].cards = draft.order.map((each, at) => ({ ...each, picked: at === draft.picked, drag: `${at}` }));
  seats[board.seat].tap = (place) => {
    if (draft.picked >= 0) return swap(draft.picked, place);
    draft.picked = place;
    table.draw();
  };
  return {
    tray: [
      h("p.headline", {}, _("Lay out your line")),
      h("p", {}, _("Any order will do. Tap two cards to swap them.")),
    ],
    gist: _("Lay out your line. Any order will do."),
    message: board.guide,
    drop: (from, to) => to !== "tray" && swap(Number(from), Number(to.split("-")[1])),
    main: {
      key: "lay",
      label: _("Lay the line"),
      commits: true,
      act: () => play(table, ["Arranged", draft.order.map(({ rank }) => rank)]),
    },
  };
}

/** @param {Table} table @param {GambleBoard} board @returns {Stage} */
function declaring(table, board) {
  const declare = (/** @type {import("./messages.js").Action} */ action) => () => play(table, ["Declared", action]);
  // The tray can show an attack, but only the strip can tell of a defense.
  const hasNews = table.scene.log.at(-1)?.rule === "defend-place";
  return {
    tray: recap(table, board, _("Your turn")),
    message: table.newcomer && !hasNews ? board.guide : "",
    quiet: [
      table.hintAction(() => {}),
      board.actions.includes("defend") && {
        key: "defend",
        label: pgettext("button", "Defend"),
        act: declare("defend"),
        commits: true,
      },
    ],
    main: { key: "attack", label: pgettext("button", "Attack"), act: declare("attack"), commits: true },
  };
}

/** @param {Table} table @param {GambleBoard} board @param {Seat[]} seats @returns {Stage} */
function placingDice(table, board, seats) {
  const { tried, preview } = draft;
  const [laid, defending] = [tried[tried.length - 1], board.action === "defend"];
  const change = (/** @type {Laid} */ next) => tryOut(table, board, [...tried, next]);
  const dice = placing(
    { dice: board.dice, sides: board.sides, defending, numbers: numbersOf(seats[laid.seat]) },
    laid,
    change,
  );
  for (const at of board.targets) {
    const chances = table.coach && at === laid.seat ? preview?.odds.cards : undefined;
    const cards = seats[at].cards.map((each, place) => ({
      ...each,
      dice: dice.diceOn(at, place),
      chance: chances?.[place],
    }));
    const tap = (/** @type {number} */ place) => dice.tapCard(at, place);
    Object.assign(seats[at], { cards, tap, repeats: dice.left > 0 && !defending, next: dice.left > 0 });
  }
  const objection = (defending || !dice.left) && preview?.objection;
  const confirm = () => play(table, placement(board, laid));
  const advised = (/** @type {import("#shared/messages.js").Move} */ move) => {
    const [, seat, stacks] = /** @type {Extract<GambleMove, { 0: "Placed" }>} */ (move);
    change(fromStacks(board.dice, seat, stacks));
  };
  return {
    stageKey: dice.left ? "placing" : "placed",
    gist: dice.left ? dice.gist : `${dice.gist} ${_("Confirm, or move a die.")}`,
    tray: [
      h("p", {}, dice.left ? dice.prompt : _("Tap Confirm, or move a die")),
      dice.tray(),
      defending && !dice.placed && button("no-die", _("Place none"), confirm, { class: "aside", "data-commits": true }),
    ],
    message: objection || (table.newcomer ? board.guide : ""),
    alarm: Boolean(objection),
    drop: dice.drop,
    quiet: [
      table.hintAction(advised),
      {
        key: "take-back",
        label: _("Take back"),
        repeats: true,
        act: tried[1] && (() => tryOut(table, board, tried.slice(0, -1))),
      },
    ],
    main: {
      key: "confirm",
      label: _("Confirm"),
      commits: true,
      act: dice.placed && preview && !preview.objection ? confirm : undefined,
    },
  };
}

/** @param {import("./messages.js").StrikeData} strike @returns {Slot} */
function struck({ card: face, dice, fate, turned }) {
  return { ...face, fate, turned, dice: dice.map((each) => ({ face: each })) };
}

/** The last attack in small, for whoever looked away. @param {Table} table @param {GambleBoard} board @param {string} heading */
function recap({ scene }, board, heading) {
  // After a defense, the last attack is old news.
  const isLatest = scene.log.findLast(({ rule }) => rule && rule !== "end")?.rule !== "defend-place";
  const picture = /** @type {GamblePicture | null} */ (isLatest ? scene.picture : null);
  const cards = picture?.strikes.map((strike) => ({ ...struck(strike), turned: false }));
  const last = cards && h("div.recap", {}, h("small", {}, picture?.title), smallLine(cards, board));
  return [h("p.headline", {}, heading), last];
}

/** An attack, played out on the cards that it hit. @param {Table} table @param {GambleBoard} board @param {Seat[]} seats @param {GamblePicture} picture @returns {Stage} */
function attack({ scene, beat }, board, seats, picture) {
  const { seat, attacker, strikes, roll_off, title } = picture;
  const tied = beat && roll_off.length > 0;
  for (const strike of strikes) {
    const settled = !beat || (tied && !strike.rolled_off);
    seats[seat].cards[strike.place] = { ...struck(strike), turned: Boolean(beat) && strike.turned, settled };
  }
  across = seat === board.near ? attacker : seat;
  const rolls = [attacker, seat].map((at, side) =>
    h("span", {}, tied && die(roll_off[side], board.sides, side > 0), h("small", {}, scene.names[at])),
  );
  return {
    tray: tied
      ? [h("p", {}, _("Roll-off: the higher die wins")), h("div.dice.thrown", {}, rolls)]
      : h("p.headline", {}, beat ? title : _("A tie: roll-off")),
  };
}

/** While a computer or the dice act, or the cover is down. @param {Table} table @param {GambleBoard} board @returns {Stage} */
function waiting(table, board) {
  const dice = board.dice.map((face) => h("span", {}, die(face, board.sides, board.action === "defend")));
  if (dice.length && table.scene.waiting !== "cover")
    return { tray: [h("p", {}, whoRolled(table.scene, board)), h("div.dice.thrown", {}, dice)] };
  if (table.notice)
    return { tray: table.scene.friends ? h("p.headline", {}, table.notice) : recap(table, board, table.notice) };
  return { tray: h("p.headline", {}, { over: table.scene.ending, deal: _("The deal") }[String(board.phase)]) };
}

/** @param {Table} table @param {GambleBoard} board @param {Seat[]} seats @returns {Stage} */
function stage(table, board, seats) {
  if (table.result) {
    const settled = attack(table, board, seats, /** @type {GamblePicture} */ (table.result.picture));
    return { ...settled, tray: [h("p.headline", {}, table.notice), h("p", {}, table.result.text)] };
  }
  const picture = table.beat?.picture ?? (board.phase === "roll-off" && table.scene.picture);
  if (picture) return attack(table, board, seats, /** @type {GamblePicture} */ (picture));
  if (table.scene.waiting !== "move") return waiting(table, board);
  if (board.phase === "arrange") return arranging(table, board, seats);
  return board.phase === "place" ? placingDice(table, board, seats) : declaring(table, board);
}

/** @param {Table} table @returns {Partial<Screen>} */
export function present(table) {
  const board = /** @type {GambleBoard} */ ((table.beat ?? table.result ?? table.scene).board);
  const { near } = board;
  const outlook = board.lines[near].length ? table.outlook : null;
  const isInTurn = ["declare", "roll", "place"].includes(board.phase);
  const mover = table.scene.waiting === "friend" && !table.beat ? table.scene.seat : isInTurn && board.seat;
  /** @type {Seat[]} */
  const seats = board.lines.map((line, at) => ({
    name: table.scene.names[at],
    cards: [...line],
    fallen: board.fallen[at],
    gaps: board.gaps[at],
    moving: at === mover,
    extra: at === near && meter(outlook),
    chance: line.length ? outlook?.seats?.[at]?.brief : "",
  }));
  const { tray, ...screen } = stage(table, board, seats);
  const others = upTo(seats.length - 1).map((step) => (near + step) % seats.length);
  const far = others.includes(across) ? across : (others.find((at) => board.lines[at].length) ?? others[0]);
  const bring = (/** @type {number} */ seat) => {
    across = seat;
    const elsewhere = table.scene.waiting === "move" && board.phase === "place" && board.targets.includes(seat);
    if (elsewhere && seat !== draft.tried.at(-1)?.seat)
      tryOut(table, board, [...draft.tried, inHand(board.dice, seat)]);
    else table.draw();
  };
  return { ...screen, field: facingLines(seats, { near, far, bring, tray }, board) };
}

/** @param {Table} table */
export function finale({ scene }) {
  const board = /** @type {GambleBoard} */ (scene.board);
  return finalLines(
    scene.names.map((name, seat) => ({ name, cards: board.lines[seat], gaps: board.gaps[seat] })),
    board,
  );
}

/** A player's mistakes come back in Practice. @param {import("#shared/messages.js").Review} review @param {import("#shared/messages.js").Scene} scene */
export function reviewed({ slips = [] }, scene) {
  const { title: _title, site_url: _address, ...rules } = scene.seating.rules;
  for (const { puzzle } of slips) if (puzzle) noteMistake(puzzle, rules);
}
