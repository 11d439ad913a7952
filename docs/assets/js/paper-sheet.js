// The sheet that rises over a page of text.

import { h, redraw } from "./dom.js";
import { _ } from "./language.js";

const dialog = /** @type {HTMLDialogElement} */ (
  h("dialog.sheet", { id: "working", "aria-labelledby": "working-title" })
);

/** @param {string} title @param {import("./dom.js").Child} [body] */
export function showSheet(title, body) {
  const heading = h("h2", { id: "working-title", dir: "auto" }, title);
  redraw(dialog, h("form", { method: "dialog" }, heading, h("button", {}, _("Close"))), body);
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

document.body.append(dialog);
dialog.addEventListener("click", ({ target, clientY }) => {
  if (target === dialog && clientY < dialog.getBoundingClientRect().top) dialog.close();
});
