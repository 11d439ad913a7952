// The advice for the position on the table: first an estimate, then the solution if there is one.
import { fromStacks } from "../board/placing.js";
import { reason } from "../dom.js";
import { ask, askAside, latestOnly } from "../engine.js";

/** @typedef {import("../messages.js").Advice} Advice */
/** @typedef {import("../messages.js").Option} Option */
/** @typedef {import("../messages.js").TableScene} TableScene */
/** @typedef {Omit<import("../messages.js").AdviseRequest, "op" | "solve">} Question */

const FIRST_OPTIONS = 8;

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

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  /** @param {import("../messages.js").Rules} rules @param {TableScene} scene */
  consider(rules, { question: table, opponents, seats }) {
    const names = opponents.map((seat) => seats[seat].name);
    const question = table && { rules, table, names, most: FIRST_OPTIONS };
    const essence = (/** @type {Question | null} */ each) => JSON.stringify(each && { ...each, most: 0 });
    if (essence(question) === essence(this.#question)) return;
    Object.assign(this, { advice: null, drawn: undefined, problem: "" });
    this.#question = question;
    this.#estimate();
  }

  more() {
    this.#question &&= { ...this.#question, most: this.#question.most * 5 };
    if (this.advice?.method === "solved") this.#solve();
    else this.#estimate();
  }

  /** @param {Advice} advice */
  #take(advice) {
    const before = this.drawn;
    const same = (/** @type {Option} */ each) =>
      JSON.stringify([each.opponent, each.dice]) === JSON.stringify([before?.opponent, before?.dice]);
    this.advice = advice;
    this.drawn = before ? (advice.options?.find(same) ?? before) : advice.options?.[0];
    this.changed();
  }

  #estimate = latestOnly(async () => {
    const question = this.#question;
    if (!question) return;
    try {
      const advice = await ask("advise", { ...question, solve: false });
      if (question !== this.#question) return;
      this.#take(advice);
      if (advice.solvable) this.#solve();
    } catch (error) {
      if (question !== this.#question) return;
      this.problem = reason(error);
      this.changed();
    }
  });

  #solve = latestOnly(async () => {
    const question = this.#question;
    if (!question || !this.advice) return;
    const solved = await askAside("advise", { ...question, solve: true }).catch(() => null);
    if (solved && question === this.#question) this.#take(solved);
  });

  /** What to say about the placement that is drawn. */
  get words() {
    const best = this.advice?.options?.[0];
    if (!best || best === this.drawn || this.drawn?.as_good) return this.advice?.explanation ?? "";
    return `Now solved: ${best.summary} is better still. “Other ways” has it.`;
  }
}

/** @param {TableScene} scene @param {Option} option */
export function laidAs(scene, option) {
  const seat = scene.action === "defend" ? scene.mover : scene.opponents[(option.opponent ?? 1) - 1];
  return fromStacks(scene.dice, seat, option.dice);
}
