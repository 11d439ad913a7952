// Shared links keep their content after the #, which a browser never sends to the server.
import { button, byId, h, redraw } from "./dom.js";

const FORMAT = "1";

/** @param {[string, string][]} fields */
export function makeLink(fields) {
  return `${location.href.split("#")[0]}#${new URLSearchParams([["v", FORMAT], ...fields])}`;
}

/** The fields of the link that opened the page; null if there are none. Throws if it is not of our making. */
export function readLink() {
  if (!location.hash.includes("=")) return null;
  const fields = new URLSearchParams(location.hash.slice(1));
  if (Number(fields.get("v")) > Number(FORMAT)) throw new Error("It needs a newer edition of this site.");
  if (fields.get("v") !== FORMAT) throw new Error("Its beginning is missing.");
  return fields;
}

/** Rules come last in a link, so a link that was cut short fails here. @param {URLSearchParams} fields @returns {import("./messages.js").Rules} */
export function linkedRules(fields) {
  try {
    const rules = JSON.parse(fields.get("rules") ?? "");
    if (rules.constructor === Object) return rules;
  } catch {
    // Reported below.
  }
  throw new Error("It is damaged or cut short.");
}

export function forgetLink() {
  history.replaceState(history.state, "", location.pathname + location.search);
}

/** A link to copy. @param {string} link @param {import("./dom.js").Child} [beside] Another button. */
export function linkBox(link, beside) {
  const field = /** @type {HTMLInputElement} */ (h("input", { readonly: true, value: link, id: "link" }));
  const status = h("span", { role: "status" });
  async function copy() {
    field.select();
    try {
      await navigator.clipboard.writeText(link);
      status.textContent = "Copied.";
    } catch {
      status.textContent = "The link is selected: copy it from the box.";
    }
  }
  const actions = h("p.actions", {}, button("copy", "Copy the link", copy), beside, status);
  return [h("div.fields", {}, h("label.wide", {}, "Link", field)), actions];
}

/** On a page of text. @param {string} link @param {import("./dom.js").Child} above A warning or a choice. */
export function offerLink(link, above = null) {
  const opener = /** @type {HTMLElement} */ (document.activeElement);
  const close = () => {
    redraw(byId("shared"));
    opener.focus();
  };
  redraw(byId("shared"), h("div.panel", {}, above, linkBox(link, button("close-link", "Close", close))));
  byId("shared").scrollIntoView({ block: "nearest" });
}
