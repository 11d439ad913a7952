import { button, choice, h } from "../dom.js";
import { die } from "../draw.js";

export function fields() {
  return [choice("Bank", "bank", [["advisor", "Computer"]], "advisor")];
}

export function setup(form) {
  return { seats: ["human", form.get("bank")] };
}

export function draw(table) {
  const { board, waiting } = table.scene;
  const call = (odd) => button(`call-${odd}`, odd ? "Odd" : "Even", () => table.move(["Called", odd]), { class: "primary" });
  return [
    h("div.panel", {}, h("div.line", {}, board.face ? h("div.slot.rolled", {}, die(board.face, 6)) : "No roll yet.")),
    waiting === "move" && h("p.actions", {}, call(true), call(false), table.hint(() => {})),
  ];
}
