// What the pages say under the rules in force. The build has written it for the edition and its named variants.
// For any other rules the engine writes it, once for each edition and language, and this device keeps it.

import { playAlike } from "./changes.js";
import { EDITION, fetchOwn } from "./edition.js";
import { language } from "./language.js";
import { rulesOfGame } from "./picks.js";
import { builtVariant, pickedFor, rulesInForce, site, storedLike } from "./rules-in-force.js";
import { HOME, recall, remember } from "./storage.js";

/** @typedef {import("./messages.js").RenderedRules["files"]} Files */

/** Letters. More would take the room that saved games need. */
const MOST_KEPT = 1_200_000;
/** @type {Map<string, Promise<Files>>} */
const underWay = new Map();

/** @param {string} game @param {string} madeFor @returns {Files | undefined} */
function kept(game, madeFor) {
  try {
    const stored = JSON.parse(recall(`told:${game}`) ?? "{}");
    // A draft has no edition, and its text changes with every edit.
    return EDITION && stored.format === 1 && stored.madeFor === madeFor ? stored.files : undefined;
  } catch {
    return undefined;
  }
}

/** Like the engine's `ask`, but it starts the engine, and gives up if that cannot load. @type {import("./engine.js").Ask} */
export const askLate = async (op, details) => {
  const { ask, engineStatus, retryEngine, watchEngine } = await import("./engine.js");
  if (engineStatus().failure) retryEngine();
  return new Promise((resolve, reject) => {
    watchEngine(({ failure }) => failure && reject(new Error(failure)));
    ask(op, details).then(resolve, reject);
  });
};

/** @param {string} game @param {import("./picks.js").GamePick} picked @param {() => void} [slow] Is called if it must be written. */
export function renderOwnRules(game, picked, slow) {
  const rules = rulesOfGame(site, game, picked);
  const madeFor = JSON.stringify([EDITION, language.code, rules]);
  const isInForce = playAlike(site.sayings, rules, rulesInForce().rules, game);
  async function write() {
    const { files } = await askLate("render", { game, rules });
    // Rules that are only being read must not push out this device's own, which it needs offline.
    if (!storedLike(game, picked) || (pickedFor(game) && !builtVariant(game) && !isInForce)) return files;
    const text = JSON.stringify({ format: 1, madeFor, files });
    if (text.length > MOST_KEPT || !remember(`told:${game}`, text)) remember(`told:${game}`, null);
    return files;
  }
  const found = kept(game, madeFor);
  if (found) return Promise.resolve(found);
  slow?.();
  const writing = underWay.get(madeFor) ?? write();
  underWay.set(madeFor, writing);
  writing.catch(() => underWay.delete(madeFor));
  return writing;
}

/**
 * One of the game's data files, as it is under the rules in force.
 * @template File
 * @param {string} game @param {string} name @param {() => void} [slow] @returns {Promise<File>}
 */
export async function ruleData(game, name, slow) {
  const [picked, variant] = [pickedFor(game), builtVariant(game)];
  if (picked && !variant) return /** @type {File} */ ((await renderOwnRules(game, picked, slow))[name]);
  const folder = variant ? `${game}/data/${variant.id}` : `${game}/data`;
  return (await fetchOwn(new URL(`${folder}/${name}.json`, HOME))).json();
}
