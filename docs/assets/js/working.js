// Opens any figure of a dice-against-card table, to show how it was counted.

import { h, redraw } from "./dom.js";
import { builtVariant, pickedFor, rulesInForce, thisGame } from "./rules-in-force.js";
import { askLate, told } from "./told.js";

/** @typedef {import("./messages.js").Workings} Workings */

const PATIENCE_MS = 300;
const TALLEST_PX = 110;
/** Past this many bars their figures would overlap. */
const MOST_LABELS = 22;
const FATES = [
  ["wins", "win"],
  ["ties", "go to a roll-off"],
  ["loses", "lose"],
];
const dialog = /** @type {HTMLDialogElement} */ (
  h("dialog.sheet", { id: "working", "aria-labelledby": "working-title" })
);

/** @param {import("./messages.js").Chart} chart */
function drawChart({ caption, bars, target, legend: names = FATES.map(([, words]) => words), exact = true }) {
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
      h("b", {}, label === target || at % every === 0 ? label.replace("Joker", "Jk") : "\u00a0"),
    ),
  );
  const totals = FATES.map((_, fate) => bars.reduce((sum, [, ...counts]) => sum + counts[fate], 0));
  const legend = FATES.map(
    ([look], fate) =>
      names[fate] &&
      (totals[fate] > 0 || fate !== 1) &&
      h("span", {}, h(`u.${look}`), exact && h("b", {}, totals[fate].toLocaleString("en")), ` ${names[fate]}`),
  );
  return [
    h("p.fine", {}, `${caption}${target ? "; the target is marked" : ""}`),
    h("div.bars", { role: "img", "aria-label": caption }, columns),
    h("p.legend", {}, legend),
  ];
}

/** A wide table is cut into panels, so a column's place counts those before. @param {HTMLTableCellElement} cell */
function placeOf(cell) {
  const panels = [...(cell.closest("[data-working]")?.querySelectorAll("tbody") ?? [])];
  const row = /** @type {HTMLTableRowElement} */ (cell.parentElement);
  const panel = panels.findIndex((each) => each.contains(cell));
  const before = panels.slice(0, panel).reduce((columns, each) => columns + each.rows[0].cells.length - 1, 0);
  return { row: row.sectionRowIndex, column: before + cell.cellIndex - 1 };
}

/** @param {HTMLTableCellElement} cell @param {() => Promise<Workings>} load */
async function open(cell, load) {
  const { row, column } = placeOf(cell);
  const slow = setTimeout(() => show("Counting…"), PATIENCE_MS);
  const found = await load().catch(() => null);
  clearTimeout(slow);
  const working = found?.cells[found.rows[row]][found.columns[column]];
  show(
    working?.title ?? "The working did not load",
    found && working
      ? [
          h("p", {}, working.words[0]),
          working.chart !== null && drawChart(found.charts[working.chart]),
          working.words.slice(1).map((words) => h("p", {}, words)),
          h("p.sum", {}, working.sum),
        ]
      : h("p", {}, "Are you offline?"),
  );
}

/** @param {string} title @param {import("./dom.js").Child} [body] */
function show(title, body) {
  const heading = h("h2", { id: "working-title" }, title);
  redraw(dialog, h("form", { method: "dialog" }, heading, h("button", {}, "Close")), body);
  if (!dialog.open) dialog.showModal();
}

/** A table is one stop for Tab, and the arrow keys move within it. @param {KeyboardEvent} event */
function walk(event) {
  const cell = /** @type {HTMLTableCellElement} */ (/** @type {HTMLElement} */ (event.target).parentElement);
  const [down, across] =
    { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key] ?? [];
  if (down === undefined) return;
  const { rowIndex } = /** @type {HTMLTableRowElement} */ (cell.parentElement);
  cell.closest("table")?.rows[rowIndex + down]?.cells[cell.cellIndex + across]?.querySelector("button")?.focus();
  event.preventDefault();
}

/** The build has made them, but for a table's own rules. @param {string} table @returns {Promise<Workings>} */
function inForce(table) {
  const game = thisGame();
  if (!pickedFor(game) || builtVariant(game)) return told(game, `working-${table}`);
  return askLate("working", { rules: rulesInForce().rules, table });
}

/** @param {(table: string) => Promise<Workings>} [fetchWorkings] */
export function offerWorking(fetchWorkings = inForce) {
  document.body.append(dialog);
  for (const section of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-working]"))) {
    const load = () => fetchWorkings(section.dataset.working ?? "");
    for (const cell of section.querySelectorAll("td")) {
      const first = cell === cell.closest("tbody")?.querySelector("td");
      const label = `How ${cell.firstChild?.textContent} was counted`;
      const click = () => open(cell, load);
      cell.append(
        h("button.open", { type: "button", "aria-label": label, tabindex: first ? 0 : -1, click, keydown: walk }),
      );
    }
  }
}

dialog.addEventListener("click", ({ target, clientY }) => {
  if (target === dialog && clientY < dialog.getBoundingClientRect().top) dialog.close();
});
