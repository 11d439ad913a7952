// Whose rules apply on this page: the edition's, those picked on this device, or those of an open game.

import { changesIn, playAlike } from "./changes.js";
import { _ } from "./language.js";
import {
  fromFormat1,
  fromFormat2,
  isOwn,
  NO_PICK,
  pickOf,
  rulesOfGame,
  rulesUnder,
  variantOf,
  withChoice,
} from "./picks.js";
import { recallInTab, recallObject, remember, rememberInTab } from "./storage.js";
import { isolated } from "./writing.js";

/** @import { Rules } from "./messages.js" */
/** @import { GamePick } from "./picks.js" */

const KEY = "house-rules";

/** What the build has put in the page. @param {string} id */
const embedded = (id) => JSON.parse(globalThis.document?.getElementById(id)?.textContent ?? "{}");

/** @type {import("./picks.js").Site} */
export const site = { ...embedded("rules-on-offer"), sayings: embedded("sayings") };

export const thisGame = () => document.body.dataset.game ?? "";

/** @type {import("./picks.js").Pick | undefined} In a browser that stores nothing, a choice lasts for this page. */
let unstored;

/** Undefined if it is damaged. @returns {import("./picks.js").Pick | undefined} */
export function storedPick() {
  const isWhole = (/** @type {{ format: number, games: object, aside: object, rules?: Rules }} */ stored) => {
    if (stored.format === 1) return stored.rules?.constructor === Object;
    const picks = [Object.values(stored.games), Object.values(stored.aside)].flat(2);
    return picks.every(({ changes }) => changes.constructor === Object);
  };
  const stored = recallObject(KEY, isWhole, [1, 2, 3]);
  if (stored === null) return NO_PICK;
  if (stored?.format === 1) return fromFormat1(site, stored);
  return stored?.format === 2 ? fromFormat2(stored) : stored;
}

export const pick = () => unstored ?? storedPick() ?? NO_PICK;

/** @param {import("./picks.js").Pick} changed @returns {boolean} Whether it was stored. */
export function storePick(changed) {
  const isEmpty = !Object.keys({ ...changed.games, ...changed.aside }).length;
  const stored = remember(KEY, isEmpty ? null : JSON.stringify(changed));
  unstored = stored ? undefined : changed;
  return stored;
}

/** @param {string} game @param {GamePick} [picked] Without it, the edition's. */
export const choose = (game, picked) => storePick(withChoice(pick(), game, picked));

/** Undefined where the game plays as in this edition. @param {string} game @returns {GamePick | undefined} */
export function pickedFor(game) {
  const picked = pick().games[game];
  const least = picked && pickOf(site, game, rulesOfGame(site, game, picked), picked.variant);
  return least && { ...picked, variant: undefined, ...least };
}

/** The variant in force, if the site has pages for it. @param {string} game */
export function builtVariant(game) {
  const picked = pickedFor(game);
  const variant = variantOf(site, game, picked?.variant);
  return variant?.built && !isOwn(picked) ? variant : undefined;
}

/** A game's own and shared rules on this device: any in force, and then those set aside. @param {string} game */
export function allOwnRules(game) {
  const picked = pickedFor(game);
  return [...(picked && !builtVariant(game) ? [picked] : []), ...(pick().aside[game] ?? [])];
}

/** @param {string} game @returns {GamePick | undefined} */
export const ownRules = (game) => allOwnRules(game)[0];

/** Those among them that play as these do. @param {string} game @param {GamePick} picked */
export function storedLike(game, picked) {
  const rules = rulesOfGame(site, game, picked);
  return allOwnRules(game).find((each) => playAlike(site.sayings, rulesOfGame(site, game, each), rules, game));
}

/** The rules for new games and advice. `brief` leaves out whatever is as in the original, to keep links short. */
export function rulesInForce() {
  const rules = rulesUnder(site, pick());
  const changed = site.sayings.settings.filter(({ key, original }) => rules[key] !== original);
  return { rules, brief: /** @type {Rules} */ (Object.fromEntries(changed.map(({ key }) => [key, rules[key]]))) };
}

/** What to call the rules in force; empty for the edition's. @param {string} game */
export const nameInForce = (game) => nameOf(game, pickedFor(game));

/** Empty for the edition's. @param {string} game @param {GamePick | undefined} picked */
export function nameOf(game, picked) {
  if (!picked) return "";
  const variant = variantOf(site, game, picked.variant);
  if (variant && !isOwn(picked)) return variant.title;
  if (playAlike(site.sayings, rulesOfGame(site, game, picked), {}, game)) return _("The original rules");
  if (picked.title) return isolated(picked.title);
  if (picked.shared || !storedLike(game, picked)) return _("Shared rules");
  return variant ? _("{variant}, with changes", { variant: variant.title }) : _("Your own rules");
}

/** Only those of the page's game, if it has one. @param {{ rules: Rules }} house */
export function changesHere({ rules }) {
  return changesIn(site.sayings, rules, thisGame());
}

/** Whether the page's game is the same under both. @param {Rules} first @param {Rules} second */
export function alikeHere(first, second) {
  return playAlike(site.sayings, first, second, thisGame());
}

const tableKey = () => `rules-at-the-table:${thisGame()}`;

/** Keeps the rules of the game open in this tab, for its rules page. @param {Rules | null} rules Null forgets. */
export function noteRulesAtTheTable(rules) {
  rememberInTab(tableKey(), JSON.stringify(rules));
}

/** @returns {Rules | null} */
export function rulesAtTheTable() {
  return JSON.parse(recallInTab(tableKey()) ?? "null");
}
