// Dragging anything with a `data-drag` onto anything with a `data-drop`. Pointer events, so that a finger works too.

import { endDrag } from "./taps.js";

const DRAG_PX = 8;

/** @param {PointerEvent} event */
function targetUnder({ clientX, clientY }) {
  return document.elementFromPoint(clientX, clientY)?.closest("[data-drop]");
}

/** A copy follows the pointer, since the piece itself could be clipped by its line. @param {HTMLElement} piece */
function ghostOf(piece) {
  const { left, top, width } = piece.getBoundingClientRect();
  const ghost = document.createElement("div");
  ghost.className = "ghost";
  ghost.append(piece.querySelector("svg")?.cloneNode(true) ?? "");
  Object.assign(ghost.style, { left: `${left}px`, top: `${top}px`, width: `${width}px` });
  piece.classList.add("lifted");
  return document.body.appendChild(ghost);
}

/** @param {PointerEvent} down @param {HTMLElement} piece @param {(from: string, to: string) => unknown} drop */
function follow(down, piece, drop) {
  const stop = new AbortController();
  /** @type {HTMLElement | undefined} */
  let ghost;
  /** @type {Element | null | undefined} */
  let aimed;
  /** @param {PointerEvent} event */
  function move(event) {
    if (event.pointerId !== down.pointerId) return;
    const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
    if (!ghost && Math.hypot(dx, dy) < DRAG_PX) return;
    ghost ??= ghostOf(piece);
    ghost.style.translate = `${dx}px ${dy}px`;
    aimed?.classList.remove("aimed");
    aimed = targetUnder(event);
    aimed?.classList.add("aimed");
  }
  /** @param {PointerEvent} event */
  function end(event) {
    if (event.pointerId !== down.pointerId) return;
    stop.abort();
    if (!ghost) return;
    ghost.remove();
    piece.classList.remove("lifted");
    aimed?.classList.remove("aimed");
    const to = event.type === "pointerup" && targetUnder(event)?.getAttribute("data-drop");
    endDrag();
    if (to) drop(piece.dataset.drag ?? "", to);
  }
  addEventListener("pointermove", move, { signal: stop.signal });
  addEventListener("pointerup", end, { signal: stop.signal });
  addEventListener("pointercancel", end, { signal: stop.signal });
}

/** @param {HTMLElement} root @param {(from: string, to: string) => unknown} drop */
export function watchDrags(root, drop) {
  root.addEventListener("pointerdown", (down) => {
    const piece = /** @type {HTMLElement} */ (down.target).closest("[data-drag]");
    if (piece instanceof HTMLElement && down.button === 0) follow(down, piece, drop);
  });
}
