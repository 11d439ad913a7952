// Who is playing, and with how many cards: chosen in one step, and remembered for the next game.

import { closeSheet, openSheet, refreshSheet } from "#shared/board/sheet.js";
import { button, checkbox, h, say, upTo } from "#shared/dom.js";
import { _, ngettext } from "#shared/language.js";
import { recallObject, remember } from "#shared/storage.js";
import { isolated } from "#shared/writing.js";
import { numberKeys } from "../board/keypads.js";
import { deckSize, houseInForce } from "../companion/keypad.js";

/** @import { TableSetup } from "../messages.js" */
/** @typedef {TableSetup & { first?: number }} Setup Who starts is not remembered. */

const KEY = "advisor-setup";
const [MOST_PLAYERS, MOST_DEALT, LONGEST_NAME] = [8, 14, 20];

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

/** Each with a field for a name, and a mark for who starts. @param {Setup} wanted */
function seatRows(wanted) {
  const rows = upTo(wanted.players - 1, 0).map((seat) => {
    const usual = !seat ? _("You") : wanted.players > 2 ? _("Opponent {number}", { number: seat }) : _("Opponent");
    const input = (/** @type {Event} */ { target }) => {
      wanted.names = upTo(MOST_PLAYERS - 1, 0).map((at) =>
        at === seat ? /** @type {HTMLInputElement} */ (target).value.trim() : (wanted.names[at] ?? ""),
      );
    };
    const change = () => Object.assign(wanted, { first: seat });
    const label = _("Name of seat {number}", { number: seat + 1 });
    const typed = { type: "text", value: wanted.names[seat], placeholder: usual, maxlength: LONGEST_NAME, dir: "auto" };
    const starts = h("input", {
      type: "radio",
      name: "first",
      checked: seat === (wanted.first ?? 0),
      "data-key": `first-${seat}`,
      change,
    });
    return h(
      "li",
      {},
      h("input", { ...typed, "aria-label": label, "data-key": `name-${seat}`, input }),
      h("label.check", {}, starts, h("span.unseen", {}, `${usual}: `), _("Goes first")),
    );
  });
  return [h("p.label", {}, _("Names, in the order of play")), h("ol.roster", {}, rows)];
}

/** @param {(setup: Setup) => unknown} start */
export function askSetup(start) {
  /** @type {Setup} */
  const wanted = lastSetup();
  const cards = deckSize(houseInForce().rules);
  /** @param {Partial<Setup>} change */
  function choose(change) {
    Object.assign(wanted, change);
    if ((wanted.first ?? 0) >= wanted.players) wanted.first = 0;
    // A sheet is not redrawn while a name is being typed.
    /** @type {HTMLElement} */ (document.activeElement).closest("input")?.blur();
    refreshSheet();
  }
  /** @param {"players" | "deal"} name @param {string} label @param {number[]} usual */
  const numbers = (name, label, usual) =>
    numberKeys(name, label, usual, wanted[name], (each) => choose({ [name]: each }));
  function begin() {
    const { first, ...setup } = {
      ...wanted,
      short: wanted.short && wanted.players > 2,
      names: wanted.names.slice(0, wanted.players),
    };
    const twice = setup.names.find(
      (name, at) => name && setup.names.slice(0, at).some((other) => other.toLowerCase() === name.toLowerCase()),
    );
    if (twice) return say("sheet-problem", _("Two players are called {typed}.", { typed: isolated(twice) }));
    rememberSetup(setup, houseInForce().keypad.deal);
    start({ ...setup, ...(first && { first }) });
    closeSheet();
  }
  function draw() {
    const needed = wanted.players * wanted.deal;
    const short = checkbox(_("Stop when the first player is out"), wanted.short, (on) => choose({ short: on }));
    return [
      numbers("players", _("Players"), upTo(MOST_PLAYERS, 2)),
      numbers("deal", _("Cards each"), upTo(MOST_DEALT)),
      wanted.players > 2 && short,
      seatRows(wanted),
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
