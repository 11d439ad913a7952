// The line that Quick odds follows, with those before it for Undo. Every tab of this device shares it.
import { recall, recallObject, remember } from "#shared/storage.js";
import { UNKNOWN, unseen } from "./chances.js";
import { EMPTY } from "./turn.js";

/** @import { Table } from "./turn.js" */

const KEY = "quick-odds";
const MOST_ENTRIES = 500;
/** A line that has lain this long is from another game. Undo still finds it. */
const STALE_MS = 12 * 60 * 60 * 1000;

/** @param {{ tables: Table[] }} stored */
function isWhole({ tables }) {
  const areDice = (/** @type {number[]} */ dice) => dice.every((face) => Number.isInteger(face) && face > 0);
  return tables.every(
    ({ line, dice, chosen, spent }) =>
      [dice, spent ?? [], ...(chosen ?? []), ...line.map(({ lying }) => lying ?? [])].every(areDice) &&
      (!chosen || chosen.length === line.length) &&
      line.every(({ rank, defense }) => typeof rank === "string" && Number.isInteger(defense) && defense >= 0),
  );
}

export class Memory {
  /** @type {Table[]} Oldest first. */
  #tables = [];
  /** @type {string | null | undefined} */
  #seen;
  /** False once the browser has refused. */
  isStored = true;

  /** @param {import("../messages.js").Companion} data @param {import("../messages.js").Keypad} keypad */
  constructor(data, keypad) {
    this.data = data;
    this.keypad = keypad;
    this.catchUp();
  }

  get table() {
    return this.#tables.at(-1) ?? EMPTY;
  }

  get canUndo() {
    return this.#tables.length > 0;
  }

  /** The rules may have changed since. @param {Table} table */
  #isPossible({ line, dice, spent = [] }) {
    const [pool, { sides, attack_dice }] = [unseen(this.data, line), this.keypad];
    const fits = (/** @type {import("./turn.js").Card} */ { rank, defense, guard = 0 }) =>
      (rank === UNKNOWN || (pool.get(rank) ?? -1) >= 0) && Math.max(defense, guard) < this.data.defense_after.length;
    const canBeRolled = (/** @type {number[]} */ roll) =>
      roll.length <= attack_dice && roll.every((face) => face <= sides);
    return line.every(fits) && canBeRolled(dice) && canBeRolled(spent);
  }

  /** @returns {boolean} Whether another page had entered something. */
  catchUp() {
    if (recall(KEY) === this.#seen) return false;
    this.#seen = recall(KEY);
    /** @type {{ tables: Table[], touched: number }} */
    const { tables, touched } = recallObject(KEY, isWhole) ?? { tables: [], touched: 0 };
    this.#tables = tables.filter((table) => this.#isPossible(table));
    const isCurrent = this.#tables.at(-1) === tables.at(-1) && Date.now() - touched < STALE_MS;
    if (!isCurrent && this.table.line.length) this.#tables.push({ ...EMPTY, deal: this.table.deal });
    return true;
  }

  /** An entry made on a line that has since changed elsewhere is dropped. @param {Table[]} tables */
  #keep(tables) {
    if (this.catchUp()) return;
    this.#tables = tables.slice(-MOST_ENTRIES);
    this.isStored = remember(KEY, JSON.stringify({ format: 1, touched: Date.now(), tables: this.#tables }));
    this.#seen = recall(KEY);
  }

  /** @param {Table} table */
  enter(table) {
    if (JSON.stringify(table) !== JSON.stringify(this.table)) this.#keep([...this.#tables, table]);
  }

  undo() {
    this.#keep(this.#tables.slice(0, -1));
  }
}
