// A table's CSV or JSON under rules that the build has no files for. The engine writes it when it is asked for.

import { reason, saveAs } from "./dom.js";
import { EDITION } from "./edition.js";
import { _ } from "./language.js";
import { showSheet } from "./paper-sheet.js";
import { askLate } from "./rule-data.js";
import { rulesInForce, thisGame } from "./rules-in-force.js";

/** @param {HTMLElement} button */
export async function saveTable(button) {
  const name = button.dataset.tableFile ?? "";
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  try {
    const text = await askLate("render-file", {
      game: thisGame(),
      rules: rulesInForce().rules,
      edition: EDITION,
      name,
    });
    saveAs(new Blob([text]), name);
  } catch (error) {
    showSheet(_("The file could not be made"), reason(error));
  }
  button.ariaBusy = null;
}
