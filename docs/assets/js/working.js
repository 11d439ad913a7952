// Opens any figure of a dice-against-card table, to show how it was counted.

import { drawChart } from "./chart.js";
import { h } from "./dom.js";
import { _ } from "./language.js";
import { showSheet } from "./paper-sheet.js";
import { askLate, ruleData } from "./rule-data.js";
import { builtVariant, pickedFor, rulesInForce, thisGame } from "./rules-in-force.js";

/** @import { Workings } from "./messages.js" */

const PATIENCE_MS = 300;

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
  const slow = setTimeout(() => showSheet(_("Counting…")), PATIENCE_MS);
  const found = await load().catch(() => null);
  clearTimeout(slow);
  const working = found?.cells[found.rows[row]][found.columns[column]];
  showSheet(
    working?.title ?? _("The working did not load"),
    found && working
      ? [
          h("p", { dir: "auto" }, working.words[0]),
          working.chart !== null && drawChart(found.charts[working.chart]),
          working.words.slice(1).map((words) => h("p", {}, words)),
          h("p.sum", {}, working.sum),
        ]
      : h("p", {}, _("Are you offline?")),
  );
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
  if (!pickedFor(game) || builtVariant(game)) return ruleData(game, `working-${table}`);
  return askLate("working", { rules: rulesInForce().rules, table });
}

/** @param {(table: string) => Promise<Workings>} [fetchWorkings] */
export function offerWorking(fetchWorkings = inForce) {
  for (const section of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-working]"))) {
    const load = () => fetchWorkings(section.dataset.working ?? "");
    for (const cell of section.querySelectorAll("td")) {
      const first = cell === cell.closest("tbody")?.querySelector("td");
      const label = _("How {figure} was counted", { figure: cell.firstChild?.textContent });
      const click = () => open(cell, load);
      cell.append(
        h("button.open", { type: "button", "aria-label": label, tabindex: first ? 0 : -1, click, keydown: walk }),
      );
    }
  }
}
