// When a table comes to a new stage, takes the focus to what there is to do, and the view to what there is to see.
import { byId, moveFocus } from "../dom.js";

/** @param {string[]} selectors @returns {HTMLElement | undefined} The first that is on the table. */
export function firstOf(...selectors) {
  const found = selectors.map((selector) => /** @type {HTMLElement | null} */ (byId("table").querySelector(selector)));
  return found.find(Boolean) ?? undefined;
}

/** Away from a control that has done its work, but not from one that the player has gone to for its own sake. */
export function leadFocus() {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const isSpent = focused.matches("#table-title, #table :is(.dock [aria-disabled], .facing .spot:not([data-next]))");
  const next = isSpent && firstOf(".marked[data-next]", "[data-next]", ".dock .main");
  if (next) moveFocus(next, focused.dataset.key);
}

/** Only under large type or strong zoom does the table scroll as a whole. @param {boolean} isBusy */
export function leadView(isBusy) {
  if (document.documentElement.scrollHeight <= innerHeight + 1) return;
  if (firstOf(".felt-page > h2")) return scrollTo(0, 0);
  const toSee = isBusy
    ? firstOf(".facing > .cards :is(.falls, .holds, .tie)", ".tray.battle")
    : firstOf(".tray:has(.answer, [data-next])", ".marked[data-next]", "[data-next]");
  if (toSee) toSee.scrollIntoView();
  else if (!isBusy) firstOf(".dock")?.scrollIntoView({ block: "nearest" });
}
