// The one line that is followed, with those before it for Undo. Every tab of this device shares it.
import { recall, recallObject, remember } from "#shared/storage.js";
import { STALE_MS } from "../companion/sides.js";
import { UNKNOWN, unseen } from "./chances.js";
import { EMPTY } from "./turn.js";

/** @import { Table } from "./turn.js" */

const KEY = "quick-odds";
const MOST_ENTRIES = 500;

/** @param {{ tables: Table[] }} stored */
function isWhole({ tables }) {
  const areDice = (/** @type {number[]} */ dice) => dice.every((face) => Number.isInteger(face) && face > 0);
  return tables.every(
    ({ line, dice, chosen }) =>
      [dice, ...(chosen ?? []), ...line.map(({ lying }) => lying ?? [])].every(areDice) &&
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
  #isPossible({ line, dice }) {
    const [pool, { sides, attack_dice }] = [unseen(this.data, line), this.keypad];
    const fits = (/** @type {import("./turn.js").Card} */ { rank, defense }) =>
      (rank === UNKNOWN || (pool.get(rank) ?? -1) >= 0) && defense < this.data.defense_after.length;
    return line.every(fits) && dice.length <= attack_dice && dice.every((face) => face <= sides);
  }

  /** @returns {boolean} Whether another page had entered something. */
  catchUp() {
    if (recall(KEY) === this.#seen) return false;
    this.#seen = recall(KEY);
    /** @type {{ tables: Table[], touched: number }} */
    const { tables, touched } = recallObject(KEY, isWhole) ?? { tables: [], touched: 0 };
    this.#tables = tables.filter((table) => this.#isPossible(table));
    const isCurrent = this.#tables.at(-1) === tables.at(-1) && Date.now() - touched < STALE_MS;
    // A line from another game is set aside, where Undo still finds it.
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
