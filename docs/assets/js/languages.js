// Changing the language, and offering the reader's own. Only a site with several loads this.
import { byId, h } from "./dom.js";
import { language } from "./language.js";
import { chooseLanguage, chosenLanguage, rememberInTab } from "./storage.js";

const links = [.../** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll(".colophon [data-offer]"))];
const base = (/** @type {string} */ code) => code.split("-")[0].toLowerCase();
const chosen = chosenLanguage();
const wanted = [chosen ?? [], navigator.languages]
  .flat()
  .map((code) => links.find((link) => link.lang === code) ?? links.find((link) => base(link.lang) === base(code)))
  .find(Boolean);

const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));

/** The address and the history's state say which game is open. The next page's head takes the state over. @param {HTMLAnchorElement} link */
function carryOver(link) {
  Object.assign(link, { search: location.search, hash: location.hash });
  chooseLanguage(link.lang);
  rememberInTab("carried", JSON.stringify([link.pathname, history.state]));
}

addEventListener("click", ({ target }) => {
  const link = /** @type {HTMLAnchorElement | null} */ (/** @type {Element} */ (target).closest("a[data-offer]"));
  if (link) carryOver(link);
});

const differs = wanted && wanted.lang !== language.code;
if (differs && chosen === wanted.lang && location.hash.includes("=") && visit?.type === "navigate") {
  // A friend's link is in the friend's language, and one comes every turn.
  carryOver(wanted);
  location.replace(wanted.href);
} else if (differs) {
  const link = /** @type {HTMLElement} */ (wanted.cloneNode());
  link.append(wanted.dataset.offer ?? "");
  const click = () => {
    chooseLanguage(language.code);
    byId("language-offer").remove();
  };
  const decline = h("button", { type: "button", "aria-label": wanted.dataset.decline, click }, "×");
  document.body.prepend(h("aside", { id: "language-offer", lang: wanted.lang }, link, decline));
}
