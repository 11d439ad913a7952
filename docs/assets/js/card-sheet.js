// One card, large, over a page of text.

import { h } from "./dom.js";
import { faceIn, pageOfCards } from "./own-faces.js";
import { leaveFor } from "./page-state.js";
import { showSheet } from "./paper-sheet.js";

/** @param {HTMLElement} card Its entry in the list of cards. */
export function showCard(card) {
  const about = document.importNode(/** @type {HTMLElement} */ (card.querySelector(".about")), true);
  about.hidden = false;
  about.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    leaveFor(link.href);
  });
  showSheet(card.dataset.title ?? "", h("div.opened-card", {}, faceIn(card), about));
}

/** If the list cannot be fetched, the link is simply followed. @param {HTMLAnchorElement} link */
export async function openCard(link) {
  const page = await pageOfCards().catch(() => null);
  const card = page?.getElementById(decodeURIComponent(link.hash.slice(1)));
  if (card) showCard(card);
  else leaveFor(link.href);
}
