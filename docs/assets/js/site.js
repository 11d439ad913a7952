// What every page does: a notice of picked house rules, and working offline.
import { workOffline } from "./offline.js";
import { showPick } from "./pick.js";

showPick();
// A private window may refuse a service worker; the site then simply needs the network.
if ("serviceWorker" in navigator) workOffline().catch(() => {});
