// One topic of an ntfy server. It keeps listening, and keeps trying to post, until it is closed.

/** @typedef {"calling" | "live" | "busy" | "down" | "refused"} Status Busy is a 429, and refused an answer that will not change. */

const PATIENCE_MS = 8000;
/** ntfy does not mark the end of its stored messages, which come at once. A wrong guess only repeats a message. */
const STORED_MS = 400;
/** It sends a sign of life every 45 seconds. */
const SILENCE_MS = 100_000;
/** The public server allows a request every five seconds, once a burst is spent. */
const RETRY_MS = [1000, 2000, 5000, 10_000, 20_000];
const TOO_MANY = 429;
const FOR_GOOD = [401, 403, 404, 405, 410];

/** @param {number} failures */
const retryAfter = (failures) => RETRY_MS[Math.min(failures, RETRY_MS.length - 1)];

/** @param {number} [status] Without it, nothing answered. */
function refusalOf(status = 0) {
  if (status === TOO_MANY) return "busy";
  return FOR_GOOD.includes(status) ? "refused" : "down";
}

export class Relay {
  /** @type {"calling" | "live" | "down" | "refused"} */
  #listening = "calling";
  /** @type {"busy" | "down" | "refused" | null} What became of the last post, if it failed. */
  #refusal = null;
  /** @type {EventSource | undefined} */
  #source;
  #closing = new AbortController();
  #failures = 0;
  #timer = 0;
  #settling = 0;
  /** Ends the wait before the next try at a post. */
  #hurry = () => {};

  /**
   * @param {string} topic Its address.
   * @param {{ connected: () => void, heard: (text: string) => void, changed: () => void }} on
   *   Each connection starts again from the oldest message that the relay has.
   */
  constructor(topic, on) {
    this.topic = topic;
    this.on = on;
    const { signal } = this.#closing;
    // A phone that has slept does not always know that its connection is dead.
    const wake = () => {
      if (document.hidden) return;
      this.#listen();
      this.#hurry();
    };
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    addEventListener("pageshow", (event) => event.persisted && wake(), { signal });
    addEventListener("pagehide", () => this.#hangUp(), { signal });
    this.#listen();
  }

  /** @returns {Status} */
  get status() {
    return this.#refusal ?? this.#listening;
  }

  /** Whether all that the relay had stored has come. */
  get isCaughtUp() {
    return this.#listening === "live";
  }

  #hangUp() {
    this.#source?.close();
    clearTimeout(this.#timer);
    clearTimeout(this.#settling);
    if (this.#listening === "live") this.#listening = "calling";
  }

  /** @param {number} wait */
  #giveUpAfter(wait) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#lost(), wait);
  }

  #lost() {
    this.#hangUp();
    this.#listening = "down";
    this.#timer = window.setTimeout(() => this.#listen(), retryAfter(this.#failures++));
    this.on.changed();
  }

  /** A source closes by itself only on an answer that it cannot use, and does not say which. @param {EventSource} source */
  async #failed(source) {
    const wasAnswered = source.readyState === EventSource.CLOSED;
    this.#lost();
    if (!wasAnswered) return;
    const asking = { referrerPolicy: /** @type {const} */ ("no-referrer"), signal: AbortSignal.timeout(PATIENCE_MS) };
    const reply = await fetch(`${this.topic}/sse?poll=1&since=none`, asking).catch(() => null);
    if (!FOR_GOOD.includes(reply?.status ?? 0) || this.#closing.signal.aborted) return;
    this.#hangUp();
    this.#listening = "refused";
    this.on.changed();
  }

  #signOfLife() {
    this.#giveUpAfter(SILENCE_MS);
    if (this.#listening === "live") return;
    clearTimeout(this.#settling);
    this.#settling = window.setTimeout(() => {
      [this.#listening, this.#failures] = ["live", 0];
      this.#hurry();
      this.on.changed();
    }, STORED_MS);
  }

  #listen() {
    this.#hangUp();
    this.on.connected();
    this.#giveUpAfter(PATIENCE_MS);
    this.#source = new EventSource(`${this.topic}/sse?since=all`);
    for (const name of ["open", "keepalive"]) this.#source.addEventListener(name, () => this.#signOfLife());
    this.#source.addEventListener("error", ({ target }) => this.#failed(/** @type {EventSource} */ (target)));
    this.#source.addEventListener("message", ({ data }) => {
      this.#signOfLife();
      this.on.heard(String(JSON.parse(data).message));
    });
  }

  /** @param {string} body @returns {Promise<boolean>} False if it was closed first. */
  async post(body) {
    for (let failures = 0; !this.#closing.signal.aborted; failures += 1) {
      // It asks the server not to pass the message on to Google's push service.
      const reply = await fetch(`${this.topic}?firebase=no`, {
        method: "POST",
        body,
        // So that a move still goes if the player leaves at once.
        keepalive: true,
        referrerPolicy: "no-referrer",
        signal: AbortSignal.timeout(PATIENCE_MS),
      }).catch(() => null);
      const was = this.#refusal;
      this.#refusal = reply?.ok ? null : refusalOf(reply?.status);
      if (this.#refusal !== was) this.on.changed();
      if (reply?.ok) return true;
      await new Promise((goOn) => {
        this.#hurry = () => goOn(null);
        // A refusal is tried again only when the player comes back to the page.
        if (this.#refusal !== "refused") setTimeout(goOn, retryAfter(failures));
      });
    }
    return false;
  }

  close() {
    this.#closing.abort();
    this.#hangUp();
  }
}
