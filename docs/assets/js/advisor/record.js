// The record of a real game: what was tapped in, in order. The engine says what it comes to.
import { reason } from "../dom.js";
import { ask, latestOnly } from "../engine.js";
import { forgetLink } from "../links.js";
import { alikeHere, changesHere, rulesInForce } from "../rules-in-force.js";
import { NOT_STORED, Place, pin } from "../shelf.js";
import { houseInForce } from "./keypad.js";
import { pencilled } from "./pencil.js";

/** @typedef {import("../rules-in-force.js").House} House */
/** @typedef {import("../messages.js").TableEvent} TableEvent */
/** @typedef {import("../messages.js").TableScene} TableScene */
/**
 * @typedef {object} Saved
 * @property {House} house The rules stay with the table, whatever is picked later.
 * @property {TableEvent[]} events
 * @property {number} checked How many of them the engine has accepted.
 * @property {TableScene} [scene] After those, to show until the engine has loaded.
 * @property {string} [edition] Whose scene that is; another edition's may have another shape.
 */

export const KIND = "advisor";
const EDITION = JSON.parse(document.getElementById("edition")?.textContent ?? "{}").edition;

/** @param {House} house @param {TableEvent[]} events @returns {Saved} */
function begun({ rules, brief, keypad }, events = []) {
  return { house: { rules, brief, keypad }, events, checked: 0 };
}

export class Record {
  saved = begun(houseInForce());
  /** @type {Place<Saved> | null} None until something has been entered. */
  place = null;
  /** @type {import("../messages.js").LogLine[]} */
  log = [];
  notice = { text: "", alarm: false };
  /** The engine has seen every event. */
  settled = false;
  damaged = false;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  get scene() {
    const { house, events, checked, scene } = this.saved;
    return pencilled(house.keypad, scene, events.slice(scene ? checked : 0));
  }

  /** The position that a table began with is not something that was entered. */
  get canUndo() {
    const { events } = this.saved;
    return events.length > (events[0]?.kind === "position" ? 1 : 0);
  }

  #store() {
    const { summary } = this.scene;
    const outcome = this.place?.write(summary, this.saved);
    if (outcome === "behind") this.checkShelf();
    if (outcome === "unstored") this.notice = { text: NOT_STORED, alarm: true };
  }

  #check = latestOnly(async (isStale) => {
    const { house, events, checked } = this.saved;
    try {
      const { scene, log, refused, complaint } = await ask("follow", { rules: house.rules, events, checked });
      if (isStale()) return;
      const kept = events.filter((_, at) => !refused.includes(at));
      const news = kept.length !== checked || refused.length > 0 || this.#undone;
      this.saved = { house, events: kept, checked: kept.length, scene, edition: EDITION };
      Object.assign(this, { log, settled: true });
      if (complaint) this.notice = { text: complaint, alarm: true };
      // A page that only looks must not write, or two tabs would answer each other for ever.
      if (news && this.#entered) this.#store();
      this.#undone = false;
    } catch (error) {
      if (isStale()) return;
      Object.assign(this, { damaged: true, notice: { text: reason(error), alarm: true } });
    }
    this.changed();
  });
  #undone = false;
  #entered = false;

  /** @param {Saved} saved */
  #enter(saved) {
    if (this.damaged) return;
    if (this.place?.isBehind) return this.checkShelf();
    this.place ??= new Place(KIND);
    pin(this.place.id);
    forgetLink();
    Object.assign(this, { saved, settled: false, notice: { text: "", alarm: false } });
    this.#entered = true;
    this.#store();
    this.#check();
    this.changed();
  }

  /** @param {TableEvent} event */
  add(event) {
    this.#enter({ ...this.saved, events: [...this.saved.events, event] });
  }

  undo() {
    if (!this.canUndo) return;
    const events = this.saved.events.slice(0, -1);
    this.#undone = true;
    this.#enter({ ...this.saved, events, checked: Math.min(this.saved.checked, events.length) });
  }

  /** @param {Saved} saved @param {Place<Saved> | null} place @param {string} text */
  #open(saved, place, text = "") {
    const scene = saved.edition === EDITION ? saved.scene : undefined;
    Object.assign(this, { saved: { ...saved, scene }, place, log: [], settled: false, damaged: false });
    this.notice = { text, alarm: false };
    this.#entered = false;
    this.#check();
    this.changed();
  }

  /** @param {string} id @param {string} [text] */
  resume(id, text) {
    /** @type {Place<Saved>} */
    const place = new Place(KIND, id);
    const saved = place.read()?.data;
    if (!saved?.house?.keypad?.ranks || !Array.isArray(saved.events)) {
      this.start();
      return this.complain("That table is damaged, so here is a new one.");
    }
    const differs = !alikeHere(saved.house.rules, rulesInForce().rules);
    const kept = `This table keeps its own rules: ${changesHere(saved.house).join(". ") || "the original ones"}.`;
    pin(id);
    this.#open(saved, place, text ?? (differs ? kept : ""));
  }

  start() {
    pin(null);
    this.#open(begun(houseInForce()), null);
  }

  /** A position from a link, which is stored only once it is played on. @param {House} house @param {TableEvent} position */
  visit(house, position) {
    const changes = changesHere(house);
    const rules = changes.length ? ` Its rules: ${changes.join(". ")}.` : "";
    this.#open(begun(house, [position]), null, `This table came from a link. Your own are in the menu.${rules}`);
  }

  /** @param {string} text */
  complain(text) {
    this.notice = { text, alarm: true };
    this.changed();
  }

  checkShelf() {
    if (this.place?.isBehind)
      this.resume(this.place.id, "This table was changed in another tab. This is where it stands now.");
  }
}
