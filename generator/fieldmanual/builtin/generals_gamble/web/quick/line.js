// Follows one enemy line and says where the dice go, from data that the build worked out. It needs no engine.
import { reason } from "#shared/dom.js";
import { _ } from "#shared/language.js";
import { advise } from "./advice.js";
import { sceneOf, wayOf } from "./scene.js";
import { apply } from "./turn.js";
import { differentWays } from "./ways.js";

/** @import { Companion, Keypad } from "../messages.js" */
/** @import { Table } from "./turn.js" */

const NOT_STORED = _("This browser will not store the line, so a reload would lose it.");

export class OneLine {
  settled = true;
  problem = "";
  /** @type {import("./advice.js").Placement | null} Null until the whole roll has its answer. */
  placement = null;
  /** The line and the roll that it is for. */
  #asked = "";

  /**
   * @param {Companion} data @param {Keypad} keypad @param {import("./memory.js").Memory} memory
   * @param {Parameters<typeof advise>[3]} loadPage @param {() => unknown} changed
   */
  constructor(data, keypad, memory, loadPage, changed) {
    this.data = data;
    this.keypad = keypad;
    this.memory = memory;
    this.loadPage = loadPage;
    this.changed = changed;
    this.scene = sceneOf(data, keypad, memory.table);
  }

  get table() {
    return this.memory.table;
  }

  get drawn() {
    return this.placement ? wayOf(this.data, this.table.line, this.placement.stacks) : undefined;
  }

  get own() {
    const { line, chosen } = this.table;
    return chosen && !this.scene.objection ? wayOf(this.data, line, chosen) : undefined;
  }

  get ways() {
    const [{ data, placement }, { line }] = [this, this.table];
    const found = placement && differentWays(data, line, placement.stacks);
    return found?.map((stacks, at) => ({ ...wayOf(data, line, stacks), verdict: at ? "" : _("This is the advice.") }));
  }

  /** After any change of the table. */
  async refresh(problem = "") {
    const { data, table } = this;
    const asked = JSON.stringify([table.line, table.dice]);
    const isNew = asked !== this.#asked;
    Object.assign(this, { problem, scene: sceneOf(data, this.keypad, table) }, isNew && { placement: null });
    this.#asked = asked;
    this.changed();
    if (!isNew || this.scene.waiting !== "place") return;
    const placement = await advise(data, table.line, table.dice, this.loadPage);
    if (asked !== this.#asked) return;
    this.placement = placement;
    this.changed();
  }

  /** @param {Table} table */
  enter(table) {
    const { isStored } = this.memory;
    this.memory.enter(table);
    return this.refresh(isStored && !this.memory.isStored ? NOT_STORED : "");
  }

  /** @param {import("../messages.js").TableEvent[]} events */
  add(...events) {
    try {
      return this.enter(events.reduce((table, event) => apply(this.data, this.keypad, table, event), this.table));
    } catch (error) {
      return this.refresh(reason(error));
    }
  }

  undo() {
    this.memory.undo();
    return this.refresh();
  }
}
