// The review of a finished table, as far as what was recorded allows.

import { feltPage } from "#shared/board/board.js";
import { h, reason } from "#shared/dom.js";
import { ask } from "#shared/engine.js";
import { _ } from "#shared/language.js";
import { makeLink } from "#shared/links.js";
import { closeOnBack } from "#shared/page-state.js";
import { drawReview } from "#shared/play/review.js";
import { finalLines } from "../board/final-lines.js";
import { concealed } from "../companion/editor.js";

/** @import { Review } from "#shared/messages.js" */

/** In Practice. @param {import("#shared/messages.js").Slip} slip @param {import("#shared/messages.js").Rules} rules */
function tryAgain({ table }, rules) {
  if (!table) return;
  const { enemies, mine, gone, dice } = table;
  const link = makeLink(Object.entries({ enemy: enemies[0], mine, gone, dice, rules: JSON.stringify(rules) }));
  location.assign(`practice.html${new URL(link).hash}`);
}

/** @param {Review} review */
function howFarItGoes({ slips, graph }) {
  if (!slips) return _("No turn of this game was recorded, so there is nothing to go over.");
  if (!graph) return _("You did not tap in your own cards, so this looks only at your attacks and your rolls.");
  return _("A card that never turned up counts as unknown.");
}

export class Reviewer {
  /** The table whose review is open, as it was asked about. */
  #open = "";
  /** @type {Review | null} */
  #review = null;
  #problem = "";

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  /** @param {import("./record.js").Record} record */
  #requestFor({ saved: { house, events }, hidden }) {
    return { rules: house.rules, events, hidden };
  }

  /** @param {import("./record.js").Record} record */
  async open(record) {
    const request = this.#requestFor(record);
    const mine = JSON.stringify(request);
    [this.#open, this.#review, this.#problem] = [mine, null, ""];
    this.changed();
    try {
      const review = await ask("review-table", request);
      if (this.#open === mine) this.#review = review;
    } catch (error) {
      if (this.#open === mine) this.#problem = reason(error);
    }
    this.changed();
  }

  #close = () => {
    this.#open = "";
    this.changed();
  };

  /** Null unless the review of this very table is open. @param {import("./table.js").Page} page @returns {import("#shared/board/board.js").Screen | null} */
  screen({ record, newTable }) {
    if (this.#open && this.#open !== JSON.stringify(this.#requestFor(record))) this.#open = "";
    closeOnBack(this.#open ? this.#close : null);
    if (!this.#open) return null;
    const [review, { house }, { prompt, why, seats, values }] = [this.#review, record.saved, record.scene];
    const look = { sides: house.keypad.sides, values };
    const lines = seats.map((seat) => ({ ...seat, cards: record.hidden ? seat.cards.map(concealed) : seat.cards }));
    const drawn = review && drawReview(review, look, (slip) => tryAgain(slip, house.brief));
    return {
      stageKey: "review",
      title: _("Review"),
      field: h("div", { id: "ending" }, feltPage(prompt, h("p.why", {}, why), finalLines(lines, look), drawn)),
      message: this.#problem || (review ? howFarItGoes(review) : _("Going over the game…")),
      alarm: Boolean(this.#problem),
      busy: !review && !this.#problem,
      quiet: [{ key: "to-table", label: _("The table"), act: this.#close }],
      main: { key: "again", label: _("New table"), commits: true, act: () => newTable() },
    };
  }
}
