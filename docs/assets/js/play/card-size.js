// A game's own cards are as large as lets the whole table fit. Within a game they only shrink, so that it keeps still.

import { byId } from "../dom.js";

const [LARGEST_REM, LEAST_REM, STEP_REM] = [11, 2.75, 0.25];
let [size, game] = [LARGEST_REM, ""];

function fit() {
  const field = byId("table-field");
  const table = field.querySelector(":scope > .own-cards");
  if (!(table instanceof HTMLElement)) return;
  if (game !== table.dataset.fitted) [size, game] = [LARGEST_REM, table.dataset.fitted ?? ""];
  field.style.setProperty("--card-width", `${size}rem`);
  while (size > LEAST_REM && field.scrollHeight > field.clientHeight) {
    size -= STEP_REM;
    field.style.setProperty("--card-width", `${size}rem`);
  }
  // Of a long story, the end matters most.
  byId("table-strip").scrollTop = byId("table-strip").scrollHeight;
}

export function keepCardsInSight() {
  new MutationObserver(fit).observe(byId("table-field"), { childList: true });
  addEventListener("resize", () => {
    size = LARGEST_REM;
    fit();
  });
}
