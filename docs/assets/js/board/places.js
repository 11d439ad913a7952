// A control that makes a move or shows a secret never takes the place of a different one. The tables are laid out to
// avoid that. Where the place is the same after all, the new control waits, greyed, until a late tap has gone by.
// Such a control has `data-commits`, or lies within something that has. Its value says whose move it is.

/** A second, and time for a slow finger to land. */
export const WAIT_MS = 1200;
const CONTROLS = "button, a, label, summary";

/** @typedef {{ meaning: string, box: DOMRect }} Place */
/** @type {(Place & { leftAt: number })[]} Where controls were a moment ago, or where a tap found none. */
let vacated = [];
/** @type {Map<Element, number>} Each with the time until which it waits. */
const waiting = new Map();
/** @type {Place | undefined} */
let lastTapped;

/** @param {EventTarget | null} target */
export const controlAt = (target) =>
  /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest(CONTROLS));
/** @param {Element} control */
export const commits = (control) => control.closest("[data-commits]") !== null;
/** @param {HTMLElement} element @param {string} whose */
export function committing(element, whose = "") {
  element.dataset.commits = whose;
  return element;
}

/** @param {Element} control */
export const isWaiting = (control) => performance.now() < (waiting.get(control) ?? 0);

/** Two controls with the same meaning do the same thing for the same player. @param {Element} control */
export function meaningOf(control) {
  const whose = control.closest("[data-commits]")?.getAttribute("data-commits");
  return JSON.stringify([whose, control.getAttribute("data-key"), control.textContent]);
}

/** @param {DOMRect} first @param {DOMRect} second */
const overlap = (first, second) =>
  first.left < second.right && second.left < first.right && first.top < second.bottom && second.top < first.bottom;

/** Those that a tap would work. */
function usable() {
  const controls = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(CONTROLS)];
  return controls
    .filter((control) => control.ariaDisabled !== "true")
    .map((control) => ({ control, meaning: meaningOf(control), box: control.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 0);
}

/** @param {Element} control */
function stopWaiting(control) {
  waiting.delete(control);
  control.ariaDisabled = null;
  control.removeAttribute("data-waits");
}

let frame = 0;
function watchTheClock() {
  cancelAnimationFrame(frame);
  for (const control of waiting.keys()) if (!isWaiting(control)) stopWaiting(control);
  if (waiting.size) frame = requestAnimationFrame(watchTheClock);
}

/** All that adds, removes or moves controls goes through this. @param {() => void} change */
export function changeControls(change) {
  const before = usable();
  for (const control of waiting.keys()) stopWaiting(control);
  change();
  const [after, now] = [usable(), performance.now()];
  /** @type {(place: Place, among: Place[]) => boolean} */
  const isAmong = ({ meaning, box }, among) =>
    among.some((each) => each.meaning === meaning && Math.hypot(each.box.x - box.x, each.box.y - box.y) < 2);
  const gone = before
    .filter((place) => !isAmong(place, after))
    .map(({ meaning, box }) => ({ meaning, box, leftAt: now }));
  vacated = [...vacated.filter(({ leftAt }) => now < leftAt + WAIT_MS), ...gone];
  for (const place of after.filter((each) => commits(each.control) && !isAmong(each, before))) {
    const others = vacated.filter(({ meaning, box }) => meaning !== place.meaning && overlap(box, place.box));
    if (!others.length) continue;
    waiting.set(place.control, Math.max(...others.map(({ leftAt }) => leftAt)) + WAIT_MS);
    place.control.ariaDisabled = "true";
    place.control.setAttribute("data-waits", "");
  }
  watchTheClock();
}

/** A tap that found nothing to work is likely to be tried again. @param {MouseEvent} event */
export function noteTap({ target, clientX, clientY }) {
  const [control, box] = [controlAt(target), new DOMRect(clientX - 1, clientY - 1, 2, 2)];
  if (control && waiting.has(control)) return;
  if (control && control.ariaDisabled !== "true") {
    lastTapped = { meaning: meaningOf(control), box: control.getBoundingClientRect() };
  } else {
    const meaning = lastTapped && overlap(lastTapped.box, box) ? lastTapped.meaning : "";
    vacated.push({ meaning, box, leftAt: performance.now() });
  }
}
