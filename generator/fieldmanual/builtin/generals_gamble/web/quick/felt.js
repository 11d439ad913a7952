// The line on its strip of felt. A fallen card leaves its gap.

import { inARow, slotFace } from "#shared/board/lines.js";
import { button, h, upTo } from "#shared/dom.js";
import { cardLetter, cardName } from "#shared/draw.js";
import { _, pgettext } from "#shared/language.js";
import { UNKNOWN } from "./chances.js";

/** @typedef {import("./turn.js").Card & { tag?: string, marked?: boolean }} Shown */

const RESULTS = { falls: pgettext("tag", "Fell"), holds: pgettext("tag", "Held") };

/** @param {Shown} card @param {import("#shared/board/lines.js").Look} look */
function faceOf({ rank, defense, fallen, lying, fate, tag }, look) {
  const chance = fate ? RESULTS[fate] : tag;
  if (!fallen || lying) {
    return slotFace(
      { rank, up: true, defense, chance, over: Boolean(fate), dice: lying?.map((face) => ({ face })) },
      look,
    );
  }
  const seen = rank !== UNKNOWN && h("span", { "aria-hidden": true }, cardLetter(rank));
  return [
    h("span.face.gap", {}, h("span.unseen", {}, _("{rank}, fallen", { rank: cardName(rank) })), seen),
    chance && h("b.tag", {}, chance),
  ];
}

/**
 * @param {Shown[]} line
 * @param {import("#shared/board/lines.js").Look} look
 * @param {((place: number) => unknown) | undefined} tap
 * @param {number} dealt With no line yet, so many empty places are shown.
 */
export function drawFelt(line, look, tap, dealt) {
  const spots = upTo((line.length || dealt) - 1, 0).map((place) => {
    const card = line.at(place);
    const face = card ? faceOf(card, look) : h("span.face.gap", {}, h("span.unseen", {}, _("not entered yet")));
    return button(
      `place-${place}`,
      [h("span.unseen", {}, _("Card {place}:", { place: place + 1 })), face],
      () => tap?.(place),
      {
        class: ["spot", card?.fate, card?.marked && "marked"].filter(Boolean).join(" "),
        "aria-disabled": tap ? null : true,
      },
    );
  });
  const across = inARow(spots.length);
  const group = { role: "group", "aria-label": _("Their line"), style: `--across: ${across}` };
  return h(across < spots.length ? "div.cards.two-rows" : "div.cards", group, spots);
}
