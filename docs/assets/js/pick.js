// The short line that names the rules in force, with their changes folded away and one tap back.

import { changesIn } from "./changes.js";
import { button, byId, h, redraw, say } from "./dom.js";
import { _ } from "./language.js";
import { isOwn, NO_PICK, pickOf } from "./picks.js";
import {
  alikeHere,
  choose,
  nameInForce,
  pick,
  pickedFor,
  rulesAtTheTable,
  rulesInForce,
  site,
  storedPick,
  storePick,
  thisGame,
} from "./rules-in-force.js";
import { HOME } from "./storage.js";

const follows = document.body.dataset.followsPick;
const editionLabel = byId("whose-rules").textContent ?? "";
const asBuilt = document.body.dataset.variant ? [] : [...byId("notices").children];

/** @param {() => unknown} change */
const thenReload = (change) => () => {
  change();
  // The picker keeps its form here.
  if (follows === "picker") history.replaceState(null, "");
  location.reload();
};

/** @param {string} game @param {string} name */
function line(game, name) {
  const changes = changesIn(site.sayings, rulesInForce().rules, game).map((change) => h("li", {}, `${change}.`));
  const isClubs = changesIn(site.sayings, site.rules, game).length > 0;
  const more = follows !== "picker" && h("a", { href: `${new URL("house-rules.html", HOME)}` }, _("Change the rules"));
  // Only a variant's name is short enough to leave room for the hint.
  const hint = thisGame() && !isOwn(pickedFor(game)) && h("span", {}, _("Changes"));
  return h(
    "div.in-force",
    { "data-game": game },
    h("details", {}, h("summary", {}, h("b", {}, name), hint), h("ul", {}, changes), more),
    button(
      "drop",
      isClubs ? _("Back to the site’s") : _("Back to original"),
      thenReload(() => choose(game)),
    ),
  );
}

/** A game keeps the rules that it began with, which need not be those in force. */
function openGameNotice() {
  const playing = byId("rules-chooser") && rulesAtTheTable();
  if (!playing || alikeHere(playing, rulesInForce().rules)) return null;
  const show = thenReload(() => choose(thisGame(), pickOf(site, thisGame(), playing)));
  return h(
    "p.in-force.screen-only",
    {},
    _("Your open game has other rules."),
    button("its-rules", _("Show those"), show),
  );
}

function damageNotice() {
  const forget = thenReload(() => storePick(NO_PICK));
  const text = _("The house rules saved on this device are damaged, so this site’s apply.");
  return !storedPick() && h("p.in-force.screen-only", {}, text, button("drop", _("Forget them"), forget));
}

export function showPick() {
  const here = thisGame();
  const isAboutAll = follows === "picker" || follows === "home";
  const picked = Object.keys(site.titles).filter((game) => (!here || game === here) && nameInForce(game));
  const name = (/** @type {string} */ game) =>
    here ? nameInForce(game) : _("{label}: {text}", { label: site.titles[game], text: nameInForce(game) });
  const games = here || isAboutAll ? picked : [];
  const lines = games.map((game) => line(game, name(game)));
  const stillTrue = asBuilt.filter((each) => !games.includes(each.getAttribute("data-game") ?? ""));
  redraw(byId("notices"), stillTrue, lines, openGameNotice(), damageNotice());
  document.body.classList.toggle("under-pick", games.includes(here));
  // Its playing time is the edition's.
  for (const game of games) document.querySelector(`.hero[data-game="${game}"] .facts`)?.remove();
  say("whose-rules", picked.map(name).join(" · ") || editionLabel);
}

// Another tab may change the pick, and Back may restore a page from before it.
const matters = () => JSON.stringify(thisGame() ? [pick().games[thisGame()]] : pick());
let shown = "";
function refresh() {
  if (follows === "table" || follows === "picker") showPick();
  else if (matters() !== shown) location.reload();
}

export function watchPick() {
  shown = matters();
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  addEventListener("storage", ({ key }) => (key === null || key.endsWith(":house-rules")) && refresh());
}
