// What this tab's history holds for the page. An open sheet has an entry of its own there, so that Back closes it.

/** @type {{ state: object | null, address: string } | null} While a sheet's entry is the current one: what the page's own is to hold. */
let underSheet = null;
/** @type {Promise<void> | null} Until a step back that the page took itself has landed. */
let returning = null;
let land = () => {};

/** In place of `history.replaceState`, whose change would be lost with a sheet's entry. @param {object | null} state @param {string | URL} [address] */
export function keepState(state, address = location.href) {
  if (underSheet) underSheet = { state, address: `${new URL(address, location.href)}` };
  const marked = underSheet ? { ...state, sheet: location.pathname } : state;
  // Browsers ration changes to the history.
  if (JSON.stringify(marked) === JSON.stringify(history.state) && address === location.href) return;
  history.replaceState(marked, "", address);
}

function stateOfThePage() {
  if (!history.state) return null;
  const { sheet: _sheet, under: _under, ...state } = history.state;
  return { state: Object.keys(state).length ? state : null, address: location.href };
}

function addSheetsEntry() {
  underSheet = stateOfThePage() ?? { state: null, address: location.href };
  history.replaceState({ ...underSheet.state, under: true }, "");
  history.pushState({ ...underSheet.state, sheet: location.pathname }, "");
}

function leaveSheetsEntry() {
  returning = new Promise((resolve) => {
    land = resolve;
  });
  history.back();
}

const openSheet = () => /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));

function matchTheSheet() {
  if (returning) return;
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
  } else if (event.state?.sheet) keepState(stateOfThePage()?.state ?? null);
  if (kept && !wasAsked) openSheet()?.close();
  land();
  matchTheSheet();
}

export function closeSheetsOnBack() {
  addEventListener("popstate", arrive, true);
  new MutationObserver(matchTheSheet).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  // A reload, or Back from another page, may have come to a sheet's entry.
  if (history.state?.sheet === location.pathname) underSheet = stateOfThePage();
  matchTheSheet();
}

/** Closes any sheet first, since a step back that is under way would cancel this one. @param {string} address */
export async function leaveFor(address, replacing = false) {
  openSheet()?.close();
  matchTheSheet();
  await returning;
  if (replacing) location.replace(address);
  else location.assign(address);
}
