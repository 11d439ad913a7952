// What this device remembers. Storage may be full or blocked, and nothing here throws.

export const SITE = new URL("../../", import.meta.url);
// Two editions on one host keep separate games.
const PREFIX = `fieldmanual:${SITE.pathname}:`;

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string | null} text Null forgets. @returns {boolean} Whether it worked. */
export function remember(key, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** The keys that begin in a given way. @param {string} start */
export function keysFrom(start) {
  try {
    const found = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return found.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/**
 * A stored object of format 1. Anything else is set aside, so that it is not overwritten, and gives undefined.
 * @param {string} key
 * @param {(stored: any) => unknown} isWhole
 * @returns {any} Null when nothing is stored.
 */
export function recallObject(key, isWhole) {
  const text = recall(key);
  if (text === null) return null;
  try {
    const stored = JSON.parse(text);
    if (stored.format === 1 && isWhole(stored)) return stored;
  } catch {
    // Falls through to the same treatment as a wrong shape.
  }
  remember(`${key}:damaged`, text);
  return undefined;
}

/** @typedef {import("./messages.js").RulesData & Partial<Pick<import("./messages.js").PickedRules, "quick" | "said">>} InForce */

/** House rules picked on this device, if any; undefined if they are damaged. @returns {InForce | null | undefined} */
export function pickedRules() {
  return recallObject("house-rules", (stored) => stored.rules && stored.keypad.ranks && stored.changes.length >= 0);
}

/** The rules for new games and advice: those picked here, or else the edition's. @returns {InForce} */
export function rulesInForce() {
  return pickedRules() ?? editionRules();
}

/** @returns {InForce} */
export function editionRules() {
  return JSON.parse(document.getElementById("edition")?.textContent ?? "{}");
}

/** Only those of the page's game, if it has one. @param {import("./messages.js").RulesData} rules */
export function changesHere({ changes, by_game }) {
  const { game } = document.body.dataset;
  return game && by_game ? (by_game[game] ?? []) : changes;
}

/** The house rules of the game open in this tab, for its rules page. @param {string[] | null} [changes] Null forgets. */
export function rulesAtTheTable(changes) {
  const key = `${PREFIX}at-the-table:${document.body.dataset.game}`;
  try {
    if (changes !== undefined) sessionStorage.setItem(key, JSON.stringify(changes));
    return /** @type {string[] | null} */ (JSON.parse(sessionStorage.getItem(key) ?? "null"));
  } catch {
    return null;
  }
}
