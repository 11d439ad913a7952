// The 1812 combat table for any die, from precomputed answers.

import { byId, h, inputById, redraw } from "#shared/dom.js";
import { fetchOwn } from "#shared/edition.js";
import { _, grouped } from "#shared/language.js";
import { rulesInForce } from "#shared/rules-in-force.js";

const FIGURES = [
  _("YankForce wins"),
  _("Rolls, on average"),
  _("Drinks, one prediction"),
  _("Drinks, predicting every roll"),
];
const loading = fetchOwn("data/any-die.json").then((response) => response.json());

/** @param {string} label @param {string} text @param {string} exactly */
function row(label, text, exactly) {
  return h("tr", {}, h("th", { scope: "row" }, label), h("td", {}, text), h("td", {}, exactly || _("never ends")));
}

async function show() {
  const dice = (await loading.catch(() => null))?.dice;
  /** @type {{ combat: string[][], figures: string[][] } | undefined} */
  const found = dice?.[Number(inputById("sides").value) - 1];
  if (!found) {
    const why = dice
      ? _("A die has a whole number of sides, from 1 to {most}.", { most: grouped(dice.length) })
      : _("The odds did not load.");
    redraw(byId("answer"), h("p.problem", {}, why));
    return;
  }
  const head = [_("Result"), _("Odds"), _("Exactly")].map((name) => h("th", { scope: "col" }, name));
  const rows = [
    found.combat.map(([faces, result, text, exactly]) =>
      row(_("{label}: {text}", { label: faces, text: result }), text, exactly),
    ),
    found.figures.map(([text, exactly], at) => row(FIGURES[at], text, exactly)),
  ];
  const table = h("table.figures.prose", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows));
  redraw(
    byId("answer"),
    h("div.scroller", { role: "group", "aria-label": _("The odds for your die"), tabindex: 0 }, table),
  );
}

inputById("sides").value = String(rulesInForce().rules["war_of_1812.sides"]);
byId("sides").addEventListener("input", show);
show();
