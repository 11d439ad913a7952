// What the reading pages do: the menu, light and dark, links to rules, the contents, search and workings.

import { byId, h } from "./dom.js";
import { followed } from "./follow.js";
import { _ } from "./language.js";
import { keepState, leaveFor } from "./page-state.js";
import { SITE } from "./storage.js";

// A rule's link often arrives with the punctuation that followed it.
const anchor = location.hash.match(/^#[\w-]*[a-z\d]/i)?.[0].slice(1);
if (anchor && !document.querySelector(":target") && document.getElementById(anchor)) location.replace(`#${anchor}`);

/** What a link or a search leads to may be folded away, or in a designer's ruling. */
function unfold() {
  const target = document.querySelector(":target") ?? document.getElementById(location.hash.slice(1));
  const folded = [...document.querySelectorAll("details:not([open])")].filter((each) => each.contains(target));
  for (const each of folded) each.setAttribute("open", "");
  if (folded.length) target?.scrollIntoView();
  for (const ruling of document.querySelectorAll(".rule:has(:target) details.unfolds")) ruling.setAttribute("open", "");
}
addEventListener("hashchange", unfold);
addEventListener("load", unfold);
followed.then(unfold);

addEventListener("click", async ({ target }) => {
  const link = /** @type {HTMLAnchorElement | null} */ (/** @type {Element} */ (target).closest("a.rule-link"));
  if (!link) return;
  const address = link.dataset.address ?? link.href;
  // Once the browser has gone to the anchor.
  setTimeout(() => keepState(history.state, address));
  try {
    await navigator.clipboard.writeText(address);
  } catch {
    return; // The address bar now holds the link.
  }
  const note = h("span.copied", { role: "status" }, _("Link copied"));
  link.parentElement?.append(note);
  setTimeout(() => note.remove(), 2000);
});

addEventListener("click", async ({ target }) => {
  if (target instanceof HTMLElement && target.dataset.tableFile) (await import("./table-files.js")).saveTable(target);
});

addEventListener("click", async (event) => {
  const link = /** @type {HTMLAnchorElement | null} */ (/** @type {Element} */ (event.target).closest("a.card-name"));
  if (!link?.closest("[data-part], .excerpt") || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  (await import("./card-sheet.js")).openCard(link);
});

addEventListener("beforeprint", () => {
  const folded = [...document.querySelectorAll("main details:not([open])")];
  const fold = (/** @type {boolean} */ shut) => folded.map((each) => each.toggleAttribute("open", !shut));
  fold(false);
  addEventListener("afterprint", () => fold(true), { once: true });
});

const menu = byId("site-menu");
addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const link = target.closest("a");
  if (!menu.hasAttribute("open")) return;
  // Closing the menu steps back in the history, which would cancel a link that was followed at the same time.
  if (link && !event.defaultPrevented && !event.ctrlKey && !event.metaKey && !link.hasAttribute("download")) {
    event.preventDefault();
    leaveFor(link.href);
  } else if (!menu.contains(target)) menu.removeAttribute("open");
});

byId("scheme").addEventListener("click", () => {
  const dark = getComputedStyle(document.documentElement).colorScheme !== "dark";
  // Going back to the device's own scheme is to follow the device again.
  const isChosen = dark !== matchMedia("(prefers-color-scheme: dark)").matches;
  if (isChosen) document.documentElement.dataset.scheme = dark ? "dark" : "light";
  else delete document.documentElement.dataset.scheme;
  try {
    // Where Material keeps it, so that the manual follows suit.
    const color = { media: "", scheme: dark ? "slate" : "default", primary: "custom", accent: "custom" };
    localStorage.setItem(
      `${SITE.pathname}.__palette`,
      JSON.stringify(isChosen ? { index: Number(dark), color } : null),
    );
  } catch {
    // It then lasts for this page only.
  }
});

// The page opens and closes the box by itself, so that it answers a tap before any script has come.
const search = /** @type {HTMLDialogElement} */ (byId("search"));
const answer = () =>
  import("./search/box.js").then(({ refresh, goToFirst }) => ("entered" in search.dataset ? goToFirst() : refresh()));
byId("search-open").addEventListener("click", answer);
search.addEventListener("submit", answer);
if (search.open) answer();
addEventListener("keydown", (event) => {
  if (event.key === "Escape") menu.removeAttribute("open");
  if (event.key !== "/" || document.querySelector("dialog[open], input:focus")) return;
  event.preventDefault();
  byId("search-open").click();
});

followed.then(async () => document.querySelector("[data-working]") && (await import("./working.js")).offerWorking());

const showContents = followed.then(async () => {
  const contents = /** @type {HTMLElement | null} */ (document.querySelector(".contents"));
  if (!contents) return null;
  const [{ offerContents }, { openInPlace }] = await Promise.all([import("./contents.js"), import("./in-place.js")]);
  openInPlace(contents);
  return offerContents(contents);
});
document.querySelector(".to-contents")?.addEventListener("click", async () => (await showContents)?.());
