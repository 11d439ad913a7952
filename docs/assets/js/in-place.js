// A reference to a rule, a footnote or a term of the glossary opens over the page, so that the reader keeps their place.

import { targetOf } from "./contents.js";
import { h } from "./dom.js";
import { _ } from "./language.js";
import { leaveFor } from "./page-state.js";
import { showSheet } from "./paper-sheet.js";

const HEADINGS = "h2, h3, h4";
const LEFT_AS_IT_IS = `a, ${HEADINGS}, th, dt, code, summary, nav, svg, figure, .plate, .facts, .entries, .odds`;
/** A section shows only its first few parts. */
const MOST_PARTS = 4;

/** @param {string} term */
function patternOf(term) {
  // "Power Points" also explains one Power Point.
  const typed = term.replace(/( \p{L}{3,})s$/u, "$1").replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  // Chinese and Japanese have no spaces round a word.
  return term >= "\u3000" ? `(${typed})` : `(?<![\\p{L}\\p{N}])(${typed})(?:e?s)?(?![\\p{L}\\p{N}])`;
}

/** The first use of each in each rule. @param {Element} text @param {Map<string, string>} anchors By term. */
function markTerms(text, anchors) {
  const terms = [...anchors.keys()].sort((one, other) => other.length - one.length);
  const pattern = new RegExp(terms.map(patternOf).join("|"), "giu");
  const entries = terms.map((term) => entryOf(document.getElementById(anchors.get(term) ?? "")));
  const walker = document.createTreeWalker(text, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(/** @type {Text} */ (walker.currentNode));
  const marked = new Set();
  for (const node of nodes) {
    if (node.parentElement?.closest("h2, h3")) marked.clear();
    if (node.parentElement?.closest(LEFT_AS_IT_IS)) continue;
    const pieces = [];
    let done = 0;
    for (const found of node.data.matchAll(pattern)) {
      const at = found.findIndex((group, number) => number > 0 && group) - 1;
      if (marked.has(at) || entries[at]?.contains(node)) continue;
      marked.add(at);
      pieces.push(node.data.slice(done, found.index), h("a.term", { href: `#${anchors.get(terms[at])}` }, found[0]));
      done = found.index + found[0].length;
    }
    if (done) node.replaceWith(...pieces, node.data.slice(done));
  }
}

/** What an anchor stands for, unless it is a heading over what follows it. @param {Element | null} target */
function entryOf(target) {
  if (target?.matches(HEADINGS))
    return target.parentElement?.matches(".rule, .entries > div") && !target.previousElementSibling
      ? target.parentElement
      : null;
  return target?.closest("li, tr, dl") ?? target?.closest("p") ?? null;
}

/** @param {Element} heading */
function under(heading) {
  const parts = [];
  for (let part = heading.nextElementSibling; part && !part.matches(HEADINGS); part = part.nextElementSibling)
    parts.push(part);
  return heading.matches("h2") ? parts.slice(0, MOST_PARTS) : parts;
}

/** @param {Element} part */
function copyOf(part) {
  const copy = /** @type {Element} */ (part.cloneNode(true));
  for (const each of [copy, ...copy.querySelectorAll("[id]")]) each.removeAttribute("id");
  // Their handlers stay on the page.
  for (const each of copy.querySelectorAll("button, .table-tools")) each.remove();
  return copy;
}

/** @param {HTMLAnchorElement} link @param {Element} target */
function open(link, target) {
  const heading = target.closest(HEADINGS);
  const entry = entryOf(heading ?? target);
  const parts = heading ? under(heading) : [...(entry?.matches("li, tr") ? entry.children : entry ? [entry] : [])];
  const shown = parts.map(copyOf).map((copy) => (copy.matches("td, th") ? h("p", {}, ...copy.childNodes) : copy));
  const lang = (heading ?? target).closest("[lang]")?.getAttribute("lang");
  const click = (/** @type {MouseEvent} */ event) => {
    event.preventDefault();
    leaveFor(link.href);
  };
  showSheet(heading?.textContent?.trim() || link.ariaLabel || link.textContent || "", [
    h("div.text.excerpt", {}, h("div.written", { lang, dir: "auto" }, shown)),
    h("p.actions.fill", {}, h("a.button", { href: link.href, click }, _("Go to it in the rules"))),
  ]);
}

/** @param {HTMLElement} contents */
export function openInPlace(contents) {
  const text = /** @type {Element} */ (contents.closest("[data-part]"));
  const [terms, anchors] = [contents.dataset.terms, contents.dataset.entries].map((each) => JSON.parse(each ?? "[]"));
  if (terms.length)
    markTerms(text, new Map(terms.map((/** @type {string} */ term, /** @type {number} */ at) => [term, anchors[at]])));
  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (
      !link?.matches(":is([data-part], .excerpt) a[href^='#']:not(.rule-link, nav a)") ||
      event.ctrlKey ||
      event.metaKey
    )
      return;
    const target = targetOf(link);
    // A list of links is the designer's own table of contents.
    const isAlone = link.closest("li")?.textContent?.trim() === link.textContent?.trim();
    if (!target || (isAlone && !link.matches(".term, .excerpt a"))) return;
    event.preventDefault();
    open(link, target);
  });
}
