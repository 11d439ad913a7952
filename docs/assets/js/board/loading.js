// Puts the engine's loading, or its failure, where a table keeps its words.

import { engineStatus, retryEngine } from "../engine.js";
import { _ } from "../language.js";
import { recall } from "../storage.js";

/** @import { Screen } from "./board.js" */

/** It is stored on the device as soon as it has come. */
export const LOADING = recall("offline")
  ? _("Starting the game…")
  : _("Loading the game. It is about 5 MB, the first time only.");

/** @param {Screen} screen @param {string} [meanwhile] What to say until the engine has come. @returns {Screen} */
export function withLoading(screen, meanwhile) {
  const { ready, progress, failure } = engineStatus();
  if (ready) return screen;
  if (!failure)
    return { ...screen, progress, repeatsLog: false, message: (!screen.alarm && meanwhile) || screen.message };
  const main = { key: "retry", label: _("Try again"), act: retryEngine };
  return { ...screen, stageKey: "failed", message: failure, repeatsLog: false, alarm: true, busy: false, main };
}
