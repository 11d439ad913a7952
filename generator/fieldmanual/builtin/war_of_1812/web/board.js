// The Second War of 1812 on the table: two cards, one die, and room for the whole theatre of war.

import { button, choice, h, numberField, upTo } from "#shared/dom.js";
import { die, force } from "#shared/draw.js";
import { _, pgettext } from "#shared/language.js";

/** @import { Screen } from "#shared/board/board.js" */
/** @import { Scene } from "#shared/messages.js" */
/** @import { WarBoard, WarPicture } from "./messages.js" */
/** @typedef {import("./messages.js").OwnMove} WarMove */
/** @typedef {import("#shared/pages/play.js").Table<Scene>} Table */

const WATCH_MS = 2400;
/** @type {Record<string, string>} */
const FORCES = { YankForce: _("YankForce"), CanuckBlock: _("CanuckBlock") };
const MOST_KEYS = 12;
/** @type {[string, string][]} */
const SEATS = [
  ["human", _("Person")],
  ["advisor", _("Computer")],
];
/** @type {[string, string][]} */
const OUIJA = [
  ["off", _("Not used")],
  ["once", _("One roll")],
  ["every-roll", _("Every roll")],
];
/** As tapped or typed. */
let prediction = "";

export const levels = [
  { key: "easy", label: _("Easy"), detail: _("Invade as YankForce"), seats: ["human", "advisor"] },
  { key: "hard", label: _("Hard"), detail: _("Defend as CanuckBlock"), seats: ["advisor", "human"] },
  { key: "pass-and-play", label: _("Pass and play"), detail: _("Two people, one device"), seats: ["human", "human"] },
];

export const emblem = () => Object.entries(FORCES).map(([name, label]) => force(name, label));
export const pace = () => WATCH_MS;

export const players = { fewest: 2, most: 2 };
export const fields = () => [
  choice(FORCES.YankForce, "seat", SEATS, "human"),
  choice(FORCES.CanuckBlock, "seat", SEATS, "advisor"),
];

/** @param {import("#shared/messages.js").Rules} rules */
export function moreFields(rules) {
  return [
    numberField(_("Sides on the 1812 die"), "sides", rules["war_of_1812.sides"]),
    choice(_("Ouija board"), "ouija", OUIJA, rules["war_of_1812.ouija"]),
  ];
}

/** @param {FormData} form */
export function setup(form) {
  const rules = { "war_of_1812.sides": String(form.get("sides")), "war_of_1812.ouija": String(form.get("ouija")) };
  return { seats: form.getAll("seat").map(String), rules };
}

export function reset() {
  prediction = "";
}

/** @param {Table} table @param {WarMove} move */
const play = (table, move) => table.move(move);

/** Predicting nothing is a move of its own, with its own button. @param {Table} table @param {number} sides */
function consult(table, sides) {
  const face = Number(prediction.normalize("NFKC"));
  if (Number.isInteger(face) && face > 0) play(table, ["Predicted", face]);
  else table.complain(_("The board needs a number from 1 to {sides}. Or choose “No board”.", { sides }));
}

/** @param {Table} table @param {WarBoard} board */
function predictionKeys(table, { sides }) {
  const pick = (/** @type {number} */ face) => () => {
    prediction = `${face}`;
    table.draw();
  };
  if (sides <= MOST_KEYS) {
    const keys = upTo(sides).map((face) =>
      button(`face-${face}`, die(face, sides), pick(face), { "aria-pressed": prediction === `${face}` }),
    );
    return [h("p", {}, _("What does the ouija board predict?")), h("div.pad", {}, keys)];
  }
  const input = (/** @type {Event} */ { target }) => {
    prediction = /** @type {HTMLInputElement} */ (target).value;
  };
  const keydown = (/** @type {KeyboardEvent} */ { key }) => key === "Enter" && consult(table, sides);
  const field = h("input", {
    type: "text",
    inputmode: "numeric",
    value: prediction,
    "data-key": "prediction",
    input,
    keydown,
  });
  return h("label", {}, _("The ouija board predicts, 1 to {sides}", { sides }), field);
}

/** @param {Table} table @param {WarBoard} board @returns {Partial<Screen>} */
function controls(table, board) {
  const hint = table.hintAction(([, face]) => {
    prediction = `${face ?? ""}`;
  });
  if (board.phase === "deploy") {
    const label = _("Deploy {name}", { name: FORCES[board.forces[table.scene.seat ?? 0]] });
    return {
      quiet: [hint],
      main: { key: "go", commits: true, label, act: () => play(table, ["Deployed"]) },
      message: _("Move your forces to the table."),
    };
  }
  if (board.phase === "attack") {
    return {
      quiet: [hint],
      main: { key: "go", commits: true, label: pgettext("button", "Roll"), act: () => play(table, ["Attacked"]) },
      message: table.coach ? board.odds : "",
    };
  }
  return {
    message: _("If the board is right, YankForce owes a drink. If it is wrong, the war is lost at once."),
    quiet: [hint, { key: "decline", commits: true, label: _("No board"), act: () => play(table, ["Predicted", 0]) }],
    main: { key: "go", commits: true, label: _("Predict"), act: () => consult(table, board.sides) },
  };
}

/** @param {Table} table @param {WarBoard} board @param {WarPicture | undefined} picture @param {boolean} settled */
function forces({ scene }, board, picture, settled) {
  const spots = board.forces.map((name, seat) => {
    const fate = seat > 0 && picture && (picture.falls ? "falls" : "holds");
    const present = seat >= board.forces.length - board.deployed;
    const spot = h(
      "div",
      { class: ["spot", !present && "vacant", fate, settled && "settled"].filter(Boolean).join(" ") },
      h("span.face", {}, present && force(name, FORCES[name])),
      fate && h("b.tag", {}, picture.falls ? pgettext("tag", "Eliminated") : pgettext("tag", "Holds")),
    );
    return h("div", {}, spot, h("b", {}, scene.names[seat]));
  });
  return h("div.forces", {}, spots);
}

/** @param {Table} table @returns {Partial<Screen>} */
export function present(table) {
  const { scene, beat } = table;
  const board = /** @type {WarBoard} */ ((beat ?? scene).board);
  const picture = /** @type {WarPicture | undefined} */ ((beat ?? scene).picture ?? undefined);
  const moving = scene.waiting === "move" && !beat;
  const rolled = picture && [
    h("p", {}, picture.caption),
    h(beat ? "div.dice.thrown" : "div.dice", {}, h("span", {}, die(picture.face, board.sides))),
  ];
  const tray = moving && board.phase === "predict" ? predictionKeys(table, board) : rolled;
  const calm = board.deployed > 1 ? _("The armies meet") : _("All is quiet");
  const notes = [
    board.prediction > 0 && _("The ouija board has predicted {die}.", { die: board.prediction }),
    board.drinks > 0 && _("Drinks owed to CanuckBlock: {figure}.", { figure: board.drinks }),
  ];
  const field = h(
    "div.theatre-of-war",
    {},
    forces(table, board, picture, !beat),
    h("div.tray", {}, (table.notice || !tray) && h("p.headline", {}, table.notice || calm), tray),
    h("p", {}, notes.filter(Boolean).join(" ")),
  );
  return { ...(moving ? controls(table, board) : {}), field };
}

/** @param {Table} table */
export function finale(table) {
  const { board, picture } = table.scene;
  const [war, last] = [/** @type {WarBoard} */ (board), /** @type {WarPicture | null} */ (picture)];
  return [
    forces(table, war, last ?? undefined, true),
    last && h("div.dice", {}, h("span", {}, die(last.face, war.sides))),
  ];
}
