// A list of ways to place a roll: each on its cards and in plain words, with its fractions on request.

import { button, h } from "#shared/dom.js";
import { _, ngettext } from "#shared/language.js";

/** @typedef {{ headline?: string, words?: string, note: string, kills?: string[], kills_text?: string[] }} Way */

/** @param {number} count @param {string} chance @param {string} exactly */
function removing(count, chance, exactly) {
  const holes = { chance, fraction: exactly };
  if (count === 0) return _("No card falls {chance} of the time, or exactly {fraction}.", holes);
  return ngettext(
    "One card falls {chance} of the time, or exactly {fraction}.",
    "{count} cards fall {chance} of the time, or exactly {fraction}.",
    count,
    holes,
  );
}

/** @param {number} at @param {import("#shared/dom.js").Child} picture @param {Way} way @param {() => unknown} pick */
export function wayButton(at, picture, { headline, words, note, kills = [], kills_text = [] }, pick) {
  const exact = kills.map(
    (chance, count) => chance !== "0" && h("span", {}, removing(count, kills_text[count], chance)),
  );
  const label = [
    picture,
    h("b", {}, headline),
    h("span", {}, words),
    note && h("strong", {}, note),
    exact.length > 0 && h("small.exactly", {}, exact),
  ];
  return h("li", {}, button(`option-${at}`, label, pick));
}

let fractionsWanted = false;

/** @param {HTMLElement[]} ways */
export function withFractions(ways) {
  const change = () => {
    fractionsWanted = !fractionsWanted;
  };
  const box = h("input", { type: "checkbox", checked: fractionsWanted, "data-key": "fractions", change });
  return h(
    "div.ways",
    {},
    h("p", {}, ways.length > 1 ? _("Tap a way to put the dice there.") : _("No other way does anything different.")),
    h("ol", {}, ways),
    ways[0].querySelector(".exactly") && h("label.check", {}, box, _("Show exact fractions")),
  );
}
