// Devices whose tabs run the real Game and shelf, with every delay in a test's hands.
import { Exchange } from "../../docs/assets/js/live/exchange.js";
import { Game } from "../../docs/assets/js/play/game.js";
import { toResume, wasLeading } from "../../docs/assets/js/shelf.js";

const KIND = "toy";
const become = (globals) => {
  for (const [name, value] of Object.entries(globals))
    Object.defineProperty(globalThis, name, { value, configurable: true });
};
let timers = 0;
// The shelf sorts by when a game was stored. By the real clock, a seeded run would depend on the machine's speed.
let milliseconds = 0;
Date.now = () => ++milliseconds;

/** Two seats take turns. With no friend, the second is a computer that does not always choose alike. */
class ToyEngine {
  constructor(made) {
    this.made = made;
  }

  scene({ lines, seat }) {
    const [apart, steps] = [lines[0] === "apart", lines.length - 1];
    const own = apart ? (seat ?? steps % 2) : 0;
    const waiting = steps % 2 === own ? "move" : apart ? "friend" : "auto";
    const friends = apart ? { seat: own, tickets: [], seen: steps } : undefined;
    const summary = { title: "Toy", detail: `${steps}`, finished: false };
    return { id: "g", lines, steps, step: steps, waiting, friends, summary, log: [], beats: [] };
  }

  answer(op, request) {
    if (op === "read-game") return this.scene({ ...request, lines: request.lines ?? JSON.parse(request.save) });
    if (op === "new") this.open = { lines: [request.own_devices ? "apart" : "alone"], seat: 0 };
    if (op === "open") this.open = request;
    if (op === "move" || op === "step") {
      this.open = { ...this.open, lines: [...this.open.lines, request.move ?? `computer ${this.made.length % 2}`] };
      this.made.push(this.open.lines);
    }
    return this.scene(this.open);
  }
}

/** As in Chromium, each tab has a cache of the store, and hears of the others' writes late. */
class Cache {
  #outbox;
  constructor(held, outbox) {
    Object.assign(this, held);
    this.#outbox = outbox;
  }
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
    this.#outbox.push([key, text]);
  }
  removeItem(key) {
    delete this[key];
    this.#outbox.push([key, null]);
  }
}

function put(store, [key, text]) {
  if (text === null) delete store[key];
  else store[key] = text;
}

export class Tab {
  history = {
    state: null,
    replaceState(state) {
      this.state = state;
    },
  };
  outbox = [];

  constructor(device) {
    this.device = device;
    this.#load();
  }

  #load() {
    Object.assign(this, { inbox: [], replies: [], timers: new Map(), exchange: new Exchange() });
    this.cache = new Cache(this.device.store, this.outbox);
    const engine = new ToyEngine(this.device.made);
    const ask = (op, request) => {
      const reply = engine.answer(op, request);
      return new Promise((resolve) => this.replies.push(() => resolve(reply)));
    };
    const shown = () => this.game.scene && this.device.seen.add(this.game.scene.lines.join("\n"));
    this.game = new Game(KIND, ask, shown, { pace: () => 0, pause: () => 0, quick: () => true }, () => "");
  }

  /** Runs something in this tab, until it has to wait. */
  async run(work) {
    const setTimeout = (act) => this.timers.set(++timers, act) && timers;
    become({
      localStorage: this.cache,
      history: this.history,
      location: new URL("https://example.org/play.html"),
      navigator: {},
      window: { setTimeout },
      clearTimeout: (timer) => this.timers.delete(timer),
    });
    work(this.game);
    await new Promise(setImmediate);
  }

  reply = () => this.run(() => this.replies.shift()?.());

  tick = () =>
    this.run(() => {
      const [timer, act] = [...this.timers][0] ?? [];
      this.timers.delete(timer);
      act?.();
    });

  /** One of its writes reaches the store. */
  write() {
    const change = this.outbox.shift();
    if (!change) return;
    put(this.device.store, change);
    for (const tab of this.device.tabs) if (tab !== this) tab.inbox.push(change);
    // A cache ignores older news of a key that it has written.
    this.inbox = this.inbox.filter(([key]) => key !== change[0]);
  }

  /** It hears of one of the others'. */
  hear = () =>
    this.run((game) => {
      const change = this.inbox.shift();
      if (change && !this.outbox.some(([key]) => key === change[0])) put(this.cache, change);
      game.checkShelf();
    });

  async reload() {
    while (this.outbox.length) this.write();
    this.#load();
    await this.run((game) => {
      const entry = toResume(KIND);
      if (entry) game.resume(entry, { watching: !wasLeading() });
    });
  }

  get isIdle() {
    return !(this.outbox.length + this.inbox.length + this.replies.length + this.timers.size);
  }
}

export class Device {
  store = {};
  /** Every log that one of its tabs has shown. */
  seen = new Set();

  constructor(tabs, made) {
    this.made = made;
    this.tabs = Array.from({ length: tabs }, () => new Tab(this));
  }

  async settle() {
    while (!this.tabs.every((tab) => tab.isIdle)) {
      for (const tab of this.tabs) {
        tab.write();
        await tab.hear();
        await tab.reply();
        await tab.tick();
      }
    }
  }

  /** The logs in its store that no other goes beyond. */
  get kept() {
    return longest(Object.values(this.store).map((text) => JSON.parse(text).log.join("\n")));
  }
}

export const contains = (log, start) => `${log}\n`.startsWith(`${start}\n`);
export const longest = (logs) =>
  [...new Set(logs)].filter((log) => !logs.some((each) => each !== log && contains(each, log))).sort();
