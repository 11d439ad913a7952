// A list of ways to place a roll: each on its cards and in plain words, with its fractions on request.

import { smallLine } from "#shared/board/lines.js";
import { closeSheet, openSheet } from "#shared/board/sheet.js";
import { button, h } from "#shared/dom.js";
import { _, ngettext } from "#shared/language.js";

import { fromStacks } from "../board/placing.js";
import { concealed } from "./editor.js";

/** @import { Advised, Followed, Scene, Way } from "./stages.js" */

/** @param {Scene} scene @param {Way} way */
export function laidAs(scene, way) {
  const seat = scene.action === "defend" ? scene.mover : scene.opponents[(way.opponent ?? 1) - 1];
  return fromStacks(scene.dice, seat, way.dice);
}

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
function wayButton(at, picture, { headline, words, verdict, meter, kills = [], kills_text = [] }, pick) {
  const note = [verdict, meter && _("Your chance of winning: {chance}.", { chance: meter.text })]
    .filter(Boolean)
    .join(" ");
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
function withFractions(ways) {
  const change = () => {
    fractionsWanted = !fractionsWanted;
  };
  const box = h("input", { type: "checkbox", checked: fractionsWanted, "data-key": "fractions", change });
  return h(
    "div.ways",
    {},
    h(
      "p",
      {},
      ways.length > 1 ? _("Tap a choice, and the dice will move there.") : _("No other way does anything different."),
    ),
    h("ol", {}, ways),
    ways[0].querySelector(".exactly") && h("label.check", {}, box, _("Show exact fractions")),
  );
}

/** @param {Followed} table @param {Advised} advice */
export function otherWays(table, advice) {
  openSheet(_("Other ways"), () => {
    const { scene, keypad } = table;
    const ways = advice.ways?.map((way, at) => {
      const laid = laidAs(scene, way);
      const { name, cards, gaps } = scene.seats[laid.seat];
      const slots = cards.map(({ rank, up, defense }, place) => ({
        ...concealed({ rank, up, defense }),
        dice: way.dice[place].map((face) => ({ face, defending: scene.action === "defend" })),
        chance: way.dice[place].length ? way.remove_text?.[place] : "",
      }));
      const line = smallLine(slots, { sides: keypad.sides, values: scene.values }, gaps);
      return wayButton(at, [way.opponent && h("small", {}, _("On the line of {name}", { name })), line], way, () => {
        table.add({ kind: "lay", ...laid });
        closeSheet();
      });
    });
    return ways ? withFractions(ways) : h("p", {}, _("There is no roll to place."));
  });
}
