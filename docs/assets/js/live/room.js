// One live game's topic, as one device has it: who has joined, and the log, to and from the shelf.
import { markOf } from "../merge.js";
import { copiesOf } from "../shelf.js";
import { Exchange } from "./exchange.js";
import { Relay } from "./relay.js";
import { channelFor, Opener, seal } from "./sealed.js";

/** @typedef {{ ticket: string, name: string, hosts: boolean, leftOut?: string[] }} Person A host says whom it will not seat. */
/** @typedef {{ news?: import("./exchange.js").News, checks?: Record<string, string>, person?: Person, rematch?: true }} Message The checks of positions go by the marks of their logs. */
/**
 * @typedef {object} Listener
 * @property {(log: import("../merge.js").Log, check?: string) => Promise<void>} arrived Checks it, and puts it on the shelf.
 * @property {() => void} changed
 */

export class Room {
  /** @type {Map<string, Person>} By ticket, in the order of joining. */
  people = new Map();
  /** Someone has gone on to the rematch. */
  rematch = false;
  /** @type {Person | undefined} This device's player, while they are waiting for the game to begin. */
  self;
  /** @type {Relay | undefined} */
  #relay;
  /** @type {CryptoKey | undefined} */
  #key;
  /** @type {Opener | undefined} */
  #opener;
  #exchange = new Exchange();
  /** What the relay has of this device's player, as JSON. */
  #announced = "";
  /** @type {Record<string, string>} */
  #checks = {};
  /** Messages are opened one after another, since their order counts. */
  #reading = Promise.resolve();
  /** @type {Set<string>} The logs that have been handed on. One that the engine refuses is not tried again. */
  #handedOn = new Set();
  #sending = false;
  #closed = false;

  /** @param {string} address @param {string} id @param {string} secret @param {Listener} on */
  constructor(address, id, secret, on) {
    this.id = id;
    this.on = on;
    this.#connect(address, secret);
  }

  /** @param {string} address @param {string} secret */
  async #connect(address, secret) {
    const { topic, key } = await channelFor(this.id, secret);
    if (this.#closed) return;
    this.#key = key;
    const connected = () =>
      this.#inTurn(async () => {
        [this.#opener, this.#exchange, this.#announced] = [new Opener(key), new Exchange(), ""];
      });
    const changed = () => {
      this.#reading.then(() => this.sync());
      this.on.changed();
    };
    this.#relay = new Relay(`${address}/${topic}`, { connected, changed, heard: (text) => this.#hear(text) });
  }

  get status() {
    return this.#relay?.status ?? "calling";
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    this.#reading = this.#reading.then(work).catch(reportError);
    return this.#reading;
  }

  /** @param {string} piece */
  #hear(piece) {
    return this.#inTurn(async () => {
      const message = /** @type {Message | undefined} */ (await this.#opener?.take(piece));
      if (!message || this.#closed) return;
      const { news, checks, person, rematch } = message;
      Object.assign(this.#checks, checks);
      if (news) this.#exchange.hear(news);
      if (person) this.people.set(person.ticket, person);
      if (person && person.ticket === this.self?.ticket) this.#announced = JSON.stringify(person);
      this.rematch ||= Boolean(rematch);
      this.sync();
      if (!news) this.on.changed();
    });
  }

  /** @param {Message} message */
  async #say(message) {
    for (const piece of this.#key ? await seal(this.#key, message) : []) {
      if (await this.#relay?.post(piece)) await this.#hear(piece);
    }
  }

  /** @param {import("../merge.js").Log} log */
  holds(log) {
    return this.status === "live" && !this.#exchange.due([{ log }]);
  }

  /** Takes in what the shelf lacks, and sends what the relay lacks. */
  async sync() {
    if (this.#closed || !this.#relay?.isCaughtUp) return;
    /** @type {import("../shelf.js").Entry<{ check?: string }>[]} */
    const own = copiesOf(this.id);
    for (const log of this.#exchange.unknownTo(own)) {
      const mark = markOf(log);
      if (this.#handedOn.has(mark)) continue;
      this.#handedOn.add(mark);
      this.on.arrived(log, this.#checks[mark]);
    }
    const news = this.#exchange.due(own);
    const checks = Object.fromEntries(own.map(({ log, data }) => [markOf(log), data.check ?? ""]));
    const isNew = this.self && JSON.stringify(this.self) !== this.#announced;
    const due = news ? { news, checks } : isNew && { person: this.self };
    if (this.#sending || !due) return;
    this.#sending = true;
    await this.#say(due);
    this.#sending = false;
    this.on.changed();
    this.sync();
  }

  /** @param {Message} [farewell] It gets one try. */
  async close(farewell) {
    this.#closed = true;
    if (farewell && this.#key) this.#relay?.post((await seal(this.#key, farewell))[0]);
    this.#relay?.close();
  }
}
