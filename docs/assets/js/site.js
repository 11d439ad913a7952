// What every page does: links to rules, a notice of picked house rules, and working offline.
import { button, byId, h, say } from "./dom.js";
import { pickedRules, remember, SITE } from "./storage.js";

for (const link of document.querySelectorAll("a.rule-link")) {
  link.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(/** @type {HTMLAnchorElement} */ (link).href);
    } catch {
      return; // The address bar now holds the link.
    }
    const note = h("span.copied", { role: "status" }, "Link copied");
    link.parentElement?.append(note);
    setTimeout(() => note.remove(), 2000);
  });
}

addEventListener("beforeprint", () => {
  const folded = [...document.querySelectorAll("details:not([open])")];
  const fold = (/** @type {boolean} */ shut) => folded.map((each) => each.toggleAttribute("open", !shut));
  fold(false);
  addEventListener("afterprint", () => fold(true), { once: true });
});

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

// Chromium holds up a handover that meets a request to the old worker, for minutes or until the page is reloaded.
const HANDOVER_MS = 2000;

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
  const takeOver = () => registration.waiting?.postMessage("take-over");
  const switchEdition = () => {
    takeOver();
    setTimeout(() => location.reload(), HANDOVER_MS);
  };
  const notice = h(
    "p.note.screen-only",
    {},
    "A new edition is ready. ",
    button("update", "Switch to it", switchEdition),
  );
  const announce = () => {
    const arriving = registration.installing;
    arriving?.addEventListener("statechange", () => {
      if (arriving.state === "installed" && controlled) byId("notices").append(notice);
    });
  };
  if (registration.waiting && controlled) {
    takeOver();
    setTimeout(() => byId("notices").append(notice), HANDOVER_MS);
  }
  announce();
  registration.addEventListener("updatefound", announce);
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
