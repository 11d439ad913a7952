// Talks to the worker that runs the Python engine, and shows how its loading goes.
import { byId, say } from "./dom.js";

/** @typedef {{ worker: Worker, early: Event[] }} Started */
/** @type {{ startEngine: () => Started, firstEngine: Started }} Defined in the page's head. */
const page = /** @type {any} */ (window);
const PATIENCE_MS = 20_000;

/** @type {Map<number, { request: object, resolve: (value: any) => void, reject: (error: Error) => void }>} */
const waiting = new Map();
/** @type {Worker} */
let worker;
let lastId = 0;
let ready = false;
let watchdog = 0;

/** @param {string} why */
function fail(why) {
  clearTimeout(watchdog);
  worker.terminate();
  ready = false;
  byId("loader").hidden = false;
  byId("loader-progress").hidden = true;
  byId("loader-retry").hidden = false;
  say("loader-text", `The game engine could not be loaded: ${why}`);
}

function watch() {
  clearTimeout(watchdog);
  watchdog = window.setTimeout(() => fail(`nothing arrived for ${PATIENCE_MS / 1000} seconds.`), PATIENCE_MS);
}

/** @param {any} event A message, or an error in the worker's script. */
function receive({ data, message }) {
  if (!data) {
    fail(message || "its script did not arrive. Are you offline?");
  } else if ("progress" in data) {
    byId("loader-progress").value = data.progress;
    watch();
  } else if ("failure" in data) {
    fail(data.failure);
  } else if ("ready" in data) {
    clearTimeout(watchdog);
    ready = true;
    byId("loader").hidden = true;
    for (const [id, { request }] of waiting) worker.postMessage({ id, request });
    navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("keep-engine"));
  } else {
    const asked = waiting.get(data.id);
    waiting.delete(data.id);
    if ("error" in data) asked?.reject(new Error(data.error));
    else asked?.resolve(data.value);
  }
}

/** @param {Started} started */
function adopt(started) {
  byId("loader-progress").hidden = false;
  byId("loader-retry").hidden = true;
  say("loader-text", "Loading the game engine…");
  worker = started.worker;
  worker.onmessage = worker.onerror = receive;
  watch();
  started.early.forEach(receive);
}

/**
 * Asks the engine. Questions wait while it loads; bad input rejects with the engine's own sentence.
 * @param {string} op
 * @param {object} details
 * @returns {Promise<any>}
 */
export function ask(op, details = {}) {
  const id = ++lastId;
  const request = { op, ...details };
  if (ready) worker.postMessage({ id, request });
  return new Promise((resolve, reject) => waiting.set(id, { request, resolve, reject }));
}

/**
 * Wraps a job so that quick taps do not queue up: it runs once more after the current run, for the latest state.
 * @param {(isStale: () => boolean) => Promise<void>} job
 */
export function latestOnly(job) {
  let running = false;
  let again = false;
  return async () => {
    again = true;
    if (running) return;
    running = true;
    try {
      while (again) {
        again = false;
        await job(() => again);
      }
    } finally {
      running = false;
    }
  };
}

byId("loader-retry").addEventListener("click", () => adopt(page.startEngine()));
adopt(page.firstEngine);
