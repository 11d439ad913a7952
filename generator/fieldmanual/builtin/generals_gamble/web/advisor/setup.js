// Who is playing, and with how many cards: chosen in one step, and remembered for the next game.

import { closeSheet, openSheet, refreshSheet } from "#shared/board/sheet.js";
import { button, checkbox, h, upTo } from "#shared/dom.js";
import { _, ngettext } from "#shared/language.js";
import { recallObject, remember } from "#shared/storage.js";
import { deckSize, houseInForce } from "./keypad.js";

/** @import { TableSetup } from "../messages.js" */

const KEY = "advisor-setup";
const [MOST_PLAYERS, MOST_DEALT] = [8, 14];

/** @param {TableSetup} setup @param {number} usualDeal The rules' own is not remembered, so that other rules bring theirs. */
export function rememberSetup({ deal, ...others }, usualDeal) {
  remember(KEY, JSON.stringify({ format: 1, ...others, deal: deal === usualDeal ? null : deal }));
}

/** @returns {TableSetup} */
export function lastSetup() {
  const { keypad, rules } = houseInForce();
  const usual = { players: 2, deal: keypad.deal, short: false, names: [] };
  const isWhole = (/** @type {TableSetup} */ { players, deal, short, names }) =>
    Number.isInteger(players) &&
    (deal === null || Number.isInteger(deal)) &&
    typeof short === "boolean" &&
    names.every((name) => typeof name === "string");
  const { players, deal, short, names } = recallObject(KEY, isWhole) ?? usual;
  const setup = { players, deal: deal ?? keypad.deal, short, names };
  return players * setup.deal <= deckSize(rules) ? setup : usual;
}

/** @param {(setup: TableSetup) => unknown} start */
export function askSetup(start) {
  const [wanted, cards] = [lastSetup(), deckSize(houseInForce().rules)];
  /** @param {Partial<TableSetup>} change */
  function choose(change) {
    Object.assign(wanted, change);
    refreshSheet();
  }
  /** @param {"players" | "deal"} name @param {string} label @param {number[]} usual */
  function numbers(name, label, usual) {
    const keys = [...new Set([...usual, wanted[name]])].map((each) =>
      button(`${name}-${each}`, each, () => choose({ [name]: each }), { "aria-pressed": each === wanted[name] }),
    );
    return [h("p.label", {}, label), h("div.ranks.numbers", { role: "group", "aria-label": label }, keys)];
  }
  function begin() {
    const setup = {
      ...wanted,
      short: wanted.short && wanted.players > 2,
      names: wanted.names.slice(0, wanted.players),
    };
    rememberSetup(setup, houseInForce().keypad.deal);
    start(setup);
    closeSheet();
  }
  function draw() {
    const needed = wanted.players * wanted.deal;
    const short = checkbox(_("Short game: ends when one player is out"), wanted.short, (on) => choose({ short: on }));
    return [
      numbers("players", _("Players"), upTo(MOST_PLAYERS, 2)),
      numbers("deal", _("Cards each"), upTo(MOST_DEALT)),
      h(wanted.players > 2 ? "div" : "div.kept-free", {}, short),
      needed > cards
        ? h(
            "p.go",
            { role: "alert" },
            ngettext(
              "That needs {count} card, but there are only {most}.",
              "That needs {count} cards, but there are only {most}.",
              needed,
              { most: cards },
            ),
          )
        : button("start", _("Start"), begin, { class: "go" }),
    ];
  }
  openSheet(_("Set up a table"), draw, _("Cancel"));
}
