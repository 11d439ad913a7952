// The game in play: asks the engine, keeps the shelf up to date, and paces what there is to watch.

import { reason } from "../dom.js";
import { _ } from "../language.js";
import { forgetLink } from "../links.js";
import { newId } from "../merge.js";
import { copiesOf, FORKED, further, keep, NOT_STORED, pin } from "../shelf.js";

/** @import { Beat, Scene, Seating, Slip } from "../messages.js" */
/**
 * @typedef {object} Own What this device keeps beside a game's log.
 * @property {number} [seat] Among friends.
 * @property {number} [sent] How long the log was when its link was last sent.
 * @property {string} [check] Of the position that the log led to.
 * @property {boolean} [hosts] It set this live table up.
 * @property {number} [again] The turn from which this is a second try.
 * @property {string} [secret] A live game's key.
 * @property {import("../live/lobby.js").Place} [lobby] Until a live game has begun.
 */
/** @typedef {import("../shelf.js").Entry<Own | string>} Entry An earlier release stored a packed save, and no log. */
/** @typedef {{ pace: (beat: Beat, left: number, scene: Scene) => number, pause: (scene: Scene) => number, quick: () => boolean }} Timing */

/** Long enough to read what a computer, a friend or the dice have just done. */
const PAUSE_MS = 700;
const SILENCE = { text: "", alarm: false };

/** ?seed=N makes the dice repeatable, for reporting a bug. */
const newSeed = () => new URLSearchParams(location.search).get("seed") ?? newId();

/** @param {Entry | undefined} entry @returns {Own} */
export const ownIn = (entry) => (typeof entry?.data === "object" ? entry.data : {});

/** @param {Entry} entry */
function storedAs(entry) {
  const { seat, check } = ownIn(entry);
  return { lines: entry.log, seat, check, summary: entry.detail };
}

/** Whether only this device knows how the game stands, or that it has begun. @param {Scene} scene @param {Own | null} own */
export function isUnsent({ friends, lines }, own) {
  if (!friends || own?.sent === lines.length) return false;
  const isInvitation = !friends.seen && !own?.secret;
  return friends.addressee !== friends.seat && (friends.moved_last || isInvitation);
}

export const IN_A_LOBBY = { title: _("A live game"), detail: _("Not yet begun"), finished: false };

/** @param {Scene} scene @param {Own} own @param {string} rules Their name, unless they are the site's own. */
function onTheShelf(scene, own, rules) {
  const { title, finished } = scene.summary;
  const detail = [scene.summary.detail, scene.standing].filter(Boolean).join(" · ");
  const notes = [own.again && _("Second try from turn {turn}", { turn: own.again }), rules];
  const standing = isUnsent(scene, own) ? _("You have a link to send") : detail;
  return { title: [title, ...notes].filter(Boolean).join(" · "), detail: standing, finished };
}

export class Game {
  /** @type {Scene | null} */
  scene = null;
  /** @type {Beat[]} Still to be watched; the first is on the table. */
  beats = [];
  /** @type {Own | null} None for someone else's game, until it is played on. */
  own = null;
  /** @type {import("./doorway.js").Doorway | null} What comes before a game with friends. */
  doorway = null;
  /** What the engine or the shelf last had to say, beside the scene. */
  notice = SILENCE;
  /** Another tab may be playing this game, so the computers' moves are left to that one. */
  watching = false;
  /** @type {{ slip: Slip, id: string, from: string | undefined } | null} */
  retried = null;
  busy = false;
  #timer = 0;
  /** Counts requests. The reply to any but the latest is not shown. */
  #turn = 0;
  /** How many ways this game was last known to have gone. */
  #ways = 1;

  /**
   * @param {string} id @param {import("../engine.js").Ask} ask @param {() => void} changed @param {Timing} timing
   * @param {(scene: Scene) => string} nameRules
   */
  constructor(id, ask, changed, timing, nameRules) {
    this.nameRules = nameRules;
    this.id = id;
    this.ask = ask;
    this.changed = changed;
    this.timing = timing;
  }

  /** @param {Scene} scene @param {Own} own */
  store(scene, own) {
    const { sent, secret, hosts, again } = own;
    const data = { seat: scene.friends?.seat, sent, secret, hosts, again, check: scene.check };
    const listed = onTheShelf(scene, own, this.nameRules(scene));
    return keep({ kind: this.id, id: scene.id, ...listed, log: scene.lines, data });
  }

  /** Words a stored game anew, without opening it. @param {Entry} entry */
  summarise = async (entry) => {
    const own = ownIn(entry);
    if (own.lobby) return IN_A_LOBBY;
    const stored = typeof entry.data === "string" ? { save: entry.data } : storedAs(entry);
    const scene = await this.ask("read-game", { game: this.id, ...stored });
    return onTheShelf(scene, own, this.nameRules(scene));
  };

  /** @param {() => Promise<Scene>} request @returns {Promise<Scene | string>} Or why it failed; empty if it was overtaken. */
  async #latest(request) {
    const turn = ++this.#turn;
    clearTimeout(this.#timer);
    this.busy = true;
    this.changed();
    const reply = await request().catch(reason);
    if (turn !== this.#turn) return "";
    if (typeof reply !== "string") return reply;
    this.busy = false;
    this.complain(reply);
    return reply;
  }

  /**
   * @param {() => Promise<Scene>} request
   * @param {Own | null} own
   * @param {{ isNews?: boolean, byItself?: boolean }} how Only news is stored, so looking at a game never writes to it.
   *   What was last said outlasts whatever happens by itself.
   * @returns {Promise<string>} Why it failed.
   */
  async #run(request, own = this.own, { isNews = false, byItself = false } = {}) {
    let stored = true;
    const scene = await this.#latest(async () => {
      const reply = await request();
      // A move is stored even if the player has meanwhile gone elsewhere.
      if (own && isNews) stored = this.store(reply, own).stored;
      return reply;
    });
    if (typeof scene === "string") return scene;
    const isSameGame = scene.id === this.scene?.id;
    const hasNews = (isSameGame || Boolean(scene.friends)) && scene.log.at(-1)?.step !== this.scene?.log.at(-1)?.step;
    if (!isSameGame) this.#ways = own ? Math.max(copiesOf(scene.id).length, 1) : 1;
    if (!stored) this.notice = { text: NOT_STORED, alarm: true };
    else if (!byItself) this.notice = SILENCE;
    Object.assign(this, { scene, own, doorway: null, busy: false });
    if (own) pin({ id: scene.id, log: scene.lines }, !this.watching);
    this.beats = this.timing.quick() || scene.waiting === "replay" ? [] : [...scene.beats];
    this.#goOn(hasNews);
    return "";
  }

  /** Shows the next beat, or else the scene, and lets a computer or the dice act. @param {boolean} pause @returns {void} */
  #goOn(pause) {
    const { scene, beats } = this;
    clearTimeout(this.#timer);
    if (!scene) return;
    const hold = beats.length && this.timing.pace(beats[0], beats.length - 1, scene);
    if (hold) {
      this.#timer = window.setTimeout(() => this.skip(1), hold);
    } else if (beats.shift()) {
      return this.#goOn(pause);
    } else if (scene.waiting === "auto" && (scene.friends || !this.watching)) {
      // A player's own roll is theirs to look at.
      const wait = pause && !this.timing.quick() ? Math.max(PAUSE_MS, this.timing.pause(scene)) : 0;
      this.#timer = window.setTimeout(() => this.#step(scene), wait);
    }
    this.checkShelf();
    this.changed();
  }

  /** @param {number} [count] Without it, all that there is to watch. */
  skip(count) {
    if (this.busy) return;
    this.beats.splice(0, count ?? this.beats.length);
    if (count === undefined && this.scene?.friends) this.look();
    else this.#goOn(false);
  }

  /** Unless there is something more pressing. @param {string} text */
  say(text) {
    if (!this.notice.alarm) this.notice = { text, alarm: false };
    this.changed();
  }

  /** @param {string} text */
  complain(text) {
    this.notice = { text, alarm: true };
    this.changed();
  }

  /** @returns {Entry | undefined} */
  get #ahead() {
    return this.scene && this.own ? further(this.scene.id, this.scene.lines) : undefined;
  }

  /** @param {(since: number) => Promise<Scene>} request */
  #play(request, byItself = false) {
    const { scene } = this;
    const ahead = this.#ahead;
    if (this.busy || !scene) return;
    if (ahead) return this.#catchUp(ahead);
    this.watching = false;
    return this.#run(() => request(scene.steps), this.own, { isNews: true, byItself });
  }

  /** @param {Scene} scene */
  #step({ friends, step }) {
    if (friends)
      return this.#run(() => this.ask("look", this.timing.quick() ? {} : { since: step }), this.own, {
        byItself: true,
      });
    return this.#play((since) => this.ask("step", { since }), true);
  }

  /** The costly turn that is on the table for a second try. */
  get retrying() {
    const { retried, scene } = this;
    return retried && retried.id === scene?.id && retried.slip.at === scene.steps ? retried.slip : undefined;
  }

  /** @param {import("../messages.js").Move} move */
  async move(move) {
    const judging = this.retrying && !this.busy ? this.ask("verdict", { move }).catch(() => "") : "";
    const problem = await this.#play((since) => this.ask("move", { move, since }));
    const verdict = await judging;
    if (verdict && problem === "") this.say(verdict);
  }

  /** @param {number} seat */
  resign(seat) {
    return this.#play((since) => this.ask("resign", { seat, since }));
  }

  /** @param {string} span */
  playOn(span) {
    return this.#play((since) => this.ask("play-on", { span, since }));
  }

  /** @param {import("../messages.js").Operations["look"]["request"]} how */
  look(how = {}) {
    const ahead = this.#ahead;
    this.watching = false;
    return ahead ? this.#catchUp(ahead) : this.#run(() => this.ask("look", how));
  }

  /** Puts the cover down, for whoever finds the page next. */
  cover() {
    const { scene } = this;
    const shared =
      scene?.secrets && !scene.friends && scene.seating.seats.filter((seat) => seat === "human").length > 1;
    if (!shared || scene.waiting === "replay" || scene.viewer === null) return;
    // The hand leaves the page at once, before the engine has answered.
    this.scene = null;
    this.#run(() => this.ask("look", { cover: true }));
  }

  /** @param {() => Promise<Scene>} request @param {Own} own */
  async #begin(request, own = {}) {
    this.watching = false;
    const problem = await this.#run(request, own, { isNews: true });
    if (!problem) forgetLink();
    return problem;
  }

  /** @param {Seating & { own_devices?: import("../messages.js").OwnDevices, id?: string }} seating @param {Own} [own] */
  start(seating, own) {
    return this.#begin(() => this.ask("new", { id: newId(), ...seating, game: this.id, seed: newSeed() }), own);
  }

  /** @param {Scene} scene */
  rematch(scene) {
    if (!scene.friends) return this.start(scene.seating);
    return this.#begin(() => this.ask("rematch", {}), { secret: this.own?.secret, hosts: this.own?.hosts });
  }

  /** A new game on the shelf, from a turn of this one. @param {Slip} slip */
  async retry(slip) {
    const id = newId();
    this.retried = { slip, id, from: this.own ? this.scene?.id : undefined };
    await this.#begin(() => this.ask("retry", { at: slip.at, seed: newSeed(), id }), { again: slip.turn });
    if (this.retrying) this.say(slip.again ?? "");
  }

  /** @param {Entry} entry @param {number} [since] */
  #open(entry, since) {
    const { id, data } = entry;
    const own = ownIn(entry);
    if (own.lobby) return this.waitAt({ kind: "lobby", id, own });
    if (typeof data !== "string") {
      return this.#run(() => this.ask("open", { game: this.id, ...storedAs(entry), since }), own);
    }
    // The first release kept no summary, so such a game gets its name on being opened.
    const isNameless = id.startsWith("earlier-");
    return this.#run(() => this.ask("open", { game: this.id, save: data, id, seed: id }), own, { isNews: isNameless });
  }

  /** @param {Entry} entry @param {{ since?: number, watching?: boolean }} how `since` shows a friend's moves from there. */
  resume(entry, { since, watching = false } = {}) {
    this.watching = watching;
    forgetLink();
    return this.#open(entry, since);
  }

  /** Has the engine check a game, without opening it. @param {Omit<import("../messages.js").Stored, "game">} stored */
  async read(stored) {
    const reply = await this.#latest(() => this.ask("read-game", { game: this.id, ...stored }));
    return typeof reply === "string" ? undefined : reply;
  }

  /** Someone else's game: where it stands, or from the deal if it is over. @param {Scene} read */
  visit({ lines, summary, steps }) {
    const at = summary.finished ? 1 : steps;
    return this.#run(() => this.ask("open", { game: this.id, lines, guest: true, at }), null);
  }

  /** Makes a game from a link the player's own. @param {Scene} scene */
  takeOver({ lines }) {
    return this.#begin(() => this.ask("open", { game: this.id, lines }));
  }

  /** @param {import("./doorway.js").Doorway} doorway */
  async waitAt(doorway) {
    this.leave();
    this.doorway = doorway;
    if (doorway.kind === "lobby") pin({ id: doorway.id, log: [] });
    this.changed();
    return "";
  }

  /** @param {Entry} entry @returns {Promise<string>} */
  async #catchUp(entry) {
    const was = this.scene;
    this.watching = true;
    const opening = this.#open(entry, was?.friends && was.waiting !== "replay" ? was.step : undefined);
    const turn = this.#turn;
    const problem = await opening;
    if (turn === this.#turn && !problem && !was?.friends && !this.notice.text) {
      this.say(_("This game was played on in another tab. This is where it stands now."));
    }
    return problem;
  }

  checkShelf() {
    const { scene, doorway } = this;
    if (this.busy) return;
    const begun = doorway?.kind === "lobby" && /** @type {Entry | undefined} */ (further(doorway.id, []));
    if (begun) this.resume(begun, { since: 0 });
    // A friend's next move waits until their last has been watched.
    if (!scene || !this.own || (scene.friends && (this.beats.length || scene.waiting === "auto"))) return;
    const [ahead, ways] = [this.#ahead, copiesOf(scene.id).length];
    if (ahead) return void this.#catchUp(ahead);
    if (ways > this.#ways) this.complain(FORKED);
    this.#ways = Math.max(ways, 1);
  }

  noteSent() {
    if (!this.scene || !this.own) return;
    this.own = { ...this.own, sent: this.scene.lines.length };
    this.store(this.scene, this.own);
    this.changed();
  }

  /** Stops whatever the game was doing. It stays on the shelf. */
  leave() {
    this.#turn += 1;
    clearTimeout(this.#timer);
    Object.assign(this, { scene: null, own: null, doorway: null, beats: [], busy: false, notice: SILENCE });
  }

  close() {
    this.leave();
    forgetLink();
    pin(null);
    this.changed();
  }
}
