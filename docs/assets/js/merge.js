// The one rule for copies of a game that meet, from tabs, links or a relay: the longer wins if it begins with the
// shorter. Otherwise both are kept.

/** @typedef {string[]} Log It only ever grows. */
/** @typedef {"new" | "same" | "longer" | "shorter" | "forked"} Verdict On the copy that has just arrived. */

/** How many lines two logs begin with alike. @param {Log} first @param {Log} second */
export function inCommon(first, second) {
  const differs = first.findIndex((line, at) => line !== second[at]);
  return differs < 0 ? first.length : differs;
}

/** @param {Log} log @param {Log} start */
export const beginsWith = (log, start) => inCommon(start, log) === start.length;

/** @param {Log} log @param {Log} start */
export const goesBeyond = (log, start) => log.length > start.length && beginsWith(log, start);

/**
 * @template {{ log: Log }} Copy
 * @param {Copy[]} held
 * @param {Copy} arriving
 * @returns {{ verdict: Verdict, winner: Copy, copies: Copy[] }} The winner has all that arrived.
 */
export function meet(held, arriving) {
  const longer = held.find(({ log }) => goesBeyond(log, arriving.log));
  if (longer) return { verdict: "shorter", winner: longer, copies: held };
  const rivals = held.filter(({ log }) => !beginsWith(arriving.log, log));
  const merged = { winner: arriving, copies: [...rivals, arriving] };
  if (!held.length) return { verdict: "new", ...merged };
  if (rivals.length === held.length) return { verdict: "forked", ...merged };
  const isSame = held.some(({ log }) => beginsWith(log, arriving.log));
  return { verdict: isSame ? "same" : "longer", ...merged };
}

/** Those that are left when all have met. @template {{ log: Log }} Copy @param {Copy[]} copies */
export function survivors(copies) {
  return copies.reduce((held, copy) => meet(held, copy).copies, /** @type {Copy[]} */ ([]));
}

const [MULTIPLIER, PRIME] = [127, 2 ** 45 - 55];

/** A short name that tells apart what differs by accident. It keeps no secret. @param {unknown} data */
export function markOf(data) {
  const text = JSON.stringify(data);
  let mark = 1;
  for (let at = 0; at < text.length; at += 1) mark = (mark * MULTIPLIER + text.charCodeAt(at)) % PRIME;
  return mark.toString(36);
}

export const newId = () => Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
