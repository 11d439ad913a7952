// The record of a real game: what was tapped in, in order. The engine says what it comes to.

import { reason } from "#shared/dom.js";
import { EDITION } from "#shared/edition.js";
import { ask, latestOnly } from "#shared/engine.js";
import { _, language } from "#shared/language.js";
import { forgetLink } from "#shared/links.js";
import { markOf, newId } from "#shared/merge.js";
import { alikeHere, changesHere, rulesInForce } from "#shared/rules-in-force.js";
import { copiesOf, FORKED, further, keep, NOT_STORED, pin } from "#shared/shelf.js";
import { recall, remember } from "#shared/storage.js";
import { houseInForce } from "../companion/keypad.js";
import { noteBothSides } from "../companion/sides.js";
import { pencilled } from "./pencil.js";
import { lastSetup, rememberSetup } from "./setup.js";

/** @import { House } from "../companion/keypad.js" */
/** @import { TableEvent, TableScene } from "../messages.js" */
/**
 * @typedef {object} Saved
 * @property {2} [format] Format 1 had no number.
 * @property {House} house The rules stay with the table, whatever is picked later.
 * @property {TableEvent[]} events
 * @property {number} checked How many of them the engine has accepted.
 * @property {TableScene} [scene] After those, to show until the engine has loaded.
 * @property {boolean} [borrowed] It came from a link.
 * @property {string} [edition] Whose scene that is; another edition's may have another shape.
 * @property {string} [language] That of the scene's words.
 */
/** @typedef {import("#shared/shelf.js").Entry<Saved>} Entry */

export const KIND = "advisor";
const HIDDEN = "advisor-hidden";
const LOG_LINES = 600;

/** @param {House} house @param {TableEvent[]} events @returns {Saved} */
function begun({ rules, brief, keypad }, events = []) {
  return { format: 2, house: { rules, brief, keypad }, events, checked: 0 };
}

/** Format 1 skipped every opponent's turn if my own line was not followed. @param {Saved} saved @returns {Saved} */
export function migrated(saved) {
  if (saved.format) return saved;
  const events = saved.events.map((event) => (event?.kind === "play" ? { ...event, skips: true } : event));
  return { ...saved, format: 2, events };
}

export class Record {
  saved = begun(houseInForce());
  /**
   * None until something has been entered. Its log has a mark for each entry and each Undo, so it only grows.
   * @type {{ id: string, key?: string, log: import("#shared/merge.js").Log } | null}
   */
  place = null;
  /** How many ways this table was last known to have gone. */
  #ways = 1;
  /** @type {import("#shared/messages.js").LogLine[]} */
  log = [];
  logOmitted = 0;
  /** My face-down cards are off the screen, and so is all that depends on them. */
  hidden = recall(HIDDEN) === "yes";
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

  get keypad() {
    return this.saved.house.keypad;
  }

  /** What a table began with is not something that was entered. */
  get canUndo() {
    const { events } = this.saved;
    return events.length > (["position", "setup"].includes(events[0]?.kind) ? 1 : 0);
  }

  /** A position from a link says nothing of how this player's games are dealt. */
  get #isOwnDeal() {
    return !this.saved.borrowed && this.saved.events[0]?.kind !== "position";
  }

  #store() {
    const { summary, setup } = this.scene;
    if (this.settled && this.#isOwnDeal) rememberSetup(setup, this.saved.house.keypad.deal);
    if (!this.place) return;
    const { id, log } = this.place;
    const { entry, verdict, stored } = keep({ kind: KIND, id, ...summary, log, data: this.saved });
    if (verdict === "shorter") return this.checkShelf();
    this.place = entry;
    pin(entry);
    if (!stored) this.notice = { text: NOT_STORED, alarm: true };
  }

  #check = latestOnly(async (isStale) => {
    const { house, events, checked } = this.saved;
    try {
      const request = { rules: house.rules, events, checked, hidden: this.hidden, log_lines: LOG_LINES };
      const { scene, log, log_omitted, refused, complaint } = await ask("follow", request);
      if (isStale()) return;
      const kept = events.filter((_, at) => !refused.includes(at));
      const news = kept.length !== checked || refused.length > 0 || this.#undone;
      this.saved = {
        ...this.saved,
        events: kept,
        checked: kept.length,
        scene,
        edition: EDITION,
        language: language.code,
      };
      Object.assign(this, { log, logOmitted: log_omitted, settled: true });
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

  /** @param {Saved} saved @param {TableEvent | "undo"} entered */
  #enter(saved, entered) {
    if (this.damaged) return;
    if (this.#ahead) return this.checkShelf();
    this.place = { id: this.place?.id ?? newId(), log: [...(this.place?.log ?? []), markOf(entered)] };
    forgetLink();
    Object.assign(this, { saved, settled: false, notice: { text: "", alarm: false } });
    if (this.hidden && entered !== "undo" && entered.kind === "card") this.log = [];
    this.#entered = true;
    noteBothSides();
    this.#store();
    this.#check();
    this.changed();
  }

  /** @param {TableEvent[]} events */
  add(...events) {
    this.#enter({ ...this.saved, events: [...this.saved.events, ...events] }, events[events.length - 1]);
  }

  toggleHidden() {
    this.hidden = !this.hidden;
    remember(HIDDEN, this.hidden ? "yes" : null);
    // Until the engine has answered, the log may name a card that is now to be hidden.
    Object.assign(this, { settled: false, log: [] });
    this.#check();
    this.changed();
  }

  undo() {
    if (!this.canUndo) return;
    // The name of the first card to turn up also said that the dice were played.
    const [played, named] = this.saved.events.slice(-2);
    const events = this.saved.events.slice(0, played.kind === "play" && named?.kind === "rank" ? -2 : -1);
    this.#undone = true;
    this.#enter({ ...this.saved, events, checked: Math.min(this.saved.checked, events.length) }, "undo");
  }

  /** @param {Saved} saved @param {Entry | null} place @param {string} text */
  #open(saved, place, text = "") {
    const scene = saved.edition === EDITION && saved.language === language.code ? saved.scene : undefined;
    Object.assign(this, { saved: { ...saved, scene }, place, log: [], settled: false, damaged: false });
    this.notice = { text, alarm: false };
    this.#entered = false;
    this.#ways = place ? copiesOf(place.id).length : 1;
    this.#check();
    this.changed();
  }

  /** @param {Entry} entry @param {string} [text] */
  resume(entry, text) {
    const saved = entry.data;
    if (!saved?.house?.keypad?.ranks || !Array.isArray(saved.events)) {
      this.start();
      return this.complain(_("That table is damaged, so here is a new one."));
    }
    const differs = !alikeHere(saved.house.rules, rulesInForce().rules);
    const changes = changesHere(saved.house).join(". ");
    const kept = changes
      ? _("This table keeps its own rules: {changes}.", { changes })
      : _("This table keeps its own rules: the original ones.");
    pin(entry);
    this.#open(migrated(saved), entry, text ?? (differs ? kept : ""));
  }

  /** @param {import("./setup.js").Setup} setup */
  start(setup = lastSetup()) {
    const house = houseInForce();
    const isUsual =
      setup.players === 2 && setup.deal === house.keypad.deal && !setup.names.some(Boolean) && !setup.first;
    pin(null);
    this.#open(begun(house, isUsual ? [] : [{ kind: "setup", ...setup }]), null);
  }

  /** A line that was followed alone so far. @param {TableEvent[]} events @param {string} text A notice. */
  takeOver(events, text) {
    this.#open(begun(houseInForce()), null);
    this.add(...events);
    if (!this.notice.alarm) this.notice = { text, alarm: false };
  }

  /** A table from a link, which is stored only once it is played on. @param {House} house @param {TableEvent[]} events */
  visit(house, events) {
    const hasOwnRules = !alikeHere(house.rules, rulesInForce().rules);
    const text = hasOwnRules
      ? _("This table came from a link. The menu has its rules.")
      : _("This table came from a link.");
    this.#open({ ...begun(house, events), borrowed: true }, null, text);
  }

  /** @param {string} text */
  complain(text) {
    this.notice = { text, alarm: true };
    this.changed();
  }

  /** @returns {Entry | undefined} */
  get #ahead() {
    return this.place ? further(this.place.id, this.place.log) : undefined;
  }

  checkShelf() {
    const [ahead, known] = [this.#ahead, this.#ways];
    if (ahead) this.resume(ahead, _("This table was changed in another tab. This is where it stands now."));
    this.#ways = this.place ? Math.max(copiesOf(this.place.id).length, 1) : 1;
    if (this.#ways > known) this.complain(FORKED);
  }
}
