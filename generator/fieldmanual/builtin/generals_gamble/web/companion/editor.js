// The sheet that names, adds and corrects the cards of one line.

import { drawLine, numbersOf } from "#shared/board/lines.js";
import { closeSheet, openSheet, refreshSheet } from "#shared/board/sheet.js";
import { button, h } from "#shared/dom.js";
import { _, pgettext } from "#shared/language.js";
import { dicePad, rankPad } from "../board/keypads.js";

/** @import { CardData } from "#shared/messages.js" */
/** @import { Followed } from "./stages.js" */

const COMMITS = { "data-commits": true };

/** @param {CardData} card */
export function concealed(card) {
  return card.up ? card : { ...card, rank: "?" };
}

/**
 * @param {Followed} table
 * @param {number} seat
 * @param {number | undefined} first The card that was tapped. Without one, the sheet stays open for the whole line.
 */
export function editLine(table, seat, first) {
  let place = first ?? 0;
  const { ranks, sides, defense_dice } = table.keypad;
  const line = () => table.scene.seats[seat]?.cards ?? [];

  /** @param {number} at */
  function goTo(at) {
    place = at;
    refreshSheet();
  }

  /** @param {Partial<CardData>} change */
  function set(change) {
    const { rank, up, defense } = line()[place] ?? { rank: "?", up: false, defense: 0 };
    table.add({ kind: "card", seat, place, card: { rank, up, defense, ...change } });
    if (first !== undefined && !("rank" in change)) closeSheet();
  }

  /** My own cards are named one after another, and then the sheet gets out of the way. @param {string} rank */
  function name(rank) {
    set({ rank, up: rank !== "?" && (seat > 0 || Boolean(line()[place]?.up)) });
    const unnamed = line().findIndex((each, at) => at > place && each.rank === "?");
    if (first === undefined) goTo(Math.min(place + 1, line().length));
    else if (seat === 0 && unnamed >= 0) goTo(unnamed);
    else closeSheet();
  }

  /** @param {boolean} fell */
  function takeOut(fell) {
    table.add({ kind: "take-out", seat, place, fell });
    if (fell || first !== undefined) closeSheet();
  }

  function draw() {
    const { seats, values } = table.scene;
    place = Math.min(place, line().length);
    const card = line().at(place);
    const cards = line().map(({ rank, up, defense }, at) => ({
      ...(table.hidden ? concealed({ rank, up, defense }) : { rank, up, defense }),
      picked: at === place,
    }));
    const shown = drawLine({ name: seats[seat]?.name, cards, fallen: [], gaps: seats[seat]?.gaps, tap: goTo }, -1, {
      sides,
      values,
    });
    const more = { class: card ? "spot add" : "spot add marked", "aria-label": _("Add a card"), "aria-pressed": !card };
    shown.append(button("add-card", "+", () => goTo(line().length), more));
    const known = card && card.rank !== "?";
    const guard = (/** @type {number} */ face) => set({ defense: face === card?.defense ? 0 : face });
    return [
      seat === 0 &&
        table.hidden &&
        h(
          "p.actions",
          {},
          _("Your cards are hidden."),
          button("show", _("Show them"), () => table.toggleHidden?.(), COMMITS),
        ),
      shown,
      h("p.label", {}, card ? _("Card {place} is", { place: numbersOf(seats[seat])[place] }) : _("Add a card")),
      rankPad("set", ranks, name, true),
      h(
        "p.actions",
        {},
        button("set-?", seat ? pgettext("button", "Face down") : _("Not known"), () => name("?"), {
          "data-repeats": true,
        }),
        known &&
          seat === 0 &&
          button("flip", card.up ? _("Turn down") : _("Turn up"), () => set({ up: !card.up }), COMMITS),
        known && button("fell", _("It fell"), () => takeOut(true), COMMITS),
        card && button("delete", _("Delete"), () => takeOut(false), COMMITS),
      ),
      defense_dice > 0 &&
        h(
          card ? "div.its-die" : "div.its-die.kept-free",
          {},
          h("p.label", {}, _("Its defense die")),
          dicePad("guard", sides, guard, { defending: true, chosen: card?.defense ?? 0 }),
        ),
    ];
  }

  openSheet(seat ? _("Line: {name}", { name: table.scene.seats[seat].name }) : _("Your line"), draw);
}

/** On another player's turn: the die that they put on this card. @param {Followed} table @param {number} place */
export function askGuard(table, place) {
  const { seats, mover } = table.scene;
  const put = (/** @type {number} */ face) => {
    table.add({ kind: "guard", place, face });
    closeSheet();
  };
  openSheet(_("Defense die on card {place}", { place: numbersOf(seats[mover])[place] }), () => [
    dicePad("guard", table.keypad.sides, put, { defending: true, chosen: 0 }),
    h(
      "p.actions",
      {},
      button("guard-0", _("No new die"), () => put(0)),
    ),
  ]);
}
