// Puts the engine's loading, or its failure, where a table keeps its words.

import { engineStatus, retryEngine } from "../engine.js";
import { _ } from "../language.js";

/** @import { Screen } from "./board.js" */

/** @param {Screen} screen @param {string} [meanwhile] What to say until the engine has come. @returns {Screen} */
export function withLoading(screen, meanwhile) {
  const { ready, progress, failure } = engineStatus();
  if (ready) return screen;
  if (!failure)
    return { ...screen, progress, repeatsLog: false, message: (!screen.alarm && meanwhile) || screen.message };
  const main = { key: "retry", label: _("Try again"), act: retryEngine };
  return { ...screen, stageKey: "failed", message: failure, repeatsLog: false, alarm: true, busy: false, main };
}
