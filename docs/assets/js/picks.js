// What a device stores of its rules: for each game that it plays otherwise, a named variant and its own changes.
import { playAlike } from "./changes.js";

/** @import { Rules } from "./messages.js" */
/** @typedef {import("./messages.js").Offer & { sayings: import("./messages.js").Sayings }} Site */
/**
 * @typedef {object} GamePick
 * @property {string} [variant]
 * @property {Rules} changes They go on top of the variant, or of the edition.
 * @property {string} [title]
 * @property {boolean} [shared] They came from someone else's link or file.
 */
/**
 * @typedef {object} Pick
 * @property {3} format
 * @property {Record<string, GamePick>} games
 * @property {Record<string, GamePick[]>} aside Each game's own and shared rules that are not in force, the latest first.
 * @property {string} [title] Of the rules that were last put to use.
 */

/** @type {Pick} */
export const NO_PICK = { format: 3, games: {}, aside: {} };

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

/** @param {GamePick | undefined} picked */
const contentOf = (picked) => JSON.stringify([picked?.variant, Object.entries(picked?.changes ?? {}).sort()]);

/** @param {Pick} pick @param {string} game @param {GamePick | undefined} unwanted @returns {Pick} */
export function withoutAside(pick, game, unwanted) {
  const { [game]: earlier = [], ...aside } = pick.aside;
  const kept = earlier.filter((each) => contentOf(each) !== contentOf(unwanted));
  return { ...pick, aside: kept.length ? { ...aside, [game]: kept } : aside };
}

/**
 * One choice replaces the last, but own rules are only set aside.
 * @param {Pick} pick @param {string} game @param {GamePick} [picked]
 * @param {boolean} [isEdit] It is the last, changed, which need not be kept too.
 * @returns {Pick}
 */
export function withChoice(pick, game, picked, isEdit = false) {
  const { [game]: last, ...games } = pick.games;
  const setAside = isOwn(last) && !(isEdit && isOwn(picked)) ? [last] : [];
  const aside = { ...pick.aside, [game]: [...setAside, ...(pick.aside[game] ?? [])] };
  return withoutAside({ ...pick, games: picked ? { ...games, [game]: picked } : games, aside }, game, picked);
}

/**
 * Format 2 set aside at most one set of rules a game, and had one title for them all.
 * @param {{ games: Pick["games"], aside: Pick["games"], title?: string }} stored @returns {Pick}
 */
export function fromFormat2({ games, aside, title }) {
  const titled = (/** @type {GamePick} */ each) => (title ? { ...each, title } : each);
  return {
    ...NO_PICK,
    games: Object.fromEntries(Object.entries(games).map(([game, each]) => [game, titled(each)])),
    aside: Object.fromEntries(Object.entries(aside).map(([game, each]) => [game, [titled(each)]])),
    ...(title && { title }),
  };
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
  return fromFormat2({ games: pick.games, aside: {}, title: isTitled ? String(rules.title) : undefined });
}
