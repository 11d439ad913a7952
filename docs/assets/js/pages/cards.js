// The list of a game's own cards: a filter, and a tap to read one.

import { showCard } from "../card-sheet.js";
import { say } from "../dom.js";
import { _, ngettext } from "../language.js";
import { allBy } from "../own-faces.js";
import { keepState } from "../page-state.js";

const form = /** @type {HTMLFormElement | null} */ (document.getElementById("card-filter"));

/** Without capitals or accents. @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replace(/’/g, "'").toLowerCase();

const cards = [...allBy(document, "name").values()].map((entry) => ({
  entry,
  words: plain(entry.querySelector("svg")?.getAttribute("aria-label") ?? ""),
}));

/** @param {HTMLFormElement} fields */
function filter(fields) {
  const asked = new FormData(fields);
  const [words, kind] = [plain(String(asked.get("words"))).split(/\s+/), plain(String(asked.get("kind") ?? ""))];
  let [different, copies] = [0, 0];
  for (const card of cards) {
    const isOfTheKind = !kind || plain(card.entry.dataset.kind ?? "") === kind;
    card.entry.hidden = !isOfTheKind || !words.every((word) => card.words.includes(word));
    if (!card.entry.hidden) [different, copies] = [different + 1, copies + Number(card.entry.dataset.copies)];
  }
  const found = ngettext(
    "One card, {copies} with its copies.",
    "{count} different cards, {copies} with their copies.",
    different,
    { copies },
  );
  const singly = ngettext("One card.", "{count} cards.", different);
  if (different) say("cards-found", copies > different ? found : singly);
  else say("cards-found", _("No card has those words."));
}

function openTheLink() {
  const card = cards.find(({ entry }) => `#${encodeURI(entry.id)}` === location.hash)?.entry;
  if (!card) return;
  // Back then closes the card, and a reload does not open it again.
  keepState(history.state, location.pathname + location.search);
  showCard(card);
}

if (form) {
  for (const [name, value] of history.state?.filter ?? []) {
    /** @type {HTMLInputElement} */ (form.elements.namedItem(name)).value = value;
  }
  form.addEventListener("input", () => {
    filter(form);
    keepState({ filter: [...new FormData(form)] });
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    // A phone's keyboard would cover the cards.
    if (matchMedia("(pointer: coarse)").matches) form.querySelector("input")?.blur();
  });
  filter(form);
}
addEventListener("click", (event) => {
  const card = /** @type {Element} */ (event.target).closest(".card-list a")?.parentElement;
  if (!card || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  showCard(card);
});
addEventListener("hashchange", openTheLink);
openTheLink();
