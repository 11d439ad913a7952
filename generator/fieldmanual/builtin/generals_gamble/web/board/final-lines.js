// Every line as the game left it.
import { smallLine } from "#shared/board/lines.js";
import { h } from "#shared/dom.js";

/** @param {Pick<import("#shared/board/lines.js").Seat, "name" | "cards" | "gaps">[]} seats @param {import("#shared/board/lines.js").Look} look */
export function finalLines(seats, look) {
  return h(
    "div.finale",
    {},
    seats.map(({ name, cards, gaps }) => [h("b", {}, name), smallLine(cards, look, gaps)]),
  );
}
