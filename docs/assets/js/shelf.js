// The only code that touches stored games. Each state of a game has a key of its own, named after its log, so a tab
// that is behind cannot write over one that is ahead. A key goes only when a longer log is safely stored, or if asked.

import { _, language } from "./language.js";
import { beginsWith, goesBeyond, markOf, meet, survivors } from "./merge.js";
import { keepState } from "./page-state.js";
import { keysFrom, recall, remember } from "./storage.js";

/** @import { Log } from "./merge.js" */
/**
 * @template Data
 * @typedef {import("./messages.js").Summary & { kind: string, id: string, log: Log, data: Data, language?: string }} Copy
 *   Its summary is in that language, or else in English.
 */
/**
 * @template Data
 * @typedef {Copy<Data> & { key: string, touched: number }} Entry
 */

const FORMAT = 3;
const SHELF = "shelf:";
/** About what a game takes. */
const ROOM_FOR_A_GAME = 4000;
/** @type {Map<string, string>} What the browser refused to store, so that it at least lasts as long as the page. */
const unstored = new Map();
/** @type {boolean | undefined} */
let hadRoom;
let askedToPersist = false;

export const NOT_STORED = _(
  "This browser will not store the game, so a reload would lose it. Share gives a link that keeps it.",
);
export const FORKED = _(
  "This game has gone two ways, since one turn was played twice. Both are kept on this device; choose which to go on with.",
);

/** @template Data @param {string} key @returns {Entry<Data>[]} None if it cannot be read; it is left where it is. */
function read(key) {
  try {
    const { format, revision: _, ...entry } = JSON.parse(unstored.get(key) ?? recall(SHELF + key) ?? "");
    if (!entry.data || !Number.isFinite(entry.touched)) return [];
    // Format 2 had no log. Its id follows its content, in case a page of that edition is still playing on.
    if (format === 2) return [{ ...entry, key, id: `${key}_${markOf(entry.data)}`, log: [] }];
    return format === FORMAT && Array.isArray(entry.log) ? [{ ...entry, key }] : [];
  } catch {
    return [];
  }
}

/** @template Data @param {string} start @returns {Entry<Data>[]} */
function readAll(start) {
  const keys = new Set([...keysFrom(SHELF).map((key) => key.slice(SHELF.length)), ...unstored.keys()]);
  return [...keys].filter((key) => key.startsWith(start)).flatMap((key) => read(key));
}

/** With any that a longer one has yet to replace. @template Data @param {string} id @returns {Entry<Data>[]} */
const statesOf = (id) => /** @type {Entry<Data>[]} */ (readAll(id.split("_")[0])).filter((entry) => entry.id === id);

/** @template {{ touched: number }} Touched @param {Touched[]} entries */
const latestFirst = (entries) => entries.sort((first, second) => second.touched - first.touched);

/** One, unless the game has gone two ways. The latest first. @template Data @param {string} id @returns {Entry<Data>[]} */
export const copiesOf = (id) => latestFirst(survivors(statesOf(id)));

/** The latest first. @template Data @param {string} kind @returns {Entry<Data>[]} */
export function list(kind) {
  const entries = /** @type {Entry<Data>[]} */ (readAll("")).filter((entry) => entry.kind === kind);
  const ids = [...new Set(entries.map(({ id }) => id))];
  return latestFirst(ids.flatMap((id) => survivors(entries.filter((entry) => entry.id === id))));
}

/** The copy that has been played on from this log, if any. @template Data @param {string} id @param {Log} log @returns {Entry<Data> | undefined} */
export const further = (id, log) =>
  /** @type {Entry<Data>[]} */ (copiesOf(id)).find((each) => goesBeyond(each.log, log));

/** @param {{ id: string, log: Log }} copy */
const keyOf = ({ id, log }) => `${id}:${markOf(log)}`;

/** @param {string} key */
function drop(key) {
  unstored.delete(key);
  remember(SHELF + key, null);
}

/** Another way that the same game went stays. @param {{ id: string, log: Log }} copy */
export function remove({ id, log }) {
  for (const each of statesOf(id)) if (beginsWith(log, each.log)) drop(each.key);
}

/** @param {Copy<unknown>} copy @param {number} touched */
function asText({ kind, id, title, detail, finished, log, data, language }, touched) {
  return JSON.stringify({ format: FORMAT, id, kind, touched, title, detail, finished, log, data, language });
}

/**
 * Lets a copy meet those on the shelf.
 * @template Data
 * @param {Copy<Data>} copy
 * @param {number} touched
 * @returns {{ verdict: import("./merge.js").Verdict, entry: Entry<Data>, stored: boolean }} The entry has all its log.
 */
export function keep(copy, touched = Date.now()) {
  /** @type {Entry<Data>[]} */
  const states = statesOf(copy.id);
  const arriving = { ...(language.code !== "en" && { language: language.code }), ...copy, key: keyOf(copy), touched };
  const { verdict, winner } = meet(survivors(states), arriving);
  /** @param {Entry<Data>} entry */
  const outcome = (entry) => ({ verdict, entry, stored: !unstored.has(entry.key) });
  if (winner !== arriving) return outcome(winner);
  const unchanged = states.find((each) => each.key === arriving.key && asText(each, 0) === asText(arriving, 0));
  if (unchanged) return outcome(unchanged);

  const text = asText(arriving, touched);
  hadRoom = remember(SHELF + arriving.key, text);
  if (hadRoom) unstored.delete(arriving.key);
  else unstored.set(arriving.key, text);
  const replaced = states.filter(({ key, log }) => key !== arriving.key && beginsWith(arriving.log, log));
  for (const { key } of replaced) if (hadRoom || unstored.has(key)) drop(key);
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
  return outcome(arriving);
}

/** Whether this browser would store a game. It is tried once a page, since other tabs hear of the trial. */
export function hasRoom() {
  hadRoom ??= remember("room", " ".repeat(ROOM_FOR_A_GAME)) && remember("room", null);
  return hadRoom;
}

/**
 * Ties this tab to an entry, or to none, across a reload and Back.
 * @param {{ id: string, log: Log } | null} entry
 * @param {boolean} leads This is the tab that plays its computers.
 */
export function pin(entry, leads = false) {
  // A key changes with every move, and browsers ration changes to the history. So it is noted only where it matters.
  const key = entry && copiesOf(entry.id).length > 1 ? keyOf(entry) : undefined;
  const state = { shelf: entry?.id ?? null, key, leads };
  keepState(state);
}

export const wasLeading = () => Boolean(history.state?.leads);

/**
 * The entry to open with: this tab's own, or in a new tab the latest if it is unfinished.
 * @template Data
 * @param {string} kind
 * @returns {Entry<Data> | undefined}
 */
export function toResume(kind) {
  /** @type {Entry<Data>[]} */
  const entries = list(kind);
  const { shelf, key } = history.state ?? {};
  if (shelf === undefined) return entries[0]?.finished ? undefined : entries[0];
  return entries.find((each) => each.key === (key ?? shelf)) ?? entries.find(({ id }) => id === shelf);
}

/** Calls back whenever another page may have changed the shelf. @param {() => unknown} check */
export function watch(check) {
  addEventListener("storage", check);
  addEventListener("pageshow", (event) => event.persisted && check());
  document.addEventListener("visibilitychange", () => document.hidden || check());
}
