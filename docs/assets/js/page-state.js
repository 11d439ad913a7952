// What this tab's history holds for the page. An open sheet has an entry of its own there, so that Back closes it.

/** @type {{ state: object | null, address: string } | null} While a sheet's entry is the current one: what the page's own is to hold. */
let underSheet = null;
/** @type {Promise<void> | null} Until a step back that the page took itself has landed. */
let returning = null;
let land = () => {};
/** A step back from a page that has been left would undo the leaving. */
let hasLeft = false;
let isWatching = false;

/** @param {{ sheet?: string, under?: boolean } | null} state */
function unmarked(state) {
  if (!state || !(state.sheet || state.under)) return state;
  const { sheet: _sheet, under: _under, ...own } = state;
  return Object.keys(own).length ? own : null;
}

/** In place of `history.replaceState`, whose change would be lost with a sheet's entry. @param {object | null} given @param {string | URL} [address] */
export function keepState(given, address = location.href) {
  const state = unmarked(given);
  if (underSheet) underSheet = { state, address: `${new URL(address, location.href)}` };
  const marked = underSheet ? { ...state, sheet: location.pathname } : state;
  // Browsers ration changes to the history.
  if (JSON.stringify(marked) === JSON.stringify(history.state) && address === location.href) return;
  history.replaceState(marked, "", address);
}

const stateOfThePage = () => ({ state: unmarked(history.state), address: location.href });

function addSheetsEntry() {
  underSheet = stateOfThePage();
  history.replaceState({ ...underSheet.state, under: true }, "");
  history.pushState({ ...underSheet.state, sheet: location.pathname }, "");
}

function leaveSheetsEntry() {
  returning = new Promise((resolve) => {
    land = resolve;
  });
  history.back();
}

/** @type {(() => unknown) | null} Closes a screen that lies over the page as a sheet does. */
let closeScreen = null;

/** @returns {{ close: () => unknown } | null} The uppermost. */
function openSheet() {
  const dialog = /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));
  const menu = document.querySelector("#site-menu[open]");
  if (dialog) return dialog;
  return menu ? { close: () => menu.removeAttribute("open") } : closeScreen && { close: closeScreen };
}

/** @param {typeof closeScreen} close Null once that screen has gone. */
export function closeOnBack(close) {
  closeScreen = close;
  matchTheSheet();
}

function matchTheSheet() {
  if (returning || hasLeft) return;
  if (openSheet() && !underSheet) addSheetsEntry();
  else if (!openSheet() && underSheet) leaveSheetsEntry();
}

/** @param {PopStateEvent} event */
function arrive(event) {
  const [kept, wasAsked] = [underSheet, Boolean(returning)];
  [underSheet, returning] = [null, null];
  if (kept && (wasAsked || event.state?.under)) {
    // To the rest of the page, nothing has happened.
    event.stopImmediatePropagation();
    history.replaceState(kept.state, "", kept.address);
  } else if (event.state?.sheet) keepState(history.state);
  if (kept && !wasAsked) openSheet()?.close();
  // The browser has yet to put the page's scrolling back, which would undo a jump to a rule.
  setTimeout(land);
  matchTheSheet();
}

export function closeSheetsOnBack() {
  if (isWatching) return;
  isWatching = true;
  addEventListener("popstate", arrive, true);
  for (const name of ["pagehide", "pageshow"]) {
    const note = () => {
      hasLeft = name === "pagehide";
      matchTheSheet();
    };
    addEventListener(name, note, true);
  }
  new MutationObserver(matchTheSheet).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  // A reload, or Back from another page, may have come to a sheet's entry.
  if (history.state?.sheet === location.pathname) underSheet = stateOfThePage();
  matchTheSheet();
}

/** Back and Forward, except where they only close a sheet. @param {(event: PopStateEvent) => unknown} moved */
export function watchHistory(moved) {
  // A page's scripts arrive in any order, and the sheets must hear of a step first.
  closeSheetsOnBack();
  addEventListener("popstate", moved);
}

/** Closes any sheet first, since a step back that is under way would cancel this one. @param {string} address */
export async function leaveFor(address, replacing = false) {
  openSheet()?.close();
  matchTheSheet();
  await returning;
  if (replacing) location.replace(address);
  else location.assign(address);
}
