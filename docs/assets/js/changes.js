// Words a set of house rules from its values, so that no page need store or compare a sentence.
import { _, ngettext } from "./language.js";

/** @import { Rules, Saying, Sayings } from "./messages.js" */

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

/** As `Setting.say` in Python. The sayings are in English, whatever the page's language. @param {Saying} setting @param {Rules} rules */
function said(setting, rules) {
  const [value, { says }] = [valueIn(setting, rules), setting];
  if (typeof value === "number" && says[1] && says.other && (value === 1 || !says[value]))
    return ngettext(says[1], says.other, value);
  const sentence = says[value] ?? says.other;
  return sentence ? _(sentence, { count: value }) : _("{label}: {text}", { label: _(setting.label), text: value });
}

/** A sentence for each change. @param {Sayings} sayings @param {Rules} rules @param {string} [game] */
export function changesIn(sayings, rules, game) {
  return noticeable(sayings, rules, game).map((setting) => said(setting, rules));
}

/** A sentence for each setting that differs, as it is in the second. @param {Sayings} sayings @param {Rules} first @param {Rules} second @param {string} game */
export function differences({ settings }, first, second, game) {
  const differs = (/** @type {Saying} */ each) => valueIn(each, first) !== valueIn(each, second);
  return settings
    .filter((each) => each.game === game && differs(each) && second[each.needs] !== 0)
    .map((each) => said(each, second));
}

/** Whether a player could tell no difference. @param {Sayings} sayings @param {Rules} first @param {Rules} second @param {string} [game] */
export function playAlike(sayings, first, second, game) {
  const [ours, theirs] = [first, second].map((rules) =>
    JSON.stringify(noticeable(sayings, rules, game).map(({ key }) => [key, rules[key]])),
  );
  return ours === theirs;
}
