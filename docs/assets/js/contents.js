// A rulebook's contents. They follow the reader down the page, and on a narrow screen they open in a sheet.

import { h } from "./dom.js";
import { _ } from "./language.js";
import { leaveFor } from "./page-state.js";
import { showSheet } from "./paper-sheet.js";

/** A heading this far down the screen, or higher, has begun. */
const READING_LINE = 0.25;

/** @param {HTMLAnchorElement} link */
export const targetOf = (link) => document.getElementById(decodeURIComponent(link.hash.slice(1)));

/** @param {Element} list @param {Element} scrolled */
function bringIntoView(list, scrolled) {
  const [link, frame] = [
    list.querySelector("[aria-current]")?.getBoundingClientRect(),
    scrolled.getBoundingClientRect(),
  ];
  if (link && (link.top < frame.top || link.bottom > Math.min(frame.bottom, innerHeight)))
    scrolled.scrollTop += link.top - frame.top - frame.height / 3;
}

/** @param {HTMLElement} contents */
export function offerContents(contents) {
  const list = /** @type {HTMLElement} */ (contents.firstElementChild);
  const links = [...list.querySelectorAll("a")];
  const headings = links.map(targetOf);

  function markPlace() {
    const at = headings.findLastIndex((each) => each && each.getBoundingClientRect().top < innerHeight * READING_LINE);
    if (links[at]?.ariaCurrent) return;
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    links[at]?.setAttribute("aria-current", "location");
    bringIntoView(list, list);
  }
  addEventListener("scroll", markPlace, { passive: true });
  markPlace();

  return function open() {
    const copy = /** @type {HTMLElement} */ (list.cloneNode(true));
    const click = (/** @type {MouseEvent} */ event) => {
      const link = /** @type {Element} */ (event.target).closest("a");
      if (!link || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      leaveFor(link.href);
    };
    const kind = contents.classList.contains("long") ? "nav.in-sheet.long" : "nav.in-sheet";
    showSheet(_("Contents"), h(kind, { click, dir: contents.dir || null, "aria-label": _("Contents") }, copy));
    bringIntoView(copy, /** @type {Element} */ (copy.closest("dialog")));
  };
}
