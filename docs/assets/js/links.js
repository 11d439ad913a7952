// Shared links keep their content after the #, which a browser never sends to the server.

import { button, byId, h, redraw } from "./dom.js";
import { _ } from "./language.js";
import { keepState, watchHistory } from "./page-state.js";

const FORMAT = "1";

/** Comes last, so that whatever a chat program adds to a link, or takes from its end, falls on this. */
const END = "end";
/** Lists of cards and dice. With commas for spaces, a + in them can only be a defense die. */
const LISTS = ["enemy", "mine", "gone", "dice"];

/** Also escapes what chat programs take for markup. @param {string} text */
const escaped = (text) =>
  encodeURIComponent(text)
    .replace(/[_*~!'().]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
    .replace(/^(\d+)%2E/, "$1.");

/** @param {[string, string][]} fields */
export function makeLink(fields) {
  const parts = fields.map(
    ([name, text]) => `${name}=${escaped(LISTS.includes(name) ? text.replaceAll(" ", ",") : text)}`,
  );
  return `${location.href.split(/[?#]/)[0]}#v=${FORMAT}&${parts.join("&")}&${END}=1`;
}

/** Whether an address ends in fields, however they have been escaped. @param {string} hash */
export const holdsLink = (hash = location.hash) => /=|^#v%(25)?3D/i.test(hash);

/** Undoes what chat and mail programs do: more escaping, less of it, wrapped lines and trailing marks. @param {string} hash */
export function fieldsOf(hash) {
  let text = hash.slice(1);
  const undone = () => text.replace(/%(25|26|3D|3B)/gi, (code) => decodeURIComponent(code));
  for (let pass = 0; pass < 2 && /^v%(25)?3D/i.test(text); pass += 1) text = undone();
  if (/rules=%257B/i.test(text)) text = text.replaceAll("%25", "%");
  text = text.replace(/&(amp;)+|%0[AD]/gi, (found) => (found[0] === "&" ? "&" : ""));
  const [marked, ...after] = text.split(`&${END}`);
  if (after.length) return new URLSearchParams(marked.replaceAll("+", "%2B"));
  // The first release's links have no such mark, and end with the rules' brace or with a saved game.
  const fields = new URLSearchParams(text);
  const [rules, game] = [fields.get("rules"), fields.get("game")];
  if (rules?.includes("}")) fields.set("rules", rules.slice(0, rules.lastIndexOf("}") + 1));
  if (game) fields.set("game", game.match(/^\d+\.[\w\s-]*/)?.[0] ?? game);
  return fields;
}

/** The fields of the link that opened the page; null if there are none. Throws if it is not of our making. */
export function readLink() {
  if (!holdsLink()) return null;
  const fields = fieldsOf(location.hash);
  if (Number(fields.get("v")) > Number(FORMAT)) throw new Error(_("It needs a newer edition of this site."));
  if (fields.get("v") !== FORMAT) throw new Error(_("Its beginning is missing."));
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
  throw new Error(_("It is damaged or cut short."));
}

export function forgetLink() {
  keepState(history.state, location.pathname + location.search);
}

/** Calls back when a link is opened in this very page, and when Back leaves one. @param {() => unknown} begin */
export function watchLinks(begin) {
  addEventListener("hashchange", () => holdsLink() && begin());
  // An entry that the page has not marked is a link, or a place in the page.
  watchHistory(({ state }) => state && !holdsLink() && begin());
}

/** A link to copy. @param {string} link @param {import("./dom.js").Child} [beside] Another button. */
export function linkBox(link, beside) {
  const field = /** @type {HTMLInputElement} */ (h("input", { readonly: true, value: link, id: "link" }));
  const status = h("span", { role: "status" });
  async function copy() {
    field.select();
    try {
      await navigator.clipboard.writeText(link);
      status.textContent = _("Copied.");
    } catch {
      status.textContent = _("The link is selected: copy it from the box.");
    }
  }
  const actions = h("p.actions", {}, button("copy", _("Copy the link"), copy), beside, status);
  return [h("div.fields", {}, h("label.wide", {}, _("Link"), field)), actions];
}

/** On a page of text. @param {string} link @param {import("./dom.js").Child} above A warning or a choice. */
export function offerLink(link, above = null) {
  const opener = /** @type {HTMLElement} */ (document.activeElement);
  const close = () => {
    redraw(byId("shared"));
    opener.focus();
  };
  redraw(byId("shared"), h("div.panel", {}, above, linkBox(link, button("close-link", _("Close"), close))));
  byId("shared").scrollIntoView({ block: "nearest" });
}
