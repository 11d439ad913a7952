// What a table says to a screen reader. It is outside the table, which is marked busy while there is most to tell.
import { byId, h } from "../dom.js";

/** Long enough for a reader to have queued the words. After that they would only clutter the page. */
const KEPT_MS = 7000;
const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
/** @type {string[]} */
let held = [];
/** @type {string[]} */
let standing = [];

/** Says each once, after whatever is being said. @param {string[]} news */
export function announce(news) {
  held.push(...news);
  // An open sheet silences the rest of the page.
  if (sheet.open) return;
  const lines = held.map((text) => h("p", {}, text));
  held = [];
  byId("table-voice").append(...lines);
  if (lines.length) setTimeout(() => lines.map((line) => line.remove()), KEPT_MS);
}

/** How things stand. Only what was not so already is said. @param {(string | undefined)[]} texts */
export function announceChanges(texts) {
  const now = texts.flatMap((text) => text || []);
  const fresh = now.filter((text) => !standing.includes(text));
  // What has come and gone under a sheet is no news.
  held = held.filter((text) => now.includes(text) || !standing.includes(text));
  standing = now;
  announce(fresh);
}

sheet.addEventListener("close", () => announce([]));
