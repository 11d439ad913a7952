// The search box: results as you type, and Enter for the first.

import { byId, h, redraw, say } from "../dom.js";
import { fetchOwn } from "../edition.js";
import { pickedFor, site } from "../rules-in-force.js";
import { SITE } from "../storage.js";
import { told } from "../told.js";
import { excerpt, retold, searcher } from "./rank.js";

const MOST_RESULTS = 8;
const dialog = /** @type {HTMLDialogElement} */ (byId("search"));
const field = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
/** @type {Promise<ReturnType<typeof searcher>> | undefined} */
let loading;

/** @param {import("./rank.js").Passage} passage */
function result({ url, where, title, text, game, study, dir, lang }) {
  const place = study && pickedFor(game) ? `${where}, for other rules than yours` : where;
  // Closed first, so that a result on the open page is scrolled to.
  const link = { href: `${new URL(url, SITE)}`, click: () => dialog.close() };
  return h(
    "li",
    {},
    h("a", link, h("small", {}, place), h("b", {}, title), h("span", { dir, lang }, excerpt(text, field.value))),
  );
}

/** The index as it is under the rules in force. */
async function load() {
  /** @type {import("./rank.js").Index} */
  const index = await (await fetchOwn(new URL("assets/search.json", SITE))).json();
  for (const game of Object.keys(site.titles).filter(pickedFor)) {
    /** @type {Pick<import("./rank.js").Index, "passages">} */
    const { passages } = await told(game, "search", () => say("search-status", "Writing out your rules…"));
    index.passages = retold(index.passages, game, passages);
  }
  return searcher(index);
}

export async function refresh() {
  try {
    loading ??= load();
    const found = (await loading)(field.value, document.body.dataset.game ?? "").slice(0, MOST_RESULTS);
    redraw(byId("search-results"), found.map(result));
    const none = field.value.trim() ? "Nothing found. Try another word." : "Ask it as you would at the table.";
    say("search-status", found.length ? "Enter opens the first answer." : none);
  } catch {
    loading = undefined;
    say("search-status", "Search did not load. Are you offline?");
  }
}

export async function goToFirst() {
  await refresh();
  dialog.querySelector("a")?.click();
}

field.addEventListener("input", refresh);
dialog.addEventListener("click", ({ target, clientY }) => {
  if (target === dialog && clientY > dialog.getBoundingClientRect().bottom) dialog.close();
});
