// The board for The Second War of 1812.
import { button, choice, h, numberField } from "../dom.js";
import { die, force } from "../draw.js";

/** @typedef {import("../pages/play.js").Table} Table */

/** @type {[string, string][]} */
const SEATS = [
  ["human", "Person"],
  ["advisor", "Computer"],
];
/** @type {[string, string][]} */
const OUIJA = [
  ["off", "Not used"],
  ["once", "One roll"],
  ["every-roll", "Every roll"],
];
let prediction = 1;

/** @param {Record<string, any>} rules */
export function fields(rules) {
  return [
    choice("YankForce", "seat", SEATS, "human"),
    choice("CanuckBlock", "seat", SEATS, "advisor"),
    numberField("Sides on the die", "sides", rules["war_of_1812.sides"]),
    choice("Ouija board", "ouija", OUIJA, rules["war_of_1812.ouija"]),
  ];
}

/** @param {FormData} form */
export function setup(form) {
  const rules = { "war_of_1812.sides": form.get("sides"), "war_of_1812.ouija": form.get("ouija") };
  return { seats: form.getAll("seat"), rules };
}

/** @param {Table} table */
function drawControls(table) {
  const { board, names, seat } = table.scene;
  const main = (/** @type {string} */ label, /** @type {() => unknown[]} */ move) =>
    button("go", label, () => table.move(move()), { class: "primary", "data-next": true });
  const hint = table.hint(([, face]) => {
    prediction = face ?? prediction;
  });
  if (board.phase === "deploy")
    return h(
      "p.actions",
      {},
      main(`Move ${names[seat]} to the table`, () => ["Deployed"]),
      hint,
    );
  if (board.phase === "attack")
    return h(
      "p.actions",
      {},
      main("Roll for YankForce", () => ["Attacked"]),
      hint,
    );
  const field = numberField(`The board predicts, 1 to ${board.sides}`, "prediction", prediction);
  field.addEventListener("input", (/** @type {any} */ event) => {
    prediction = Number(event.target.value);
  });
  const decline = button("decline", "Do without it", () => table.move(["Predicted", 0]));
  return [
    h("div.fields", {}, field),
    h(
      "p.actions",
      {},
      main("Consult the board", () => ["Predicted", prediction]),
      decline,
      hint,
    ),
  ];
}

/** @param {Table} table */
export function draw(table) {
  const { board, names, waiting } = table.scene;
  const forces = names
    .slice(names.length - board.deployed)
    .map((/** @type {string} */ name) => h("div.slot", {}, force(name), h("b", {}, name)));
  const rolled =
    board.face > 0 && h("div.slot.rolled", {}, die(board.face, board.sides), h("b", {}, `Roll ${board.rolls}`));
  return [
    h(
      "fieldset.panel.theatre",
      {},
      h("legend", {}, "The theatre of war"),
      h("div.line", {}, forces, rolled, !forces.length && h("span.fine", {}, "All is quiet.")),
    ),
    board.prediction > 0 && h("p", {}, `The board has predicted ${board.prediction}.`),
    board.drinks > 0 && h("p", {}, `Drinks owed to CanuckBlock: ${board.drinks}.`),
    waiting === "move" && [drawControls(table), table.coach && h("p.fine", {}, board.odds)],
  ];
}
