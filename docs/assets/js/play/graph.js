// The review's graph: how the game swung, turn by turn.

import { h, svg } from "../dom.js";
import { _ } from "../language.js";

/** @import { Graph, Slip } from "../messages.js" */

const [WIDTH, HEIGHT, MARGIN, FOOT] = [350, 150, 14, 28];
/** About what a letter of the scale takes. */
const LETTER = 7.5;
const [MOST_NUMBERS, MOST_SPOKEN] = [8, 40];
const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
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

/** @param {string | number} words @param {number} x @param {number} y @param {string} anchor */
function label(words, x, y, anchor) {
  const text = svg("text", { x, y, "text-anchor": anchor });
  text.append(`${words}`);
  return text;
}

/** @param {Graph} graph */
function inWords({ title, lines, spoken }) {
  if (spoken) return `${title}. ${spoken}`;
  const figures = lines.map(
    ({ name, shares }) =>
      `${name}: ${shares
        .slice(-MOST_SPOKEN)
        .map((share) => Math.round(100 * share))
        .join(", ")}`,
  );
  return [_("{title}, out of 100", { title }), ...figures].join(". ");
}

/** @param {Graph} graph @param {Slip[]} slips Each gets a red dot. */
export function drawGraph(graph, slips) {
  const { finding, title, lines, scale, unit, first } = graph;
  const [last, alone] = [lines[0].shares.length - 1, lines.length === 1];
  const left = MARGIN + LETTER * Math.max(unit.length, ...scale.map(([, words]) => words.length));
  const x = (/** @type {number} */ at) => left + ((WIDTH - left - MARGIN) * at) / last;
  const y = (/** @type {number} */ share) => HEIGHT - FOOT - (HEIGHT - FOOT - MARGIN) * share;
  const paths = lines.map(({ shares }) => shares.map((share, at) => `${x(at)},${y(share)}`).join(" "));
  const step = STEPS.find((each) => last / each <= MOST_NUMBERS) ?? last;
  const numbered = lines[0].shares.flatMap((_, at) => (at > 0 && (first + at) % step === 0 ? at : []));
  const axes = [
    ...scale.flatMap(([share, words]) => [
      svg("path", { d: `M${x(0)} ${y(share)}H${x(last)}`, stroke: "#fff5", "stroke-dasharray": "3 4" }),
      label(words, left - 6, y(share) + 4, "end"),
    ]),
    label(unit, left - 6, HEIGHT - 7, "end"),
    ...numbered.map((at) => label(first + at, x(at), HEIGHT - 7, "middle")),
  ];
  const marks = slips.flatMap(({ turn, point = turn, seat }) => {
    if (seat === undefined) return [];
    const middle = { cx: x(Math.min(point, last)), cy: y(lines[alone ? 0 : seat].shares[Math.min(point, last)]) };
    return svg("circle", { ...middle, r: 5, fill: "#b3321e", stroke: "#fff", "stroke-width": 2 });
  });
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": inWords(graph) },
    ...axes,
    ...(alone ? [svg("polygon", { points: `${x(0)},${y(0)} ${paths[0]} ${x(last)},${y(0)}`, fill: "#e2b64b33" })] : []),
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
  const dots = marks.length > 0 && h("span", {}, _("A red dot marks a mistake."));
  return h(
    "figure.graph",
    {},
    h("h3", {}, finding),
    picture,
    h("figcaption", {}, h("span", {}, `${title}.`), !alone && key, dots),
  );
}
