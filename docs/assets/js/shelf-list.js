// The stored games of one kind, to resume or delete.
import { button, h } from "./dom.js";
import { list, remove } from "./shelf.js";

/** The key of the entry whose Delete has been tapped, and awaits a yes. */
let doomed = "";

/**
 * @template Data
 * @typedef {import("./shelf.js").Entry<Data>} Entry
 */

/**
 * @template Data
 * @param {string} kind
 * @param {{ resume: (entry: Entry<Data>) => unknown, changed: (deleted?: string) => unknown, current?: string }} on
 *   The one that was deleted, and the current one, are given by their keys.
 */
export function shelfList(kind, { resume, changed, current }) {
  /** @param {string} key @param {Entry<Data>} [deleted] */
  const ask = (key, deleted) => () => {
    doomed = key;
    if (deleted) remove(deleted);
    changed(deleted?.key);
  };
  /** @type {Entry<Data>[]} */
  const entries = list(kind);
  const rows = entries.map((entry) => {
    const { id, key, title, detail, touched } = entry;
    const hasRival = entries.some((other) => other !== entry && other.id === id);
    const name = hasRival ? key : id;
    if (key === doomed) {
      // Keep takes Delete's place, so that a double tap deletes nothing.
      const yes = button(`really-${name}`, "Delete it", ask("", entry), { class: "danger" });
      return h("li", {}, yes, h("span", {}, "For good?"), button(`delete-${name}`, "Keep", ask("")));
    }
    const when = new Date(touched).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const label = [
      h("b", {}, title),
      h("small", {}, `${detail} · ${key === current ? "open now" : when}`),
      hasRival && h("small", {}, "One of the ways that this game went"),
    ];
    return h(
      "li",
      {},
      button(`resume-${name}`, label, () => resume(entry), { class: "resume" }),
      button(`delete-${name}`, "Delete", ask(key), { "aria-label": `Delete ${title}, ${detail}` }),
    );
  });
  return rows.length > 0 && h("ul.shelf", {}, rows);
}
