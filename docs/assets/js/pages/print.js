// The print page starts on the rules in force. For a table's own rules there is no PDF, and the browser prints.

import { byId, h, reason, redraw, upTo } from "../dom.js";
import { _ } from "../language.js";
import { keepState } from "../page-state.js";
import { paperFor } from "../paper-size.js";
import { renderOwnRules } from "../rule-data.js";
import { rulesAddress } from "../rule-links.js";
import { builtVariant, ownRules, pickedFor, site } from "../rules-in-force.js";
import { recall, remember } from "../storage.js";

const CARDS_A_SHEET = 4;
const form = /** @type {HTMLFormElement} */ (byId("wanted"));
const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
const radio = (/** @type {string} */ name, /** @type {string} */ value) =>
  [.../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[type=radio]"))].find(
    (each) => each.name === name && each.value === value,
  );
const chosen = (/** @type {string} */ name) => String(new FormData(form).get(name));
/** All that the browser prints, while it has something. */
const paper = document.body.appendChild(h("div", { id: "paper" }));
let piece = "cards";

/** The card and the page, if a table's own rules are chosen and they have been written. */
const ownPieces = () => (chosen(`rules-${chosen("game")}`) === "own" ? byId(`own-${chosen("game")}`) : null);

async function writeOwn() {
  const [game, preview] = [chosen("game"), ownPieces()];
  const own = ownRules(game);
  if (!own || !preview || preview.querySelector(".card-pair")) return;
  const say = (/** @type {string} */ text) => redraw(preview, h("p", { role: "status" }, text));
  try {
    const files = await renderOwnRules(game, own, () =>
      say(_("Your rules are being written out. That takes a few seconds the first time.")),
    );
    // The build's own templates wrote it, and they escape whatever a user typed.
    preview.innerHTML = String(files["part-print"].html);
    for (const each of form.querySelectorAll(`[data-for-game="${game}"] [data-print]`))
      each.removeAttribute("disabled");
  } catch (error) {
    say(_("Your rules could not be shown. {why}", { why: reason(error) }));
  }
}

function layOut() {
  const made = ownPieces()?.querySelector(piece === "cards" ? ".card-pair" : ".one-page");
  const copies = made ? upTo(piece === "cards" ? CARDS_A_SHEET : 1).map(() => made.cloneNode(true)) : [];
  paper.replaceChildren(...copies);
}

for (const game of Object.keys(site.titles)) {
  if (ownRules(game)) radio(`rules-${game}`, "own")?.parentElement?.removeAttribute("hidden");
  const inFull = form.querySelector(`[data-for-game="${game}"] [data-own-rules]`);
  inFull?.setAttribute("href", `${game}/${rulesAddress(game, ownRules(game))}`);
  if (pickedFor(game)) radio(`rules-${game}`, builtVariant(game)?.id ?? "own")?.click();
}
radio("game", new URLSearchParams(location.search).get("game") ?? "")?.click();
// Back from a PDF finds the page as it was left.
for (const [name, value] of history.state?.wanted ?? [])
  if (radio(name, value)?.closest(":not([hidden]) > input")) radio(name, value)?.click();
field("paper").value = ["a4", "letter"].find((each) => each === recall("paper")) ?? paperFor(navigator.language);

form.addEventListener("change", ({ target }) => {
  if (target === field("paper")) remember("paper", chosen("paper"));
  keepState({ wanted: [...new FormData(form)] });
  writeOwn();
});
form.addEventListener("click", ({ target }) => {
  const tapped = /** @type {HTMLElement} */ (target);
  const asked = /** @type {HTMLElement | null} */ (tapped.closest("[data-print]"))?.dataset.print;
  if (!asked) return;
  piece = asked;
  layOut();
  print();
});
addEventListener("beforeprint", layOut);
writeOwn();
