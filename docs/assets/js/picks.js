// What a device stores of its rules: for each game that it plays otherwise, a named variant and its own changes.
import { playAlike } from "./changes.js";

/** @typedef {import("./messages.js").Rules} Rules */
/** @typedef {import("./messages.js").Offer & { sayings: import("./messages.js").Sayings }} Site */
/** @typedef {{ variant?: string, changes: Rules }} GamePick The changes go on top of the variant, or of the edition. */
/**
 * @typedef {object} Pick
 * @property {2} format
 * @property {Record<string, GamePick>} games
 * @property {Record<string, GamePick>} aside Each game's own rules, while others are in force.
 * @property {string} [title]
 */

/** @type {Pick} */
export const NO_PICK = { format: 2, games: {}, aside: {} };

/** @param {GamePick | undefined} picked */
export const isOwn = (picked) => Object.keys(picked?.changes ?? {}).length > 0;

/** @param {Site} site @param {string} game */
const settingsOf = (site, game) => site.sayings.settings.filter((setting) => setting.game === game);

/** @param {Site} site @param {string} game @param {string | undefined} id */
export const variantOf = (site, game, id) => site.variants.find((each) => each.game === game && each.id === id);

/** Every setting of one game. @param {Site} site @param {string} game @param {GamePick} [picked] @returns {Rules} */
export function rulesOfGame(site, game, picked) {
  const variant = variantOf(site, game, picked?.variant);
  const base = (/** @type {import("./messages.js").Saying} */ { key, original }) =>
    variant ? (variant.brief[key] ?? original) : site.rules[key];
  return Object.fromEntries(settingsOf(site, game).map((each) => [each.key, picked?.changes[each.key] ?? base(each)]));
}

/** @param {Site} site @param {Pick} pick @returns {Rules} */
export function rulesUnder(site, pick) {
  const sections = Object.entries(pick.games).map(([game, picked]) => rulesOfGame(site, game, picked));
  return Object.assign({ ...site.rules }, ...sections, pick.title && { title: pick.title });
}

/**
 * The least that must be stored for a game to be played by these rules; undefined if they are the edition's.
 * @param {Site} site @param {string} game @param {Rules} rules What is left out is as in the original.
 * @param {string} [from] The variant that they began as.
 * @returns {GamePick | undefined}
 */
export function pickOf(site, game, rules, from) {
  const alike = (/** @type {Rules} */ other) => playAlike(site.sayings, rules, other, game);
  if (alike(site.rules)) return undefined;
  const named = site.variants.find((each) => each.game === game && alike(each.brief));
  if (named) return { variant: named.id, changes: {} };
  const base = rulesOfGame(site, game, { variant: from, changes: {} });
  const wanted = settingsOf(site, game).map(({ key, original }) => [key, rules[key] ?? original]);
  const changes = Object.fromEntries(wanted.filter(([key, value]) => value !== base[key]));
  return variantOf(site, game, from) ? { variant: from, changes } : { changes };
}

/** One choice replaces the last, but own rules are only set aside. @param {Pick} pick @param {string} game @param {GamePick} [picked] @returns {Pick} */
export function withChoice(pick, game, picked) {
  const { [game]: last, ...games } = pick.games;
  const { [game]: earlier, ...aside } = pick.aside;
  const own = isOwn(last) ? last : earlier;
  if (picked) games[game] = picked;
  if (own && !isOwn(picked)) aside[game] = own;
  return { ...pick, games, aside };
}

/**
 * Format 1 held every setting of every game. A game that it left as the original was not picked, unless all were:
 * only a choice of the original, at a club's edition, was stored so.
 * @param {Site} site @param {{ rules: Rules }} stored @returns {Pick}
 */
export function fromFormat1(site, { rules }) {
  const all = [...new Set(site.sayings.settings.map(({ game }) => game))];
  const changed = all.filter((game) => !playAlike(site.sayings, rules, {}, game));
  const pick = (changed.length ? changed : all).reduce(
    (soFar, game) => withChoice(soFar, game, pickOf(site, game, rules)),
    NO_PICK,
  );
  const isTitled = ![undefined, site.rules.title, site.original_title].includes(rules.title);
  return isTitled ? { ...pick, title: String(rules.title) } : pick;
}
