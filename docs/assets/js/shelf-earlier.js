// Brings what storage format 1 held onto the shelf.

import { _ } from "./language.js";
import { markOf } from "./merge.js";
import { copiesOf, keep } from "./shelf.js";
import { recall, remember } from "./storage.js";

/** @param {string} key @param {string} kind @param {unknown[]} found Oldest first. @param {number} age */
export function bringOver(key, kind, found, age = 0) {
  const moved = found.map((data, at) => {
    // The same text gives the same id, so that two tabs cannot both bring one game over.
    const id = `earlier-${markOf([kind, data])}`;
    const summary = { title: _("An earlier game"), detail: _("Saved on this device"), finished: false };
    return keep(copiesOf(id)[0] ?? { kind, id, ...summary, log: [], data }, Date.now() - age - found.length + at)
      .stored;
  });
  if (moved.every(Boolean)) remember(key, null);
}

/** It had one place for a game, and one for the game before it. @param {string} game */
export function adoptEarlierGames(game) {
  for (const [age, key] of [`game:${game}`, `game:${game}:previous`].entries()) {
    if (recall(key)) bringOver(key, game, [recall(key)], age * 1000);
  }
}
