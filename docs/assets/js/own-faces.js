// A game's own cards and dice. Its page of cards has each face once, and the rules and the table take them from there.

import { fetchOwn } from "./edition.js";

/** @type {Promise<Document> | undefined} */
let loading;

export function pageOfCards() {
  // The build's own templates wrote it, and they escape whatever a designer typed.
  loading ??= fetchOwn("cards.html")
    .then((response) => response.text())
    .then((html) => new DOMParser().parseFromString(html, "text/html"));
  loading.catch(() => {
    loading = undefined;
  });
  return loading;
}

/** @param {ParentNode} page @param {"name" | "face" | "back"} key @returns {Map<string, HTMLElement>} */
export function allBy(page, key) {
  const found = /** @type {HTMLElement[]} */ ([...page.querySelectorAll(`main [data-${key}]`)]);
  return new Map(found.map((each) => [each.dataset[key] ?? "", each]));
}

/** A copy of the picture in it. @param {Element} holder */
export const faceIn = (holder) => document.importNode(/** @type {Element} */ (holder.querySelector("svg")), true);
