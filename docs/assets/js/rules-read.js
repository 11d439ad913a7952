// Whose rules a page shows: those in force, unless it is a rules page whose address names others.

import { byId, reason } from "./dom.js";
import { rulesOfGame } from "./picks.js";
import { rulesInAddress } from "./rule-links.js";
import { alikeHere, pickedFor, site, storedLike, thisGame } from "./rules-in-force.js";

const [game, { variant }] = [thisGame(), document.body.dataset];

/** @returns {{ named?: { picked?: import("./picks.js").GamePick }, problem?: string }} */
function fromAddress() {
  const ofThePage = variant ? { picked: { variant, changes: {} } } : undefined;
  try {
    const linked = byId("rules-chooser") ? rulesInAddress(game) : undefined;
    return { named: ofThePage ?? linked };
  } catch (error) {
    return { named: ofThePage, problem: reason(error) };
  }
}

export const { named, problem } = fromAddress();

/** Undefined for the edition's. If this device has the same rules, they go by its name for them. */
export function pickRead() {
  if (!named) return pickedFor(game);
  return named.picked && (storedLike(game, named.picked) ?? named.picked);
}

export const readsRulesInForce = () =>
  alikeHere(rulesOfGame(site, game, pickRead()), rulesOfGame(site, game, pickedFor(game)));
