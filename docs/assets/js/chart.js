// The chart of how a figure was counted.

import { h } from "./dom.js";
import { _, grouped, pgettext } from "./language.js";

const TALLEST_PX = 110;
/** Past this many bars their figures would overlap. */
const MOST_LABELS = 22;
const FATES = [
  ["wins", pgettext("after a number of cases", "win")],
  ["ties", pgettext("after a number of cases", "go to a roll-off")],
  ["loses", pgettext("after a number of cases", "lose")],
];

/** @param {import("./messages.js").Chart} chart */
export function drawChart({ caption, bars, target, legend: names = FATES.map(([, words]) => words), exact = true }) {
  const heights = bars.map(([, ...counts]) => counts[0] + counts[1] + counts[2]);
  const [tallest, every] = [Math.max(...heights), Math.ceil(bars.length / MOST_LABELS)];
  const columns = bars.map(([label, ...counts], at) =>
    h(
      label === target ? "span.target" : "span",
      {},
      exact && every === 1 && tallest < 100 && heights[at],
      counts.map(
        (count, fate) =>
          count > 0 && h(`u.${FATES[fate][0]}`, { style: `height: ${(TALLEST_PX * count) / tallest}px` }),
      ),
      h("b", {}, label === target || at % every === 0 ? label : "\u00a0"),
    ),
  );
  const totals = FATES.map((_, fate) => bars.reduce((sum, [, ...counts]) => sum + counts[fate], 0));
  const legend = FATES.map(
    ([look], fate) =>
      names[fate] &&
      (totals[fate] > 0 || fate !== 1) &&
      h("span", {}, h(`u.${look}`), exact && h("b", {}, grouped(totals[fate])), ` ${names[fate]}`),
  );
  return [
    h("p.fine", {}, target ? _("{title}; the target is marked", { title: caption }) : caption),
    h("div.bars", { role: "img", "aria-label": caption }, columns),
    h("p.legend", {}, legend),
  ];
}
