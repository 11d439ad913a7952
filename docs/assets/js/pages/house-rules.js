// The picker. The engine checks the rules and works out their odds; this page only shows the result.
import { byId, h, inputById, reason, redraw, say } from "../dom.js";
import { oddsTable } from "../draw.js";
import { ask, latestOnly } from "../engine.js";
import { forgetLink, linkedRules, makeLink, offerLink, readLink } from "../links.js";
import { remember, rulesInForce } from "../storage.js";
import { offerWorking } from "../working.js";

const form = /** @type {HTMLFormElement} */ (byId("picker"));
/** @type {import("../messages.js").PickedRules} The engine's answer for what the form holds. */
let picked;

/** @param {boolean} allowed */
function allowActions(allowed) {
  for (const action of byId("actions").children) action.toggleAttribute("disabled", !allowed);
}

const check = latestOnly(async (isStale) => {
  const rules = Object.fromEntries([...new FormData(form)].map(([key, value]) => [key, String(value)]));
  try {
    const answer = await ask("pick-rules", { rules });
    if (isStale()) return;
    picked = answer;
    const changes = picked.changes.join("; ") || "No house rules";
    const heading = [h("h2", {}, `Odds sheet: ${picked.rules.title}`), h("p.note.house", {}, `${changes}.`)];
    redraw(byId("sheet"), heading, picked.tables.map(oddsTable));
    offerWorking((table) => ask("working", { rules, table }));
    allowActions(true);
    say("status", "");
  } catch (error) {
    if (isStale()) return;
    say("problem", reason(error));
    say("status", "");
    redraw(byId("sheet"));
  }
});

function changed() {
  allowActions(false);
  say("problem", "");
  say("status", "Working out the odds…");
  redraw(byId("shared"));
  return check();
}

/** @param {import("../messages.js").Rules} rules */
function fill(rules) {
  for (const [key, value] of Object.entries(rules)) {
    const field = /** @type {HTMLInputElement | null} */ (form.elements.namedItem(key));
    if (field) field.value = String(value);
  }
  return changed();
}

async function openLink() {
  try {
    const fields = readLink();
    if (!fields) return;
    await fill((await ask("check-rules", { rules: linkedRules(fields) })).rules);
    forgetLink();
  } catch (error) {
    say("problem", `This link cannot be opened. ${reason(error)}`);
  }
}

/** @param {File} file */
async function openFile(file) {
  // One byte past the limit is enough for the engine to refuse it.
  const bytes = new Uint8Array(await file.slice(0, Number(byId("app").dataset.largestFile) + 1).arrayBuffer());
  try {
    const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    await fill((await ask("read-rules", { file: hex })).rules);
  } catch (error) {
    say("problem", `${file.name}: ${reason(error)}`);
  }
  inputById("file").value = "";
}

form.addEventListener("input", (event) => {
  const target = /** @type {HTMLInputElement} */ (event.target);
  if (target.files?.length) openFile(target.files[0]);
  else if (target.name) changed();
});
form.addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (target.dataset.preset) fill(JSON.parse(target.dataset.preset));
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { rules, brief, keypad, changes, quick } = picked;
  const kept = remember("house-rules", JSON.stringify({ format: 1, rules, brief, keypad, changes, quick }));
  const done = "Saved. Quick odds, the advisor and new games now use these rules.";
  say("status", kept ? done : "This browser will not store them. You can still print, share or download them.");
});
byId("print").addEventListener("click", () => print());
byId("share").addEventListener("click", () => offerLink(makeLink([["rules", JSON.stringify(picked.brief)]])));
byId("download").addEventListener("click", () => {
  const href = URL.createObjectURL(new Blob([picked.toml], { type: "application/toml" }));
  h("a", { href, download: "house-rules.toml" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
});
addEventListener("hashchange", openLink);

fill(rulesInForce().rules);
openLink();
