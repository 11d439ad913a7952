// What this device remembers. Storage may be full or blocked, and nothing here throws.

export const SITE = new URL("../../", import.meta.url);
/** Where the pages in this one's language are. Every language shares what is stored. */
export const HOME = new URL(globalThis.document?.documentElement.dataset.folder ?? "", SITE);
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
 * A stored object of a known format. Anything else is set aside, so that it is not overwritten, and gives undefined.
 * @param {string} key
 * @param {(stored: any) => unknown} isWhole
 * @param {number[]} formats
 * @returns {any} Null when nothing is stored.
 */
export function recallObject(key, isWhole, formats = [1]) {
  const text = recall(key);
  if (text === null) return null;
  try {
    const stored = JSON.parse(text);
    if (formats.includes(stored.format) && isWhole(stored)) return stored;
  } catch {
    // Falls through to the same treatment as a wrong shape.
  }
  remember(`${key}:damaged`, text);
  return undefined;
}

/** @returns {string | undefined} The code of the language that the player chose, if they have. */
export const chosenLanguage = () => recallObject("language", ({ code }) => typeof code === "string")?.code;

/** @param {string} code */
export const chooseLanguage = (code) => remember("language", JSON.stringify({ format: 1, code }));

/** @param {string} key */
export function recallInTab(key) {
  try {
    return sessionStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Until this tab is closed. @param {string} key @param {string} text */
export function rememberInTab(key, text) {
  try {
    sessionStorage.setItem(PREFIX + key, text);
  } catch {
    // What is kept this way is only a courtesy.
  }
}
