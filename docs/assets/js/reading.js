// What the reading pages do: the menu, light and dark, links to rules, search and workings.

import { byId, h } from "./dom.js";
import { followed } from "./follow.js";
import { _ } from "./language.js";
import { SITE } from "./storage.js";

// A rule's link often arrives with the punctuation that followed it.
const anchor = location.hash.match(/^#[\w-]*[a-z\d]/i)?.[0].slice(1);
if (anchor && !document.querySelector(":target") && document.getElementById(anchor)) location.replace(`#${anchor}`);

/** What a link or a search leads to may be folded away, or in a designer's ruling. */
function unfold() {
  const target = document.getElementById(location.hash.slice(1));
  const folded = target?.closest("details:not([open])");
  folded?.setAttribute("open", "");
  if (folded) target?.scrollIntoView();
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
  setTimeout(() => history.replaceState(history.state, "", address));
  try {
    await navigator.clipboard.writeText(address);
  } catch {
    return; // The address bar now holds the link.
  }
  const note = h("span.copied", { role: "status" }, _("Link copied"));
  link.parentElement?.append(note);
  setTimeout(() => note.remove(), 2000);
});

addEventListener("beforeprint", () => {
  const folded = [...document.querySelectorAll("main details:not([open])")];
  const fold = (/** @type {boolean} */ shut) => folded.map((each) => each.toggleAttribute("open", !shut));
  fold(false);
  addEventListener("afterprint", () => fold(true), { once: true });
});

const menu = byId("site-menu");
addEventListener("click", ({ target }) => menu.contains(/** @type {Node} */ (target)) || menu.removeAttribute("open"));
addEventListener("pagehide", () => menu.removeAttribute("open"));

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

function search() {
  // Opened at once, within the tap, or a phone would not raise its keyboard.
  /** @type {HTMLDialogElement} */ (byId("search")).showModal();
  import("./search/box.js").then(({ refresh }) => refresh());
}

byId("search-open").addEventListener("click", search);
byId("search-close").addEventListener("click", () => /** @type {HTMLDialogElement} */ (byId("search")).close());
byId("search").addEventListener("submit", (event) => {
  event.preventDefault();
  import("./search/box.js").then(({ goToFirst }) => goToFirst());
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape") menu.removeAttribute("open");
  if (event.key !== "/" || document.querySelector("dialog[open], input:focus")) return;
  event.preventDefault();
  search();
});

followed.then(async () => document.querySelector("[data-working]") && (await import("./working.js")).offerWorking());
