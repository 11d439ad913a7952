// The review after a game: a graph, what each thing was worth, and the costly turns beside the better moves.

import { smallLine } from "../board/lines.js";
import { button, h, svg } from "../dom.js";
import { _ } from "../language.js";

/** @import { Review, Slip } from "../messages.js" */

const [WIDTH, HEIGHT, MARGIN] = [350, 130, 10];
/** Each line has its own colour and its own dashes. */
const PENS = [
  ["#e2b64b", ""],
  ["#f6f1e3", "7 4"],
  ["#8fc1f2", "2 4"],
  ["#ff9f8a", "12 4"],
  ["#a9e08e", "7 3 2 3"],
  ["#d7aef5", "4 8"],
];

/** @param {number} at */
const pen = (at) => ({ fill: "none", stroke: PENS[at][0], "stroke-width": 2.5, "stroke-dasharray": PENS[at][1] });

/** @param {import("../messages.js").Graph} graph @param {Slip[]} slips */
function drawGraph({ title, lines, spoken }, slips) {
  const last = lines[0].shares.length - 1;
  const x = (/** @type {number} */ at) => MARGIN + ((WIDTH - 2 * MARGIN) * at) / last;
  const y = (/** @type {number} */ share) => HEIGHT - MARGIN - (HEIGHT - 2 * MARGIN) * share;
  const paths = lines.map(({ shares }) => shares.map((share, at) => `${x(at)},${y(share)}`).join(" "));
  const alone = lines.length === 1;
  const under = [
    svg("polygon", { points: `${x(0)},${y(0)} ${paths[0]} ${x(last)},${y(0)}`, fill: "#e2b64b33" }),
    svg("path", { d: `M${x(0)} ${y(0.5)}H${x(last)}`, stroke: "#fff7", "stroke-dasharray": "3 4" }),
  ];
  const marked = slips.filter(({ seat }) => seat !== undefined);
  const marks = marked.map(({ turn, point = turn, seat }, rank) =>
    svg("circle", {
      cx: x(point),
      cy: y(lines[alone ? 0 : (seat ?? 0)].shares[point] ?? 0),
      r: rank ? 5 : 7,
      fill: "#b3321e",
      stroke: "#fff",
      "stroke-width": 2,
    }),
  );
  const figures = lines.map(
    ({ name, shares }) =>
      `${name}: ${shares
        .slice(-40)
        .map((share) => Math.round(100 * share))
        .join(", ")}`,
  );
  const label = spoken ? `${title}. ${spoken}` : [_("{title}, out of 100", { title }), ...figures].join(". ");
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ...(alone ? under : []),
    ...paths.map((points, at) => svg("polyline", { points, ...pen(at), "stroke-linejoin": "round" })),
    ...marks,
  );
  const key = lines.map(({ name }, at) =>
    h(
      "span",
      {},
      svg("svg", { viewBox: "0 0 28 6", "aria-hidden": "true" }, svg("path", { d: "M0 3h28", ...pen(at) })),
      name,
    ),
  );
  return h("figure.graph", {}, picture, h("figcaption", {}, title, !alone && key));
}

/** @param {import("../messages.js").Part[]} parts */
function drawParts(parts) {
  const signed = (/** @type {number} */ points) => (points < 0 ? `−${-points}` : `${points ? "+" : ""}${points}`);
  return h(
    "div.parts",
    {},
    parts.map(({ label, points }) => h("p", {}, h("b", {}, signed(points)), label)),
  );
}

/** @param {Slip} slip @param {import("../board/lines.js").Look} look @param {(slip: Slip) => unknown} retry */
function drawSlip(slip, look, retry) {
  const ways = slip.ways.map(({ label, cards, words }) => {
    const slots = cards.map((card) => ({
      ...card,
      dice: card.lying.map((face) => ({ face, defending: slip.defending })),
    }));
    return h(
      "div",
      {},
      h("small", {}, label),
      h("span.unseen", {}, words),
      h("span", { "aria-hidden": true }, smallLine(slots, look)),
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
    slips?.length === 0 && plainSlip(_("No costly turn"), [_("No choice cost enough to mention.")]),
    !parts && plainSlip(_("How the luck fell"), luck),
  ];
}
