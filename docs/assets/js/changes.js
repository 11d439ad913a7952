// Words a set of house rules from its values, so that no page need store or compare a sentence.

/** @typedef {import("./messages.js").Rules} Rules */
/** @typedef {import("./messages.js").Saying} Saying */
/** @typedef {import("./messages.js").Sayings} Sayings */

/** @param {Saying} setting @param {Rules} rules What is left out is as in the original. */
const valueIn = ({ key, original }, rules) => rules[key] ?? original;

/**
 * The settings in which anyone could notice these rules differ from the original.
 * @param {Sayings} sayings @param {Rules} rules @param {string} [game] Without it, those of every game.
 */
function noticeable({ settings }, rules, game) {
  return settings.filter(
    (setting) =>
      (!game || setting.game === game) && valueIn(setting, rules) !== setting.original && rules[setting.needs] !== 0,
  );
}

/** @param {Sayings} sayings @param {Saying} setting @param {Rules} rules */
function said({ numbers }, setting, rules) {
  const value = valueIn(setting, rules);
  const sentence = setting.says[value] ?? setting.says.other ?? `${setting.label}: {figure}`;
  return sentence
    .replace("{number}", numbers[Number(value)] ?? value.toLocaleString("en"))
    .replace("{figure}", String(value));
}

/** A sentence for each change. @param {Sayings} sayings @param {Rules} rules @param {string} [game] */
export function changesIn(sayings, rules, game) {
  return noticeable(sayings, rules, game).map((setting) => said(sayings, setting, rules));
}

/** Whether a player could tell no difference. @param {Sayings} sayings @param {Rules} first @param {Rules} second @param {string} [game] */
export function playAlike(sayings, first, second, game) {
  const [ours, theirs] = [first, second].map((rules) =>
    JSON.stringify(noticeable(sayings, rules, game).map(({ key }) => [key, rules[key]])),
  );
  return ours === theirs;
}
