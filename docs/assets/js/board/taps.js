// Drops a tap that was not aimed: the second of a double tap, or one meant for a screen that has just gone.

const DOUBLE_TAP_MS = 450;
/** Nobody reads a new screen and answers it quicker than this. */
const READING_MS = 300;
/** Two answers that happen to be the same come at least this far apart. A finger that bounces is quicker. */
export const BOUNCE_MS = 180;
const SAME_SPOT_PX = 36;
const CONTROLS = "button, a, label, summary";

/** @type {{ at: number, x: number, y: number, key: string | undefined, keyboard: boolean } | null} */
let last = null;
let changedAt = Number.NEGATIVE_INFINITY;
let pressedAt = 0;
let pressing = false;
/** @type {(() => unknown)[]} */
const onRelease = [];

export const isPressing = () => pressing;

/** @param {() => unknown} callback */
export function whenReleased(callback) {
  onRelease.push(callback);
}

export function momentChanged() {
  changedAt = performance.now();
}

/** @param {MouseEvent} event @param {HTMLElement} control */
function isStray(event, control) {
  const [now, keyboard] = [performance.now(), event.detail === 0];
  const sameKey = control.dataset.key === last?.key;
  if (sameKey && "repeats" in control.dataset) return now - (last?.at ?? 0) < Number(control.dataset.repeats);
  // The screen changed under the finger, or a button has only just become what it is.
  if (!keyboard && changedAt > pressedAt) return true;
  if (now - changedAt < READING_MS && control.closest(".dock")) return true;
  if (!last || keyboard !== last.keyboard) return false;
  const near = keyboard || Math.hypot(event.clientX - last.x, event.clientY - last.y) < SAME_SPOT_PX;
  if (!near) return false;
  if (changedAt > last.at) return now - last.at < DOUBLE_TAP_MS || now - changedAt < READING_MS;
  return sameKey && now - last.at < DOUBLE_TAP_MS;
}

export function release() {
  pressing = false;
  for (const callback of onRelease) callback();
}

function press() {
  pressing = true;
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
  const control = /** @type {HTMLElement} */ (target.closest(CONTROLS) ?? target);
  if (control.matches("label") && target.matches("input") && last && performance.now() - last.at < 20) return;
  if (isStray(event, control)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    const { clientX: x, clientY: y } = event;
    last = { at: performance.now(), x, y, key: control.dataset.key, keyboard: event.detail === 0 };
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
