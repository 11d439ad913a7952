// A sheet of paper over the table: the menu, the log, a keypad, a link to share.

import { button, byId, h, redraw, say } from "../dom.js";
import { _ } from "../language.js";
import { focusOn } from "./board.js";
import { changeControls } from "./places.js";
import { isPressing, stageChanged, whenReleased } from "./taps.js";

/** @import { Child } from "../dom.js" */

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
/** @type {(() => Child) | null} */
let content = null;
/** @type {string | undefined} */
let opener;
let outdated = false;

/**
 * @param {string} title
 * @param {() => Child} draw Is called again whenever the table changes.
 * @param {string} closing The label of the button that closes it.
 */
export function openSheet(title, draw, closing = _("Done")) {
  if (!sheet.open) opener = /** @type {HTMLElement} */ (document.activeElement).dataset.key;
  content = draw;
  say("sheet-title", title);
  say("sheet-close", closing);
  say("sheet-problem", "");
  byId("sheet-site").hidden = true;
  changeControls(() => {
    redraw(byId("sheet-body"), draw());
    if (!sheet.open) sheet.showModal();
    sheet.scrollTop = 0;
  });
  if (!byId("sheet-body").contains(document.activeElement) || document.activeElement === byId("sheet-body")) {
    byId("sheet-close").focus();
  }
  stageChanged();
}

export function closeSheet() {
  if (!sheet.open) return;
  changeControls(() => sheet.close());
  stageChanged();
}

/** @param {string} [problem] The strip is hidden under the sheet, so its alarm is repeated here. */
export function refreshSheet(problem) {
  if (!sheet.open || !content) return;
  if (problem !== undefined) say("sheet-problem", problem);
  outdated = isPressing() || Boolean(document.activeElement?.matches("#sheet input[type=text]"));
  if (!outdated) changeControls(() => redraw(byId("sheet-body"), content?.()));
}

/** @param {() => Child} items The page's own; the site's links and notices follow them. */
export function setMenu(items) {
  byId("table-menu").onclick = () => {
    openSheet(_("Menu"), () => h("div.menu", {}, items()));
    byId("sheet-site").hidden = false;
  };
}

/** @param {string} key @param {string} label @param {() => unknown} act May open another sheet. */
export function menuItem(key, label, act) {
  return button(key, label, () => {
    const menu = content;
    act();
    if (content === menu) closeSheet();
  });
}

byId("sheet-site").prepend(byId("page-notes"));
byId("sheet-close").addEventListener("click", closeSheet);
sheet.addEventListener("click", (event) => event.target === sheet && closeSheet());
sheet.addEventListener("close", () => {
  if (sheet.open) return;
  redraw(byId("sheet-body"));
  focusOn(opener);
});
whenReleased(() => outdated && refreshSheet());
