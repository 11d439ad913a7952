// The relay is one more copy of a game, made up of its messages. It meets a device's copies under the usual rule: the
// device takes what it lacks, and sends what the relay lacks. So a lost message and a forgetful relay need no more.
import { beginsWith, inCommon, markOf, meet, survivors } from "../merge.js";

/** @import { Log } from "../merge.js" */
/** @typedef {{ after: number, mark: string, lines: Log }} News The lines that follow so many, which have that mark. */
/** @typedef {{ log: Log }} Copy */

/** @param {Copy[]} copies @param {News} news @returns {Log | undefined} */
function continued(copies, { after, mark, lines }) {
  const start = after ? copies.map(({ log }) => log.slice(0, after)).find((log) => markOf(log) === mark) : [];
  return start && [...start, ...lines];
}

/** @param {Copy[]} copies @param {News[]} loose @returns {{ copies: Copy[], loose: News[] }} With all that fits put on. */
function grown(copies, loose) {
  let found = copies;
  const left = loose.filter((news) => {
    const log = continued(found, news);
    if (log) found = meet(found, { log }).copies;
    return !log;
  });
  return left.length < loose.length ? grown(found, left) : { copies: found, loose: left };
}

/** What one connection to the relay has shown of it. */
export class Exchange {
  /** @type {Copy[]} What the relay has whole, from the first line. */
  #whole = [];
  /** @type {News[]} What follows lines that the relay has lost, or has yet to bring. */
  #loose = [];

  /** @param {News} news */
  hear(news) {
    // A device starts from the top only if it found the relay without the game, so what was there has gone.
    const kept = news.after ? this.#whole : this.#whole.filter(({ log }) => log[0] !== news.lines[0]);
    const { copies, loose } = grown(kept, [...this.#loose, news]);
    [this.#whole, this.#loose] = [copies, loose];
  }

  /** @param {Copy[]} own @returns {Log[]} Whatever goes beyond them, or another way. */
  unknownTo(own) {
    const { copies } = grown(survivors([...own, ...this.#whole]), this.#loose);
    return copies.map(({ log }) => log).filter((log) => !own.some((each) => beginsWith(each.log, log)));
  }

  /** @param {Copy[]} own @returns {News | undefined} The next thing that the relay lacks. */
  due(own) {
    for (const { log } of own) {
      const after = Math.max(0, ...this.#whole.map((each) => inCommon(log, each.log)));
      if (after < log.length) return { after, mark: markOf(log.slice(0, after)), lines: log.slice(after) };
    }
    return undefined;
  }
}
