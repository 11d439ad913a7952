// The frame of every table: a title, the felt, one strip for words, and the buttons. It knows no rule and stores nothing.

import { byId, h, moveFocus, redraw, say } from "../dom.js";
import { _ } from "../language.js";
import { hasOtherScript } from "../writing.js";
import { watchDrags } from "./drag.js";
import { firstOf, leadFocus, leadView } from "./leading.js";
import { changeControls } from "./places.js";
import { isPressing, stageChanged, whenReleased } from "./taps.js";
import { announceChanges } from "./voice.js";

/** @import { Child } from "../dom.js" */
/**
 * @typedef {object} Action
 * @property {string} key
 * @property {string} label
 * @property {() => unknown} [act] Without it, the button waits in its place.
 * @property {boolean} [repeats] Two quick taps mean it twice.
 * @property {boolean} [commits] It makes a move, or shows a secret.
 * @property {boolean} [advised] Hint has named it.
 * @property {boolean} [plain] In the main button's place, but not the thing to do.
 */
/**
 * @typedef {object} Screen
 * @property {string} stageKey Changes whenever a tap in the same place would come to mean something else.
 * @property {string} title
 * @property {Child} field
 * @property {() => unknown} [beforePaint] Moves into the field what is on show already, which must not go from under a finger.
 * @property {string} [message]
 * @property {boolean} [repeatsLog] The message repeats the game's log, which a screen reader has had already.
 * @property {string} [gist] What the felt shows or asks for, which a screen reader hears before the message.
 * @property {boolean} [alarm] The message is about something gone wrong.
 * @property {number} [progress] From 0 to 1, while something loads.
 * @property {boolean} [busy] It will change again without a tap.
 * @property {(Action | false | null | undefined)[]} [quiet]
 * @property {Action} [main]
 * @property {"left" | "above"} [mainAt] Away from where the next screen's moves will be.
 * @property {string} [player] Whose moves the buttons make.
 * @property {(from: string, to: string) => unknown} [drop] Is given a `data-drag` and a `data-drop`.
 */

const root = byId("table");
/** @type {Screen | undefined} */
let shown;
/** @type {Screen | undefined} */
let due;
let ledAt = "";

const LONG_LABEL = 13;

/** A button that stays is changed in place, or a screen reader would name the focused one again. @param {Screen} screen */
function drawDock({ quiet = [], main, mainAt, player = "" }) {
  const [dock, actions] = [byId("table-buttons"), [...quiet, main].flatMap((action) => action || [])];
  dock.dataset.mainAt = mainAt ?? "";
  const buttons = () => /** @type {HTMLElement[]} */ ([...dock.children]);
  const keysThere = buttons().map(({ dataset }) => dataset.key);
  if (actions.map(({ key }) => key).join() !== keysThere.join()) {
    const made = actions.map(({ key, label }) => h("button", { type: "button", "data-key": key }, label));
    redraw(dock, made);
  }
  for (const [at, button] of buttons().entries()) {
    const { label, act, repeats, plain, commits, advised } = actions[at];
    if (button.textContent !== label) button.textContent = label;
    button.classList.toggle("main", actions[at] === main);
    button.classList.toggle("long", actions[at] !== main && label.length > LONG_LABEL);
    button.classList.toggle("filled", actions[at] === main && !plain);
    button.classList.toggle("advised", Boolean(advised));
    // Not `disabled`, which would drop the focus while a computer plays.
    button.ariaDisabled = act ? null : "true";
    button.toggleAttribute("data-repeats", Boolean(repeats));
    if (commits) button.dataset.commits = player;
    else delete button.dataset.commits;
    button.onclick = () => act?.();
  }
}

/** To the same control if it is still there, or else to the next thing to do. @param {string | undefined} key */
export function focusOn(key) {
  moveFocus(firstOf(`[data-key="${key}"]`, "[data-next]", ".dock .main") ?? byId("table-title"), key);
}

function paint() {
  const screen = due;
  if (screen) changeControls(() => draw(screen));
}

/** @param {Screen} screen */
function draw(screen) {
  const [field, focused] = [byId("table-field"), /** @type {HTMLElement} */ (document.activeElement)];
  const isNew = screen.stageKey !== shown?.stageKey;
  [shown, due] = [screen, undefined];
  const scrollers = () => [field, ...field.querySelectorAll(".scrolls")];
  const [scrolled, page] = [scrollers().map((each) => each.scrollTop), field.firstElementChild?.id];

  root.setAttribute("aria-busy", String(Boolean(screen.busy)));
  field.classList.toggle("arriving", isNew);
  say("table-title", screen.title);
  byId("table-title").classList.toggle("spread", !hasOtherScript(screen.title));
  screen.beforePaint?.();
  if (screen.field !== field.firstChild || !screen.field) redraw(field, screen.field);
  say("table-strip", screen.message ?? "");
  byId("table-strip").classList.toggle("alarm", Boolean(screen.alarm));
  Object.assign(byId("table-progress"), { hidden: screen.progress === undefined, value: screen.progress ?? 0 });
  drawDock(screen);
  announceChanges([screen.gist, screen.repeatsLog ? "" : screen.message]);

  for (const [at, each] of [...scrollers(), byId("table-strip")].entries()) {
    // Another page, such as the ending, starts at its top.
    each.scrollTop = page === field.firstElementChild?.id ? (scrolled[at] ?? 0) : 0;
    // What scrolls must be reachable by keyboard.
    if (each.scrollHeight > each.clientHeight + 1) each.setAttribute("tabindex", "0");
    else each.removeAttribute("tabindex");
  }
  if (!focused.isConnected) focusOn(focused.dataset.key);
  // A stage may begin while the engine is still at work, and then there is nothing to lead to yet.
  if (!isNew && ledAt === screen.stageKey) return;
  ledAt = screen.busy ? "" : screen.stageKey;
  if (!screen.busy) leadFocus();
  if (isNew || !screen.busy) leadView(Boolean(screen.busy));
}

/** @param {Screen} screen */
export function show(screen) {
  // What changes under a sheet does not change what a tap on the sheet means.
  if (screen.stageKey !== (due ?? shown)?.stageKey && !byId("sheet").hasAttribute("open")) stageChanged();
  due = screen;
  // Redrawing under a finger would lose its tap.
  if (!isPressing()) paint();
}

/** Replaces the ‹ link with an action; null gives it back. @param {(() => unknown) | null} act */
export function onBack(act) {
  byId("table-back").onclick =
    act &&
    ((event) => {
      event.preventDefault();
      act();
    });
  byId("table-back").ariaLabel = act ? _("Leave this game") : _("The rules");
}

/** A heading and what goes under it, on the felt. @param {string} heading @param {Child[]} children */
export function feltPage(heading, ...children) {
  return h("div.felt-page", {}, h("h2", {}, heading), children);
}

/** A page that comes before a game, under its picture. @param {Child} emblem @param {string} heading @param {Child[]} children */
export function frontPage(emblem, heading, ...children) {
  return h("div.start", {}, h("div.emblem", { "aria-hidden": true }, emblem), feltPage(heading, children));
}

whenReleased(paint);
watchDrags(root, (from, to) => (due ?? shown)?.drop?.(from, to));
