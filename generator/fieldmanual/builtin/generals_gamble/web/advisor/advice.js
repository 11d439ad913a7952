// The advice for the position on the table: first an estimate, then the solution if there is one.

import { reason } from "#shared/dom.js";
import { ask, askAside, latestOnly } from "#shared/engine.js";
import { _ } from "#shared/language.js";
import { laidAs } from "../companion/ways.js";

/** @import { Advice, Option, TableScene } from "../messages.js" */
/** @typedef {Omit<import("#shared/messages.js").Operations["advise"]["request"], "solve">} Question */

/** As the engine is asked about it. @param {TableScene} scene @param {import("../messages.js").Laid} laid */
const asked = ({ opponents }, { seat, places }) => ({ opponent: Math.max(opponents.indexOf(seat), 0), places });

export class Counsel {
  /** @type {Advice | null} */
  advice = null;
  /**
   * The placement that was drawn on the cards. The player may already have copied it, so a solution never moves it.
   * @type {Option | undefined}
   */
  drawn;
  problem = "";
  /** @type {Question | null} */
  #question = null;
  /** @type {Question | null} */
  #answered = null;
  /** @type {TableScene | undefined} The one that the question is about. */
  #scene;

  /** @type {import("#shared/messages.js").Meter[]} The latest that were known. They stay up until there are others. */
  #meters = [];

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  get isThinking() {
    return this.#question !== this.#answered;
  }

  get ways() {
    return this.advice?.ways;
  }

  /** The chances of winning too, since they are of another table or count cards that are now hidden. */
  forgetAll() {
    this.forget();
    this.#meters = [];
  }

  forget() {
    Object.assign(this, { advice: null, drawn: undefined, problem: "" });
    this.#question = this.#answered = null;
  }

  /** @param {import("#shared/messages.js").Rules} rules @param {TableScene} scene */
  consider(rules, scene) {
    const { question: table, opponents, seats, laid, objection } = scene;
    const names = opponents.map((seat) => seats[seat].name);
    const isWhole = laid && !objection && table?.turn !== "theirs";
    // On another's turn only their name matters, and it tells one such turn from the next.
    const whose = table?.turn === "theirs" ? [seats[scene.mover].name] : names;
    const question = table && { rules, table, names: whose, most: 1, laid: isWhole ? asked(scene, laid) : null };
    if (JSON.stringify(question) === JSON.stringify(this.#question)) return;
    const position = (/** @type {Question | null} */ each) => JSON.stringify(each && { ...each, laid: null });
    if (position(question) !== position(this.#question)) this.forget();
    this.#question = question;
    this.#scene = scene;
    this.#estimate();
  }

  /** The player's own placement if there is one, and otherwise the one that is drawn. @param {Question} question */
  #aboutTheCards(question) {
    const [scene, drawn] = [this.#scene, this.drawn];
    return question.laid || !scene || !drawn ? question : { ...question, laid: asked(scene, laidAs(scene, drawn)) };
  }

  /** @param {Question} question @param {Advice} advice */
  #take(question, advice) {
    this.advice = advice;
    this.drawn = (!question.laid && advice.laid) || this.drawn || advice.options?.[0];
    this.#answered = question;
    this.changed();
  }

  /** @param {Question} question @returns {Promise<Advice>} */
  async #atOnce(question) {
    const { rules, table } = question;
    if (table.turn !== "theirs") return ask("advise", { ...this.#aboutTheCards(question), solve: false });
    const opponent = this.#scene?.opponents.indexOf(this.#scene.mover) ?? 0;
    return { method: "estimate", explanation: "", meters: await ask("their-turn", { rules, table, opponent }) };
  }

  #estimate = latestOnly(async () => {
    const question = this.#question;
    if (!question) return;
    try {
      const advice = await this.#atOnce(question);
      if (question !== this.#question) return;
      this.#take(question, advice);
      if (advice.solvable) this.#solve();
    } catch (error) {
      if (question !== this.#question) return;
      this.problem = reason(error);
      this.#answered = question;
      this.changed();
    }
  });

  #solve = latestOnly(async () => {
    const question = this.#question;
    if (!question || this.isThinking) return;
    const solved = await askAside("advise", { ...this.#aboutTheCards(question), solve: true }).catch(() => null);
    if (solved && question === this.#question) this.#take(question, solved);
  });

  /** The figures for the player's own placement, once it is whole and has been weighed. */
  get own() {
    return this.#question?.laid && !this.isThinking ? this.advice?.laid : undefined;
  }

  /** Everyone's chance of winning, mine first, with the dice as they lie. @param {TableScene} scene */
  meters({ laid, mover, waiting, opponents }) {
    const now = laid && mover === 0 ? this.own?.meters : (this.drawn?.meters ?? this.advice?.meters);
    const stillHolds = waiting !== "over" && this.#meters.length === opponents.length + 1;
    this.#meters = now ?? (stillHolds ? this.#meters : []);
    return this.#meters;
  }

  /** What to say about the placement that is drawn. */
  get words() {
    const { advice, drawn } = this;
    const best = advice?.options?.[0];
    if (!best || !drawn) return advice?.explanation ?? "";
    if (!drawn.as_good)
      return _("It turns out that {placing} is even better. You can choose it under Other ways.", {
        placing: best.headline,
      });
    return [drawn.opponent === best.opponent && advice?.reason, drawn.words].filter(Boolean).join(" ");
  }
}
