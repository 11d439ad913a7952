// What every page does: it follows and names the rules in force, and works offline.
import "./follow.js";
import { workOffline } from "./offline.js";
import { closeSheetsOnBack } from "./page-state.js";
import { showPick, watchPick } from "./pick.js";

closeSheetsOnBack();
showPick();
watchPick();
// A private window may refuse a service worker; the site then simply needs the network.
if ("serviceWorker" in navigator) workOffline().catch(() => {});
