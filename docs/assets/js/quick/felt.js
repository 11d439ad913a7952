// The line on its strip of felt. A fallen card leaves its gap.
import { slotFace } from "../board/lines.js";
import { button, h, upTo } from "../dom.js";
import { cardName } from "../draw.js";
import { UNKNOWN } from "./chances.js";

/** @typedef {import("./turn.js").Card & { tag?: string, marked?: boolean }} Shown */

const [FEWEST_PLACES, MOST_IN_A_ROW] = [5, 8];
const RESULTS = { falls: "Fell", holds: "Held" };

/** @param {Shown} card @param {import("../board/lines.js").Look} look */
function faceOf({ rank, defense, fallen, lying, fate, tag }, look) {
  const chance = fate ? RESULTS[fate] : tag;
  if (!fallen || lying) {
    return slotFace({ rank, up: true, defense, chance, dice: lying?.map((face) => ({ face })) }, look);
  }
  const seen = rank !== UNKNOWN && h("span", { "aria-hidden": true }, rank);
  return [
    h("span.face.gap", {}, h("span.unseen", {}, `${cardName(rank)}, fallen`), seen),
    chance && h("b.tag", {}, chance),
  ];
}

/** @param {Shown[]} line @param {import("../board/lines.js").Look} look @param {((place: number) => unknown) | undefined} tap */
export function drawFelt(line, look, tap) {
  const spots = line.map((card, place) =>
    button(`place-${place}`, [h("span.unseen", {}, `Card ${place + 1}:`), faceOf(card, look)], () => tap?.(place), {
      class: ["spot", card.fate, card.marked && "marked"].filter(Boolean).join(" "),
      "aria-disabled": tap ? null : true,
    }),
  );
  const waiting = upTo(line.length ? 0 : FEWEST_PLACES).map(() => h("span.spot", {}, h("span.face.gap")));
  const isLong = line.length > MOST_IN_A_ROW;
  const across = isLong ? Math.ceil(line.length / 2) : Math.max(line.length, FEWEST_PLACES);
  const group = { role: "group", "aria-label": "Their line", style: `--across: ${across}` };
  return h(isLong ? "div.cards.two-rows" : "div.cards", group, spots, waiting);
}
