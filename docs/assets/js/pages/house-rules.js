// The picker. The engine checks the rules and works out their odds; this page only shows the result.

import { differences, playAlike } from "../changes.js";
import { byId, h, inputById, reason, redraw, saveAs, say } from "../dom.js";
import { oddsTable } from "../draw.js";
import { ask, latestOnly } from "../engine.js";
import { _ } from "../language.js";
import { forgetLink, holdsLink, linkedRules, makeLink, offerLink, readLink } from "../links.js";
import { keepState } from "../page-state.js";
import { showPick } from "../pick.js";
import { isOwn, pickOf, rulesOfGame, withChoice } from "../picks.js";
import { renderOwnRules } from "../rule-data.js";
import { builtVariant, pick, pickedFor, rulesInForce, site, storedLike, storePick } from "../rules-in-force.js";
import { offerWorking } from "../working.js";
import { isolated } from "../writing.js";

/** @import { Rules } from "../messages.js" */

const form = /** @type {HTMLFormElement} */ (byId("picker"));
const presets = /** @type {HTMLElement[]} */ ([...form.querySelectorAll("[data-preset]")]);
const variants = /** @type {HTMLElement[]} */ ([...form.querySelectorAll("[data-variant]")]);
/** Where the form's rules came from. @type {Record<string, string>} */
const SOURCES = {
  link: _("From a link."),
  file: _("From the file."),
  "part of a file": _("Without the file’s games, logo, notes, relay and languages."),
};
const games = Object.keys(site.titles);
/** @type {Rules} */
const original = JSON.parse(byId("app").dataset.original ?? "{}");
/** @type {import("../messages.js").PickedRules} The engine's answer for what the form holds. */
let picked;
/** Where the form's rules came from, if that needs saying. */
let source = "";
/** @type {import("../messages.js").NamedRules | undefined} The variant that they began as. */
let base;
/** @type {string[]} The games whose rules changed when these were put to use. */
let justChanged = [];
/** Using the form changes the rules in force if it began as them, and otherwise sets them aside. */
let isEdit = true;

const typed = () => Object.fromEntries([...new FormData(form)].map(([key, value]) => [key, String(value)]));
/** A club's name and address are not rules, and must not get into other people's files. @param {Rules} rules @returns {Rules} */
const withoutClub = (rules) => ({ ...rules, title: original.title, site_url: "" });
/** @param {Rules} rules Whether the form agrees with each of these settings that it has. */
const formHolds = (rules) =>
  Object.entries(typed()).every(
    ([key, value]) => !key.includes(".") || !(key in rules) || Number(value) === rules[key] || value === rules[key],
  );

/** @param {boolean} allowed */
function allowActions(allowed) {
  for (const action of [byId("use"), ...byId("actions").children]) action.toggleAttribute("disabled", !allowed);
}

const baseRules = () => ({ ...original, ...base?.brief });

/** @param {string} [inUse] */
function sayWhetherInUse(inUse = _("These rules are in use.")) {
  const isInUse = playAlike(site.sayings, picked.rules, rulesInForce().rules);
  const game = [...justChanged, ...games].find(pickedFor);
  say("status", isInUse ? inUse : [SOURCES[source], _("Not in use yet.")].filter(Boolean).join(" "));
  const links = [
    h("a.button.primary", { href: `${game}/rules.html` }, _("Read")),
    h("a.button", { href: `print.html?game=${game}` }, _("Print")),
  ];
  redraw(byId("next"), isInUse && game && picked.rules.title === (pick().title ?? original.title) && links);
}

const gamesThatDiffer = () =>
  games.filter((game) => !playAlike(site.sayings, picked.rules, rulesInForce().rules, game));

/** What someone else's rules would change on this device. */
function showIncoming() {
  const differing = source ? gamesThatDiffer() : [];
  const lists = differing.map((game) => {
    const sentences = differences(site.sayings, rulesInForce().rules, picked.rules, game);
    return [
      h("h3", {}, site.titles[game]),
      h(
        "ul",
        {},
        sentences.map((each) => h("li", {}, `${each}.`)),
      ),
    ];
  });
  const isKept = differing.some((game) => isOwn(pickedFor(game)));
  const kept = isKept && h("p", {}, _("Your rules would be set aside, and kept on the rules page."));
  redraw(
    byId("incoming"),
    lists.length > 0 && h("div.panel", {}, h("h2", {}, _("What these rules would change")), lists, kept),
  );
}

/** With the page, so that a reload or Back finds it again. */
function keepDraft() {
  keepState({ draft: typed(), source, base: base?.id, isEdit });
}

/** One game's part of the form, as it is to be stored. @param {string} game @param {string | undefined} title */
function formAsPick(game, title) {
  const own = pickOf(site, game, picked.rules, base?.id);
  if (!own || !(isOwn(own) || title)) return own;
  return (source && storedLike(game, own)) || { ...own, ...(title && { title }), ...(source && { shared: true }) };
}

/** Stores the pick, and has the pages for it written now, so that they open at once and offline. */
async function use() {
  const { title: earlierTitle, ...before } = pick();
  const title = picked.rules.title === original.title ? undefined : String(picked.rules.title);
  justChanged = gamesThatDiffer();
  const renamed = isEdit && title !== earlierTitle ? games.filter(pickedFor) : [];
  const changed = [...new Set([...justChanged, ...renamed])].reduce(
    (soFar, game) => withChoice(soFar, game, formAsPick(game, title), isEdit),
    { ...before, ...(title && { title }) },
  );
  [isEdit, source] = [true, ""];
  keepDraft();
  showIncoming();
  const stored = storePick(changed);
  showPick();
  if (!stored)
    return say("status", _("This browser will not store them. You can still print, share or download them."));
  say("status", _("Writing out your rules…"));
  redraw(byId("next"));
  try {
    for (const game of games.filter((each) => pickedFor(each) && !builtVariant(each))) {
      await renderOwnRules(game, changed.games[game]);
    }
    sayWhetherInUse();
  } catch (error) {
    sayWhetherInUse(_("These rules are in use, but their pages are not written yet. {why}", { why: reason(error) }));
  }
}

/** A change that the variant already has, or under which nobody could notice it, is not offered. */
function markPresets() {
  const under = baseRules();
  for (const each of variants) each.ariaPressed = String(each.dataset.variant === base?.id);
  for (const preset of presets) {
    const rules = JSON.parse(preset.dataset.preset ?? "");
    preset.hidden = playAlike(site.sayings, under, { ...under, ...rules });
    preset.ariaPressed = String(!preset.hidden && formHolds(rules));
    preset.classList.toggle("on-a-variant", Boolean(base));
  }
}

const check = latestOnly(async (isStale) => {
  const rules = typed();
  try {
    const answer = await ask("pick-rules", { rules });
    if (isStale()) return;
    picked = answer;
    base ??= site.variants.find(({ game, brief }) => playAlike(site.sayings, picked.rules, brief, game));
    markPresets();
    const changes = picked.changes.join(". ") || _("No house rules");
    const heading = [
      h("h2", {}, _("Odds sheet: {title}", { title: isolated(String(picked.rules.title)) })),
      h("p.note.house", {}, `${changes}.`),
    ];
    redraw(byId("sheet"), heading, h("div.odds-sheet", {}, picked.tables?.map(oddsTable)));
    offerWorking((table) => ask("working", { rules, table }));
    allowActions(true);
    showIncoming();
    say("warning", picked.warning);
    sayWhetherInUse();
  } catch (error) {
    if (isStale()) return;
    say("problem", reason(error));
    say("status", "");
    say("warning", "");
    redraw(byId("sheet"));
  }
});

function changed() {
  allowActions(false);
  say("problem", "");
  say("status", _("Working out the odds…"));
  redraw(byId("shared"));
  redraw(byId("next"));
  markPresets();
  redraw(byId("incoming"));
  keepDraft();
  return check();
}

/** @param {Rules} rules @param {string} from */
function fill(rules, from = "") {
  source = from;
  for (const [key, value] of Object.entries(rules)) {
    const field = /** @type {HTMLInputElement | null} */ (form.elements.namedItem(key));
    if (field) field.value = String(value);
  }
  return changed();
}

/** In place of all that the form holds. @param {Rules} rules @param {string} [from] */
function startFrom(rules, from) {
  [base, isEdit] = [undefined, false];
  return fill(rules, from);
}

/** Someone else's rules leave alone the games that they say nothing of. @param {Rules} rules @param {string[]} about @param {string} from */
async function receive(rules, about, from) {
  const others = games.filter((game) => about.length > 0 && !about.includes(game));
  await startFrom(Object.assign({ ...rules }, ...others.map((game) => rulesOfGame(site, game, pickedFor(game)))), from);
  byId("incoming").scrollIntoView({ block: "center" });
}

/** It replaces its game's rules, and a second tap leaves the original. @param {string} id */
function chooseVariant(id) {
  const variant = site.variants.find((each) => each.id === id);
  if (!variant) return;
  const rules = rulesOfGame(site, variant.game, { variant: id, changes: {} });
  const isChosen = base === variant && formHolds(rules);
  [base, isEdit] = [isChosen ? undefined : variant, false];
  return fill(Object.fromEntries(Object.keys(rules).map((key) => [key, baseRules()[key]])));
}

/** A preset changes only its own settings, so that several can be combined. @param {HTMLElement} preset */
function toggle(preset) {
  const [rules, under] = [JSON.parse(preset.dataset.preset ?? ""), baseRules()];
  return fill(formHolds(rules) ? Object.fromEntries(Object.keys(rules).map((key) => [key, under[key]])) : rules);
}

/** The games that are played otherwise than on this site, or else all of them. */
function toShare() {
  const own = games.filter((game) => !playAlike(site.sayings, picked.rules, site.rules, game));
  const keys = (own.length ? own : games).flatMap((game) => {
    const all = Object.keys(rulesOfGame(site, game));
    const changed = all.filter((key) => key in picked.brief);
    // A game that goes back to the original needs one setting all the same, or the link would say nothing of it.
    return changed.length ? changed : all.slice(0, 1);
  });
  return Object.fromEntries(
    [...("title" in picked.brief ? ["title"] : []), ...keys].map((key) => [key, picked.rules[key]]),
  );
}

async function openLink() {
  try {
    const fields = readLink();
    if (!fields) return;
    const linked = linkedRules(fields);
    const { rules } = await ask("check-rules", { rules: linked });
    const about = site.sayings.settings.filter(({ key }) => key in linked).map(({ game }) => game);
    await receive({ ...rules, site_url: "" }, about, "link");
    forgetLink();
  } catch (error) {
    say("problem", _("This link cannot be opened. {why}", { why: reason(error) }));
  }
}

/** @param {File} file */
async function openFile(file) {
  // One byte past the limit is enough for the engine to refuse it.
  const bytes = new Uint8Array(await file.slice(0, Number(byId("app").dataset.largestFile) + 1).arrayBuffer());
  try {
    const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    const { rules, for_a_site } = await ask("read-rules", { file: hex });
    const about = games.filter((game) => !playAlike(site.sayings, rules, {}, game));
    await receive(rules, about, for_a_site ? "part of a file" : "file");
  } catch (error) {
    say("problem", `${file.name}: ${reason(error)}`);
  }
  inputById("file").value = "";
}

form.addEventListener("input", (event) => {
  const target = /** @type {HTMLInputElement} */ (event.target);
  if (target.files?.length) openFile(target.files[0]);
  else if (target.name) fill({});
});
form.addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target).closest("button");
  // The second tap of a double tap would take a preset off again.
  if (target?.dataset.preset && event.detail < 2) toggle(target);
  if (target?.dataset.variant && event.detail < 2) chooseVariant(target.dataset.variant);
  if (target?.dataset.start) startFrom(withoutClub(JSON.parse(target.dataset.start)));
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  use();
});
byId("print")?.addEventListener("click", () => print());
byId("share").addEventListener("click", () => offerLink(makeLink([["rules", JSON.stringify(toShare())]])));
byId("download").addEventListener("click", () => {
  saveAs(new Blob([picked.toml], { type: "application/toml" }), "house-rules.toml");
});
addEventListener("hashchange", () => holdsLink() && openLink());

const { draft, source: draftSource, base: draftBase, isEdit: draftIsEdit } = history.state ?? {};
isEdit = draftIsEdit ?? true;
base = site.variants.find(({ game, id }) => id === (draft ? draftBase : pickedFor(game)?.variant));
fill(draft ?? { ...withoutClub(rulesInForce().rules), title: pick().title ?? original.title }, draftSource);
openLink();
