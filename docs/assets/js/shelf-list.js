// The stored games of one kind, to resume or delete.
import { button, h } from "./dom.js";
import { list, remove } from "./shelf.js";

/** The entry whose Delete has been tapped, and awaits a yes. */
let doomed = "";

/**
 * @param {string} kind
 * @param {{ resume: (id: string) => unknown, changed: (deleted?: string) => unknown, current?: string }} on
 */
export function shelfList(kind, { resume, changed, current }) {
  /** @param {string} id @param {string} [deleted] */
  const ask = (id, deleted) => () => {
    doomed = id;
    if (deleted) remove(deleted);
    changed(deleted);
  };
  const rows = list(kind).map(({ id, title, detail, touched }) => {
    if (id === doomed) {
      // Keep takes Delete's place, so that a double tap deletes nothing.
      const yes = button(`really-${id}`, "Delete it", ask("", id), { class: "danger" });
      return h("li", {}, yes, h("span", {}, "For good?"), button(`delete-${id}`, "Keep", ask("")));
    }
    const when = new Date(touched).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const label = [h("b", {}, title), h("small", {}, `${detail} · ${id === current ? "open now" : when}`)];
    return h(
      "li",
      {},
      button(`resume-${id}`, label, () => resume(id), { class: "resume" }),
      button(`delete-${id}`, "Delete", ask(id), { "aria-label": `Delete ${title}, ${detail}` }),
    );
  });
  return rows.length > 0 && h("ul.shelf", {}, rows);
}
