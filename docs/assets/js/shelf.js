// The only code that touches stored games. Each has its own key, and nothing is ever removed unasked.
import { houseInForce } from "./advisor/keypad.js";
import { keysFrom, recall, recallObject, remember } from "./storage.js";

/** @typedef {import("./messages.js").Summary} Summary */
/**
 * @template Data
 * @typedef {Summary & { format: number, id: string, kind: string, revision: number, touched: number, data: Data }} Entry
 */

const FORMAT = 2;
const KEY = "shelf:";
/** Begins the id of a game brought over from storage format 1, which kept no summary. */
const EARLIER = "earlier-";
/** @type {Map<string, string>} What the browser refused to store, so that it at least lasts as long as the page. */
const unstored = new Map();
let askedToPersist = false;

export const NOT_STORED =
  "This browser will not store the game, so a reload would lose it. Share gives a link that keeps it.";

/** @param {string} id */
const textOf = (id) => unstored.get(id) ?? recall(KEY + id);

/** @template Data @param {string | null} text @returns {Entry<Data> | null} */
function parse(text) {
  try {
    const entry = JSON.parse(text ?? "");
    const whole = entry.format === FORMAT && entry.data && Number.isFinite(entry.revision + entry.touched);
    return whole ? entry : null;
  } catch {
    return null;
  }
}

/** @param {Entry<unknown>} entry @returns {boolean} Whether the browser took it. */
function put(entry) {
  const text = JSON.stringify(entry);
  const stored = remember(KEY + entry.id, text);
  if (stored) unstored.delete(entry.id);
  else unstored.set(entry.id, text);
  return stored;
}

/** The latest first. One that cannot be read is left where it is. @template Data @param {string} kind @returns {Entry<Data>[]} */
export function list(kind) {
  const ids = new Set([...keysFrom(KEY).map((key) => key.slice(KEY.length)), ...unstored.keys()]);
  const entries = [...ids].flatMap((id) => /** @type {Entry<Data> | null} */ (parse(textOf(id))) ?? []);
  return entries.filter((entry) => entry.kind === kind).sort((first, second) => second.touched - first.touched);
}

/** @param {string} id */
export function remove(id) {
  unstored.delete(id);
  remember(KEY + id, null);
}

/** One page's hold on one entry. @template Data */
export class Place {
  /** What this page last read or wrote. A write builds on it, and on nothing else. @type {string | null} */
  #seen = null;

  /** @param {string} kind @param {string} id */
  constructor(kind, id = crypto.getRandomValues(new Uint32Array(2)).join("-")) {
    this.kind = kind;
    this.id = id;
  }

  /** @returns {Entry<Data> | null} */
  read() {
    this.#seen = textOf(this.id);
    return parse(this.#seen);
  }

  /** Whether another page has played on. One that has deleted the game has not: the next move stores it again. */
  get isBehind() {
    const text = textOf(this.id);
    return text !== this.#seen && parse(text) !== null;
  }

  /** @param {Summary} summary @param {Data} data @returns {"stored" | "behind" | "unstored"} */
  write({ title, detail, finished }, data) {
    if (this.isBehind) return "behind";
    const last = parse(textOf(this.id));
    const awaitsItsName = last?.revision === 1 && this.id.startsWith(EARLIER);
    const same = !awaitsItsName && JSON.stringify(last?.data) === JSON.stringify(data);
    if (same) return unstored.has(this.id) ? "unstored" : "stored";
    const { id, kind } = this;
    const revision = (last?.revision ?? 0) + 1;
    const stored = put({ format: FORMAT, id, kind, revision, touched: Date.now(), title, detail, finished, data });
    this.#seen = textOf(id);
    if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
    askedToPersist = true;
    return stored ? "stored" : "unstored";
  }
}

/** Ties this tab to an entry, or to none, across a reload and Back. @param {string | null} id */
export function pin(id) {
  if (history.state?.shelf !== id) history.replaceState({ shelf: id }, "");
}

/** The entry to open with: this tab's own, or in a new tab the latest if it is unfinished. @param {string} kind */
export function toResume(kind) {
  const entries = list(kind);
  const pinned = history.state?.shelf;
  if (pinned !== undefined) return entries.find(({ id }) => id === pinned)?.id;
  return entries[0]?.finished ? undefined : entries[0]?.id;
}

/** Calls back whenever another page may have changed the shelf. @param {() => unknown} check */
export function watch(check) {
  addEventListener("storage", check);
  addEventListener("pageshow", (event) => event.persisted && check());
  document.addEventListener("visibilitychange", () => document.hidden || check());
}

/** The same text gives the same id, so that two tabs cannot both bring one game over. @param {string} text */
function idFor(text) {
  return `${EARLIER}${[...text].reduce((hash, letter) => (hash * 33 + letter.charCodeAt(0)) % 2 ** 46, 5381)}`;
}

/** @param {string} key @param {string} kind @param {unknown[]} found Oldest first. @param {number} age */
function bringOver(key, kind, found, age = 0) {
  const moved = found.map((data, at) => {
    const id = idFor(kind + JSON.stringify(data));
    const summary = { title: "An earlier game", detail: "Saved on this device", finished: false };
    const touched = Date.now() - age - found.length + at;
    return recall(KEY + id) !== null || put({ format: FORMAT, id, kind, revision: 1, touched, ...summary, data });
  });
  if (moved.every(Boolean)) remember(key, null);
}

/** Storage format 1 had one place for a game, and one for the game before it. @param {string} game */
export function adoptEarlierGames(game) {
  for (const [age, key] of [`game:${game}`, `game:${game}:previous`].entries()) {
    if (recall(key)) bringOver(key, game, [recall(key)], age * 1000);
  }
}

/** @typedef {import("./messages.js").TableData & { house?: import("./messages.js").RulesData }} EarlierTable */

/** Format 1 kept the Advisor's last positions, for Undo; each becomes an event. @returns {boolean} False if damaged. */
export function adoptEarlierTables() {
  const isWhole = (/** @type {EarlierTable} */ { enemies, mine, gone, dice }) =>
    [...[...enemies.flat(), ...mine].map(({ rank }) => rank), ...gone].every((rank) => typeof rank === "string") &&
    dice.every(Number.isInteger);
  /** @type {{ tables: EarlierTable[] } | null | undefined} */
  const stored = recallObject("advisor", ({ tables }) => tables.length > 0 && tables.every(isWhole));
  if (stored === undefined && recall("advisor:damaged") === recall("advisor")) remember("advisor", null);
  if (!stored) return stored === null;
  /** @type {import("./advisor/record.js").Saved[]} A link's position had rules of its own, so it is another table. */
  const found = [];
  let lastHouse;
  for (const { house, ...table } of stored.tables) {
    const { rules, brief, keypad } = house ?? houseInForce();
    const whose = JSON.stringify(house ?? null);
    if (whose !== lastHouse) found.push({ house: { rules, brief, keypad }, events: [], checked: 0 });
    found[found.length - 1].events.push({ kind: "position", table });
    lastHouse = whose;
  }
  bringOver("advisor", "advisor", found);
  return true;
}
