// Asks the service worker to store the site, and says only what it has found to be so.

import { byId, saveAs, say } from "./dom.js";
import { EDITION } from "./edition.js";
import { _, language } from "./language.js";
import { chosenLanguage, recall, remember, SITE } from "./storage.js";

const PROBLEMS = {
  network: _("Not saved: the network did not answer."),
  room: _("Not saved: this browser has no room, or stores nothing."),
  host: _("Not saved: the host’s files do not match this edition. Try again later."),
};
const SAVED = _("Saved. The site now works offline.");
const offered = document.querySelector("meta[name=offline]")?.getAttribute("content") === "yes";
let asked = 0;
let saysSaved = false;

/** @param {boolean} tapped */
async function keep(tapped = false, everything = recall("offline") !== null) {
  const turn = ++asked;
  const { port1, port2 } = new MessageChannel();
  const reply = new Promise((resolve) => port1.addEventListener("message", ({ data }) => resolve(data)));
  port1.start();
  // A friend's link in another language does not add to what is stored.
  const request = {
    edition: EDITION,
    everything,
    language: language.code,
    chosen: tapped ? language.code : chosenLanguage(),
  };
  (await navigator.serviceWorker.ready).active?.postMessage({ keep: request }, [port2]);
  const { saved, problem } = /** @type {{ saved: boolean, problem?: keyof typeof PROBLEMS }} */ (await reply);
  // A quiet check must not wipe out the answer to a tap.
  if (!saved && !tapped && (turn !== asked || !saysSaved)) return;
  saysSaved = saved;
  const behind = problem
    ? _("The newest edition is not stored yet.")
    : _("So do the player cards, the cheat sheets, the rulebooks, and any other PDF that you open.");
  say("offline-status", saved ? `${SAVED} ${behind}` : tapped ? PROBLEMS[problem ?? "host"] : "");
}

/** The engine and the main PDFs too, now and after each update. @param {boolean} [tapped] */
export function keepEverything(tapped) {
  remember("offline", "everything");
  if (offered && navigator.serviceWorker) keep(tapped, true);
}

/** A browser's own download passes the service worker by, and would be neither stored nor found in the store. @param {MouseEvent} event */
async function download(event) {
  const link = /** @type {Element} */ (event.target).closest("a[download]");
  if (!(link instanceof HTMLAnchorElement) || !navigator.serviceWorker.controller) return;
  event.preventDefault();
  if (link.ariaBusy) return;
  link.ariaBusy = "true";
  try {
    const response = await fetch(link.href);
    if (!response.ok) throw new Error("It is not to be had in this page's edition.");
    saveAs(await response.blob(), link.pathname.slice(link.pathname.lastIndexOf("/") + 1));
  } catch {
    // This gets the newest edition's, or else a page that says why not.
    location.assign(link.href);
  }
  link.ariaBusy = null;
}

export async function workOffline() {
  const workers = navigator.serviceWorker;
  if (!offered) {
    // An author must see every edit, even where a built site was once served.
    if (await (await workers.getRegistration(SITE))?.unregister()) location.reload();
    return;
  }
  addEventListener("click", download);
  // Offline, registering again may fail although the worker is there.
  const registered = await workers.register(new URL("service-worker.js", SITE)).catch(() => workers.controller);
  if (!registered) return;
  if (matchMedia("(display-mode: standalone)").matches) keepEverything();
  else keep();
  addEventListener("appinstalled", () => keepEverything());
  workers.addEventListener("controllerchange", () => keep());
  // The store can be emptied while the page is out of sight.
  document.addEventListener("visibilitychange", () => document.hidden || keep());
  byId("save-offline").hidden = false;
  byId("save-offline").addEventListener("click", () => {
    saysSaved = false;
    say("offline-status", _("Saving the games and the things to print…"));
    navigator.storage?.persist?.().catch(() => {});
    keepEverything(true);
  });
}
