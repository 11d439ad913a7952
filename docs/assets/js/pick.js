// The short line that names the rules in force, with their changes folded away and one tap back.

import { changesIn } from "./changes.js";
import { button, byId, h, redraw, say } from "./dom.js";
import { _ } from "./language.js";
import { keepState } from "./page-state.js";
import { isOwn, NO_PICK, pickOf, rulesOfGame, withoutAside } from "./picks.js";
import { rulesAddress } from "./rule-links.js";
import {
  alikeHere,
  choose,
  nameInForce,
  nameOf,
  pick,
  pickedFor,
  rulesAtTheTable,
  rulesInForce,
  site,
  storedLike,
  storedPick,
  storePick,
  thisGame,
} from "./rules-in-force.js";
import { named, pickRead, problem, readsRulesInForce } from "./rules-read.js";
import { HOME } from "./storage.js";

const follows = document.body.dataset.followsPick;
const editionLabel = byId("whose-rules").textContent ?? "";
const asBuilt = document.body.dataset.variant ? [] : [...byId("notices").children];

/** @param {() => unknown} change */
const thenReload = (change) => () => {
  change();
  // The picker keeps its form here.
  if (follows === "picker") keepState(null);
  // The address named other rules than are now wanted.
  if (named && !readsRulesInForce()) location.replace(`rules.html${location.hash}`);
  else location.reload();
};

/** @param {string} game */
const editionsName = (game) =>
  changesIn(site.sayings, site.rules, game).length ? _("This site’s rules") : _("The original rules");

/** In place of the line, on a page that shows other rules than those in force. @param {string} game */
function onlyReading(game) {
  const picked = pickRead();
  const changes = changesIn(site.sayings, rulesOfGame(site, game, picked), game);
  const stored = picked && storedLike(game, picked);
  const use = () => choose(game, stored ?? (isOwn(picked) && picked ? { ...picked, shared: true } : picked));
  const forget = thenReload(() => storePick(withoutAside(pick(), game, stored)));
  const summary = h("summary", {}, h("b", {}, nameOf(game, picked) || editionsName(game)));
  const details = [
    h("ul", {}, changes.length ? changes.map((change) => h("li", {}, `${change}.`)) : h("li", {}, _("No house rules"))),
    stored && button("forget", _("Forget them"), forget),
  ];
  return h(
    "div.in-force.only-read",
    { "data-game": game },
    h("details", {}, summary, details),
    button("use", _("Use these rules"), thenReload(use)),
    h(
      "p.screen-only",
      {},
      _("You are only reading these. In use here: {rules}.", { rules: nameInForce(game) || editionsName(game) }),
    ),
  );
}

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
  if (!playing || alikeHere(playing, rulesOfGame(site, thisGame(), pickRead()))) return null;
  const show = () => location.replace(rulesAddress(thisGame(), pickOf(site, thisGame(), playing)) + location.hash);
  return h(
    "p.in-force.screen-only",
    {},
    _("Your open game has other rules."),
    button("its-rules", _("Show those"), show),
  );
}

function linkNotice() {
  const text = _("The rules in this link cannot be read, so yours are shown. {why}", { why: problem });
  return problem && h("p.in-force.unread-link.screen-only", {}, text);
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
  const isOthers = Boolean(named) && !readsRulesInForce();
  const games = isOthers ? [here] : here || isAboutAll ? picked : [];
  const lines = games.map((game) => (isOthers ? onlyReading(game) : line(game, name(game))));
  const stillTrue = asBuilt.filter((each) => !games.includes(each.getAttribute("data-game") ?? ""));
  redraw(byId("notices"), stillTrue, lines, linkNotice(), openGameNotice(), damageNotice());
  document.body.classList.toggle("under-pick", Boolean(here && pickRead()));
  // Its playing time is the edition's.
  for (const game of games) document.querySelector(`.hero[data-game="${game}"] .facts`)?.remove();
  say("whose-rules", (isOthers ? nameOf(here, pickRead()) : picked.map(name).join(" · ")) || editionLabel);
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
