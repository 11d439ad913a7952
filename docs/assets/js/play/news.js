// Reads a game's log to a screen reader as it grows. The strip cannot serve: it repeats some lines, and skips others.

import { announce } from "../board/voice.js";
import { _ } from "../language.js";

/** A whole campaign may come at once. */
const MOST_LINES = 12;
let heard = { id: "", step: 0 };

/** Of a game that has just been opened, only the last thing to have happened. @param {import("../messages.js").Scene | null} scene */
export function readOut(scene) {
  if (!scene || scene.waiting === "replay") return;
  const { id, log, step } = scene;
  const from = id === heard.id ? heard.step : (log.at(-1)?.step ?? 0);
  heard = { id, step: Math.max(step, from) };
  const lines = log.filter((line) => line.step >= from).map(({ text }) => text);
  const skipped = lines.length > MOST_LINES ? [_("The menu has all that happened. This is how it ended.")] : [];
  announce([...skipped, ...lines.slice(-MOST_LINES)]);
}
