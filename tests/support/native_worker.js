// Stands in for the engine's Worker; see native_engine.py.
window.Worker = class extends EventTarget {
  /** As in a worker, each request waits for the one before. */
  #queue = Promise.resolve();
  #address = "";
  #words = "";
  #learnt = new Set();
  #stopped = false;

  postMessage({ start, id, request }) {
    const sent = JSON.parse(JSON.stringify(request ?? null));
    const answer = () => (start ? this.#start(start) : this.#ask(id, sent));
    // A page that is being left cancels what it is fetching.
    this.#queue = this.#queue.then(answer).then(
      (data) => this.#report(data),
      () => {},
    );
  }

  terminate() {
    this.#stopped = true;
  }

  async #start({ words }) {
    this.#words = words;
    this.#address = (await this.#text("/native-engine")) + Math.random();
    return { ready: true };
  }

  async #ask(id, request) {
    const parts = ["engine", ...(request.op === "render" ? ["renderer"] : [])];
    const wanted = parts.filter((part) => this.#words && !this.#learnt.has(part) && this.#learnt.add(part));
    const catalogues = await Promise.all(wanted.map((part) => this.#text(`${this.#words}messages-${part}.json`)));
    const body = JSON.stringify({ catalogues, request });
    return { id, ...JSON.parse(await this.#text(this.#address, { method: "POST", body })) };
  }

  async #text(address, options) {
    return (await fetch(address, options)).text();
  }

  #report(data) {
    if (this.#stopped) return;
    const event = new MessageEvent("message", { data });
    this.onmessage?.(event);
    this.dispatchEvent(event);
  }
};
