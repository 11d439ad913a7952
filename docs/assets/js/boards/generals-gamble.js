// The board for General's Gamble. It draws and forwards taps; the engine says what is legal.
import { button, choice, h, numberField, upTo } from "../dom.js";
import { card, die, lineCard } from "../draw.js";

/** @typedef {import("../pages/play.js").Table} Table */
/** @typedef {import("../draw.js").Card} Card */

const MOST_SEATS = 6;
/** @type {[string, string][]} */
const SEATS = [
  ["human", "Person"],
  ["advisor", "Advisor"],
  ["most-kills", "Most kills"],
  ["random", "Random"],
];

/** The move being put together. */
const blank = () => ({
  order: /** @type {Card[]} */ ([]),
  /** The die, or while arranging the card, that the next tap moves. */
  picked: -1,
  /** @type {number[]} For each die, the place of its card; -1 is in hand. */
  places: [],
  target: -1,
  preview: /** @type {any} */ (null),
});
let draft = blank();

/** @param {Record<string, any>} rules */
export function fields(rules) {
  const seats = upTo(MOST_SEATS).map((seat) =>
    choice(`Seat ${seat}`, "seat", seat > 2 ? [["", "Nobody"], ...SEATS] : SEATS, ["human", "advisor"][seat - 1]),
  );
  const ending = choice(
    "With three or more, stop when",
    "short",
    [
      ["", "One is left"],
      ["yes", "The first is out"],
    ],
    "",
  );
  const key = h("p.fine.wide", {}, "The computer players, strongest first: Advisor, Most kills, Random.");
  return [key, seats, numberField("Cards each", "deal", rules["generals_gamble.deal"]), ending];
}

/** @param {FormData} form */
export function setup(form) {
  const rules = { "generals_gamble.deal": form.get("deal") };
  return { seats: form.getAll("seat").filter(Boolean), short: Boolean(form.get("short")), rules };
}

/** @param {any} scene */
export function reset({ board }) {
  const placing = board.phase === "place";
  draft = {
    ...blank(),
    order: [...board.lines[board.seat]],
    picked: placing ? 0 : -1,
    places: board.dice.map(() => -1),
    target: board.targets[0],
  };
}

/** @param {any} board */
function placement(board) {
  const on = (/** @type {number} */ place) =>
    board.dice.filter((/** @type {number} */ _, /** @type {number} */ at) => draft.places[at] === place);
  return ["Placed", draft.target, upTo(board.lines[draft.target].length - 1, 0).map(on)];
}

/** @param {Table} table */
async function preview(table) {
  const [asked, move] = [draft, placement(table.scene.board)];
  const answer = await table.preview(move).catch(() => null);
  if (asked !== draft || JSON.stringify(move) !== JSON.stringify(placement(table.scene.board))) return;
  draft.preview = answer;
  table.draw();
}

/** @param {Table} table @param {number} at Which die. @param {number} place */
function moveDie(table, at, place) {
  draft.places[at] = place;
  draft.picked = place < 0 ? at : draft.places.indexOf(-1);
  draft.preview = null;
  table.draw();
  preview(table);
}

/** @param {Table} table @param {number} seat @param {number} place */
function tapCard(table, seat, place) {
  if (table.scene.board.phase === "arrange") {
    const { order, picked } = draft;
    if (picked >= 0) [order[picked], order[place]] = [order[place], order[picked]];
    draft.picked = picked >= 0 ? -1 : place;
    table.draw();
    return;
  }
  if (seat !== draft.target)
    Object.assign(draft, { target: seat, picked: Math.max(draft.picked, 0), places: draft.places.map(() => -1) });
  if (draft.picked >= 0) moveDie(table, draft.picked, place);
}

/** @param {Table} table @param {number} seat */
function drawLine(table, seat) {
  const { board, names, waiting } = table.scene;
  const arranging = waiting === "move" && board.phase === "arrange" && seat === board.seat;
  const placing = waiting === "move" && board.phase === "place" && board.targets.includes(seat);
  /** @type {Card[]} */
  const line = arranging ? draft.order : board.lines[seat];
  const slots = line.map((each, place) => {
    const face = [h("span.unseen", {}, `Card ${place + 1}:`), lineCard(each, board.sides)];
    if (!arranging && !placing) return h("div.slot", {}, h("span.tile", {}, face));
    const here =
      seat === draft.target ? upTo(draft.places.length - 1, 0).filter((at) => draft.places[at] === place) : [];
    const dice = here.map((at) => {
      const label = [h("span.unseen", {}, "Take back"), die(board.dice[at], board.sides, board.action === "defend")];
      return button(`die-${at}`, label, () => moveDie(table, at, -1), { class: "tile" });
    });
    const tile = button(`card-${seat}-${place}`, face, () => tapCard(table, seat, place), {
      class: "tile",
      "aria-pressed": arranging ? draft.picked === place : null,
      "data-next": placing,
    });
    return h(
      "div.slot",
      {},
      tile,
      table.coach && here.length > 0 && h("b", {}, draft.preview?.odds.cards?.[place]),
      dice,
    );
  });
  const fallen = board.fallen[seat].map((/** @type {string} */ rank) => card(rank));
  const moving = seat === board.seat && ["declare", "roll", "place"].includes(board.phase);
  return h(
    "fieldset.seat",
    {},
    h("legend", {}, names[seat], moving && h("span.fine", {}, " · to move")),
    h("div.line", {}, slots, !line.length && board.phase !== "deal" && h("span.fine", {}, "No cards left.")),
    fallen.length > 0 && h("div.line.tiny", {}, h("span.fine", {}, "Removed"), fallen),
  );
}

/** @param {Table} table */
function drawPlacing(table) {
  const { board } = table.scene;
  const defending = board.action === "defend";
  const inHand = upTo(draft.places.length - 1, 0).filter((at) => draft.places[at] < 0);
  const dice = inHand.map((at) =>
    button(`die-${at}`, die(board.dice[at], board.sides, defending), () => moveDie(table, at, -1), {
      class: "tile rolled",
      "aria-pressed": draft.picked === at,
    }),
  );
  const showHint = (/** @type {[string, number, number[][]]} */ [, target, stacks]) => {
    const left = stacks.map((stack) => [...stack]);
    const places = board.dice.map((/** @type {number} */ face) => {
      const place = left.findIndex((stack) => stack.includes(face));
      left[place]?.splice(left[place].indexOf(face), 1);
      return place;
    });
    Object.assign(draft, { target, places, picked: places.indexOf(-1), preview: null });
    preview(table);
  };
  const objection = (defending || !inHand.length) && draft.preview?.objection;
  const prompt = inHand.length
    ? `Tap ${defending ? "your" : "an enemy"} card to place a die.`
    : "Confirm, or tap a die to take it back.";
  const confirm = button("confirm", "Confirm", () => table.move(placement(board)), {
    class: "primary",
    disabled: Boolean(objection) || (!defending && inHand.length > 0),
  });
  return [
    h(objection ? "p.problem" : "p", {}, objection || prompt),
    h("p.actions", {}, dice, confirm, table.hint(showHint)),
  ];
}

/** @param {Table} table */
function drawControls(table) {
  const { board, waiting } = table.scene;
  if (waiting !== "move") {
    const dice = board.dice.map((/** @type {number} */ face) =>
      h("span.tile.rolled", {}, die(face, board.sides, board.action === "defend")),
    );
    return waiting !== "over" && h("p.actions", {}, dice);
  }
  if (board.phase === "place") return drawPlacing(table);
  if (board.phase === "arrange") {
    const lay = () => table.move(["Arranged", draft.order.map(({ rank }) => rank)]);
    return [
      h("p", {}, "Tap two cards to swap them."),
      h("p.actions", {}, button("lay", "Lay the line", lay, { class: "primary", "data-next": true })),
    ];
  }
  const actions = board.actions.map((/** @type {string} */ action, /** @type {number} */ at) =>
    button(action, action === "attack" ? "Attack" : "Defend", () => table.move(["Declared", action]), {
      class: at ? null : "primary",
      "data-next": !at,
    }),
  );
  return [
    h("p", {}, "Your turn."),
    h(
      "p.actions",
      {},
      actions,
      table.hint(() => {}),
    ),
  ];
}

/** @param {any} picture @param {number} sides */
function drawLastAttack({ title, strikes, roll_off }, sides) {
  const dice = (/** @type {number[]} */ faces) =>
    h(
      "span.on-card",
      {},
      faces.map((face) => die(face, sides)),
    );
  const slots = strikes.map((/** @type {any} */ strike) =>
    h(
      strike.turned ? "div.slot.turned" : "div.slot",
      {},
      lineCard(strike.card, sides),
      dice(strike.dice),
      h("b", {}, strike.result),
    ),
  );
  const rollOff = roll_off.length > 0 && h("div.slot.roll-off", {}, h("b", {}, "Roll-off"), dice(roll_off));
  return h("fieldset.panel.result", {}, h("legend", {}, title), h("div.line", {}, slots, rollOff));
}

/** @param {Table} table */
export function draw(table) {
  const { board, viewer, picture, waiting } = table.scene;
  // The viewer's own line is nearest, as at a table.
  const seats = upTo(board.lines.length).map((step) => ((viewer ?? -1) + step) % board.lines.length);
  return [
    seats.map((seat) => drawLine(table, seat)),
    waiting !== "over" && h("div.controls", {}, drawControls(table)),
    // Below the cards, which would otherwise move under a finger as the guide comes and goes.
    table.newcomer && table.coach && waiting === "move" && h("p.note", { id: "guide" }, board.guide),
    picture && drawLastAttack(picture, board.sides),
  ];
}
