// What every page does: a notice of picked house rules, and working offline.
import { button, byId, h, say } from "./dom.js";
import { pickedRules, remember, SITE } from "./storage.js";

const picked = pickedRules();
if (picked !== null) {
  const changes = picked?.changes.join("; ") || "the original rules";
  const text = picked
    ? `Quick odds, the advisor and new games use the rules you picked (${changes}). Rulebooks, tables, PDFs and simulated figures are this edition’s.`
    : "The house rules saved on this device are damaged, so this edition’s apply.";
  const drop = () => {
    remember("house-rules", null);
    location.reload();
  };
  byId("notices").append(h("p.note.house.screen-only", {}, text, " ", button("drop", "Use this edition’s", drop)));
}

/**
 * The handover waits for a tap: Chromium stalls one that meets a page's loading requests, even across reloads.
 * @param {ServiceWorkerRegistration} registration
 */
function offerNewEditions(registration) {
  const takeOver = () => {
    registration.waiting?.postMessage("take-over");
    notice.textContent = "Switching… If nothing happens, close this site’s tabs and open it again.";
  };
  const notice = h("p.note.screen-only", {}, "A new edition is ready. ", button("update", "Switch to it", takeOver));
  const offer = () => navigator.serviceWorker.controller && byId("notices").append(notice);
  const watch = () => {
    const arriving = registration.installing;
    arriving?.addEventListener("statechange", () => arriving.state === "installed" && offer());
  };
  if (registration.waiting) offer();
  watch();
  registration.addEventListener("updatefound", watch);
}

async function workOffline() {
  const workers = navigator.serviceWorker;
  if (document.querySelector("meta[name=offline]")?.getAttribute("content") !== "yes") {
    // An author must see every edit, even where a built site was once served.
    if (await (await workers.getRegistration(SITE))?.unregister()) location.reload();
    return;
  }
  // When a new edition takes over, every open page starts again from it. Games are saved at each move.
  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
  });
  const registration = await workers.register(new URL("service-worker.js", SITE));
  offerNewEditions(registration);
  registration.update().catch(() => {});

  byId("save-offline").hidden = false;
  byId("save-offline").addEventListener("click", async () => {
    say("offline-status", "Saving the advisor and the games…");
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: kept }) =>
      say("offline-status", kept ? "Saved. The site now works offline." : "Could not save: no network, or no room.");
    (await workers.ready).active?.postMessage("keep-engine", [port2]);
  });
}

// A private window may refuse a service worker; the site then simply needs the network.
if ("serviceWorker" in navigator) workOffline().catch(() => {});
