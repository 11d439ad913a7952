// A link to a rule carries the rules that it was read under, before its #, so that the anchor works without a script.

import { _ } from "./language.js";
import { isOwn, pickOf, rulesOfGame, variantOf } from "./picks.js";
import { site } from "./rules-in-force.js";

/** @import { GamePick } from "./picks.js" */

const FORMAT = "1";

/** @param {string} game */
const settingsOf = (game) => site.sayings.settings.filter((setting) => setting.game === game);
/** Without its game. @param {string} key */
const shortName = (key) => key.slice(key.indexOf(".") + 1);

/** Of a game's rules page under those rules, from its folder. @param {string} game @param {GamePick} [picked] Without it, the edition's. */
export function rulesAddress(game, picked) {
  if (!settingsOf(game).length) return "rules.html";
  if (!isOwn(picked) && variantOf(site, game, picked?.variant)?.built) return `${picked?.variant}.html`;
  const rules = rulesOfGame(site, game, picked);
  const changed = picked ? settingsOf(game).filter(({ key, original }) => rules[key] !== original) : [];
  const fields = changed.map(({ key }) => [shortName(key), String(rules[key])]);
  // `rules` comes last, so a link that was cut short is not taken for other rules.
  return `rules.html?${new URLSearchParams([["v", FORMAT], ...fields, ["rules", picked ? "own" : "site"]])}`;
}

/** Undefined if this page's address names none. Throws if it is damaged. @param {string} game @returns {{ picked?: GamePick } | undefined} */
export function rulesInAddress(game) {
  const fields = new URLSearchParams(location.search.replace(/&(amp;)+/g, "&"));
  if (!fields.has("v")) return undefined;
  if (Number(fields.get("v")) > Number(FORMAT)) throw new Error(_("It needs a newer edition of this site."));
  if (fields.get("rules") === "site") return {};
  if (fields.get("rules") !== "own") throw new Error(_("It is damaged or cut short."));
  const rules = settingsOf(game).map(({ key, original }) => {
    const value = fields.get(shortName(key)) ?? original;
    return [key, typeof original === "number" && /^\d+$/.test(`${value}`) ? Number(value) : value];
  });
  return { picked: pickOf(site, game, Object.fromEntries(rules)) };
}
