// The review after a game: a graph, what each thing was worth, and the costly turns beside the better moves.

import { smallLine } from "../board/lines.js";
import { button, h } from "../dom.js";
import { _ } from "../language.js";
import { drawGraph } from "./graph.js";

/** @import { Review, Slip } from "../messages.js" */

/** @param {import("../messages.js").Part[]} parts */
function drawParts(parts) {
  const signed = (/** @type {number} */ points) => (points < 0 ? `−${-points}` : `${points ? "+" : ""}${points}`);
  return [
    h("h3", {}, _("What helped, and what hurt")),
    h(
      "div.parts",
      {},
      parts.map(({ label, points }) => h("p", {}, h("b", {}, signed(points)), label)),
    ),
    h("small", {}, _("Each number shows roughly how far your chance of winning went up or down, out of 100.")),
  ];
}

/** @param {Slip} slip @param {import("../board/lines.js").Look} look @param {(slip: Slip) => unknown} retry */
function drawSlip(slip, look, retry) {
  const ways = slip.ways.map(({ label, cards, gaps, words }) => {
    const slots = cards.map((card) => ({
      ...card,
      dice: card.lying.map((face) => ({ face, defending: slip.defending })),
    }));
    return h(
      "div",
      {},
      h("small", {}, label),
      h("span.unseen", {}, words),
      h("span", { "aria-hidden": true }, smallLine(slots, look, gaps)),
    );
  });
  const again = button(`retry-${slip.at}`, slip.retry, () => retry(slip));
  return h(
    "section.slip",
    {},
    h("h3", {}, slip.title),
    h("div.either-way", {}, ways),
    h("p", {}, slip.why),
    slip.retry && h("p.actions", {}, again),
  );
}

/** @param {string} heading @param {string[]} items */
function plainSlip(heading, items) {
  return (
    items.length > 0 &&
    h(
      "section.slip",
      {},
      h("h3", {}, heading),
      items.map((item) => h("p", {}, item)),
    )
  );
}

/** @param {Review} review @param {import("../board/lines.js").Look} look @param {(slip: Slip) => unknown} retry */
export function drawReview({ graph, parts, slips, mistakes, luck }, look, retry) {
  return [
    graph && drawGraph(graph, slips ?? []),
    parts && drawParts(parts),
    slips?.map((slip) => drawSlip(slip, look, retry)) ?? plainSlip(_("What cost the most"), mistakes),
    slips?.length === 0 && plainSlip(_("No big mistakes"), [_("None of your choices made winning much less likely.")]),
    !parts && plainSlip(_("How the luck fell"), luck),
  ];
}
