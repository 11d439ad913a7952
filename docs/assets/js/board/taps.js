// Drops a tap that was not aimed: the second of a double tap, or one meant for a screen that has just gone.

import { commits, controlAt, isWaiting, meaningOf, noteTap, WAIT_MS } from "./places.js";

const DOUBLE_TAP_MS = 450;
/** Nobody reads a new screen and answers it quicker than this. */
const READING_MS = 300;
/** Two answers that happen to be the same come at least this far apart. A finger that bounces is quicker. */
export const BOUNCE_MS = 180;
const SAME_SPOT_PX = 36;

/** @type {{ at: number, x: number, y: number, key: string | undefined, meaning: string, keyboard: boolean } | null} */
let last = null;
let changedAt = Number.NEGATIVE_INFINITY;
let pressedAt = 0;
let pressing = false;
let pressedWhileWaiting = false;
/** The last press was a drag. With a mouse, a click follows it all the same. */
let wasDragged = false;
/** @type {(() => unknown)[]} */
const onRelease = [];

export const isPressing = () => pressing;

/** @param {() => unknown} callback */
export function whenReleased(callback) {
  onRelease.push(callback);
}

export function stageChanged() {
  changedAt = performance.now();
}

/** Such a control has a place of its own, so a second tap there is meant. @param {boolean} keyboard @param {HTMLElement} control */
function isStrayCommitment(keyboard, control) {
  const sinceLast = performance.now() - (last?.at ?? Number.NEGATIVE_INFINITY);
  if (isWaiting(control) || (!keyboard && pressedWhileWaiting)) return true;
  if (last?.meaning === meaningOf(control)) return sinceLast < Number(control.dataset.repeats ?? BOUNCE_MS);
  // For a keyboard the place is the focus, which has moved here by itself.
  if (keyboard) return Boolean(last?.keyboard) && sinceLast < WAIT_MS;
  return changedAt > pressedAt;
}

/** @param {MouseEvent} event @param {HTMLElement} control */
function isStray(event, control) {
  const [now, keyboard] = [performance.now(), event.detail === 0];
  if (wasDragged && !keyboard) return true;
  if (commits(control)) return isStrayCommitment(keyboard, control);
  const sameKey = control.dataset.key === last?.key;
  if (sameKey && "repeats" in control.dataset) return now - (last?.at ?? 0) < Number(control.dataset.repeats);
  // Back and the menu stay as they are, whatever a friend or the computer does to the table.
  const stays = control.matches("#table-back, #table-menu");
  // The screen changed under the finger, or a button has only just become what it is.
  if (!keyboard && !stays && changedAt > pressedAt) return true;
  if (now - changedAt < READING_MS && control.closest(".dock")) return true;
  if (!last || keyboard !== last.keyboard) return false;
  const near = keyboard || Math.hypot(event.clientX - last.x, event.clientY - last.y) < SAME_SPOT_PX;
  if (!near) return false;
  if (changedAt > last.at) return now - last.at < DOUBLE_TAP_MS || (!stays && now - changedAt < READING_MS);
  return sameKey && now - last.at < DOUBLE_TAP_MS;
}

export function endDrag() {
  wasDragged = true;
  release();
}

function release() {
  pressing = false;
  for (const callback of onRelease) callback();
}

/** @param {PointerEvent} event */
function press({ target }) {
  const control = controlAt(target);
  pressedWhileWaiting = control !== null && isWaiting(control);
  [pressing, wasDragged] = [true, false];
  pressedAt = performance.now();
}

/** @param {number} since */
function releaseIfIdle(since) {
  if (since === pressedAt) release();
}

/** @param {KeyboardEvent} event */
function watchKeys(event) {
  if (event.key === "Enter" && event.repeat) event.preventDefault();
  // Whoever has moved the focus is aiming.
  else if (event.key !== "Enter" && event.key !== " ") last = null;
}

/** @param {MouseEvent} event */
function judge(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  // A label passes its tap on to its field, and that is still one tap.
  if (target.matches("input, select, option") && event.detail === 0) return;
  const control = controlAt(target) ?? target;
  if (control.matches("label") && target.matches("input") && last && performance.now() - last.at < 20) return;
  if (event.detail > 0 && !wasDragged) noteTap(event);
  if (isStray(event, control)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (control.ariaDisabled !== "true") {
    const { clientX: x, clientY: y } = event;
    last = {
      at: performance.now(),
      x,
      y,
      key: control.dataset.key,
      meaning: meaningOf(control),
      keyboard: event.detail === 0,
    };
  }
  pressing = false;
  setTimeout(release);
}

addEventListener("click", judge, true);
addEventListener("pointerdown", press, true);
// A click follows at once, if there is to be one.
addEventListener("pointerup", () => pressing && setTimeout(releaseIfIdle, 100, pressedAt), true);
addEventListener("pointercancel", release, true);
addEventListener("blur", release);
addEventListener("contextmenu", release, true);
addEventListener("keydown", watchKeys, true);
