// The stored games of one kind, to resume or delete.

import { button, h } from "./dom.js";
import { _, language } from "./language.js";
import { list, remove } from "./shelf.js";

/** The key of the entry whose Delete has been tapped, and awaits a yes. */
let doomed = "";

/**
 * @template Data
 * @typedef {import("./shelf.js").Entry<Data>} Entry
 */

/** @typedef {{ title: string, detail: string }} Words */
/** @type {Map<string, Words>} By key, the summaries that were stored in another language, in this page's. */
const reworded = new Map();

/**
 * @template Data
 * @param {Entry<Data>} entry
 * @param {{ summarise: (entry: Entry<Data>) => Promise<Words>, changed: () => unknown }} on
 * @returns {Words}
 */
export function summaryOf(entry, { summarise, changed }) {
  if ((entry.language ?? "en") === language.code) return entry;
  const known = reworded.get(entry.key);
  if (known) return known;
  const meanwhile = { title: _("An earlier game"), detail: _("Saved on this device") };
  reworded.set(entry.key, meanwhile);
  const show = (/** @type {Words} */ words) => reworded.set(entry.key, words) && changed();
  summarise(entry).then(show, () => {});
  return meanwhile;
}

/**
 * @template Data
 * @param {string} kind
 * @param {{ resume: (entry: Entry<Data>) => unknown, summarise: (entry: Entry<Data>) => Promise<Words>, changed: (deleted?: string) => unknown, current?: string }} on
 *   The one that was deleted, and the current one, are given by their keys.
 */
export function shelfList(kind, { resume, summarise, changed, current }) {
  /** @param {string} key @param {Entry<Data>} [deleted] */
  const ask = (key, deleted) => () => {
    doomed = key;
    if (deleted) remove(deleted);
    changed(deleted?.key);
  };
  /** @type {Entry<Data>[]} */
  const entries = list(kind);
  const rows = entries.map((entry) => {
    const [{ id, key, touched }, { title, detail }] = [entry, summaryOf(entry, { summarise, changed })];
    const hasRival = entries.some((other) => other !== entry && other.id === id);
    const name = hasRival ? key : id;
    if (key === doomed) {
      // Keep takes Delete's place, so that a double tap deletes nothing.
      const yes = button(`really-${name}`, _("Delete it"), ask("", entry), { class: "danger" });
      return h(
        "li",
        {},
        yes,
        h("span", {}, _("You cannot get it back.")),
        button(`delete-${name}`, _("Keep"), ask("")),
      );
    }
    const region = navigator.languages.find((code) => code.startsWith(language.code)) ?? language.code;
    const isLikeAnother = entries.some(
      (other) => other !== entry && other.title === entry.title && other.detail === entry.detail,
    );
    const when = new Date(touched).toLocaleString(region, {
      dateStyle: "medium",
      timeStyle: isLikeAnother ? "medium" : "short",
    });
    const label = [
      h("b", {}, title),
      h("small", {}, detail),
      h("small", {}, key === current ? _("This one is open now.") : when),
      hasRival && h("small", {}, _("One of the ways that this game went")),
    ];
    return h(
      "li",
      {},
      button(`resume-${name}`, label, () => resume(entry), { class: "resume" }),
      button(`delete-${name}`, _("Delete"), ask(key), {
        "aria-label": _("Delete {title}, {text}", { title, text: detail }),
      }),
    );
  });
  return rows.length > 0 && h("ul.shelf", {}, rows);
}
