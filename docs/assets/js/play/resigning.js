// Giving a game up: for oneself, or as the host of a live table for someone who has left.

import { closeSheet, menuItem, openSheet } from "../board/sheet.js";
import { button, h } from "../dom.js";
import { _ } from "../language.js";

/** @import { Game } from "./game.js" */
/** @import { Scene } from "../messages.js" */

/** @param {Game} game @param {number} seat @param {string} label @param {string} warning */
function confirm(game, seat, label, warning) {
  const resign = () => {
    closeSheet();
    game.resign(seat);
  };
  const yes = button("really-resign", label, resign, { class: "go", "data-commits": true });
  openSheet(label, () => [h("p", {}, warning), yes], _("Keep playing"));
}

/** @param {Game} game @param {Scene} scene */
export function resignItems(game, { may_resign, friends, names, waiting }) {
  if (!game.own || waiting === "replay") return [];
  const ours = friends ? may_resign.filter((seat) => seat === friends.seat) : may_resign;
  const absent = game.own.hosts ? may_resign.filter((seat) => !ours.includes(seat)) : [];
  /** @type {(seat: number, label: string, warning: string) => HTMLElement} */
  const item = (seat, label, warning) => menuItem(`resign-${seat}`, label, () => confirm(game, seat, label, warning));
  const givingUp = _("To resign is to give up and lose this game. You cannot take it back.");
  return [
    ours.map((seat) =>
      item(seat, ours.length > 1 ? _("Resign as {name}", { name: names[seat] }) : _("Resign"), givingUp),
    ),
    absent.map((seat) => {
      const name = friends?.people[seat];
      const warning = _("Do this only if {name} has left. It puts them out of the game, and you cannot take it back.", {
        name,
      });
      return item(seat, _("Resign for {name}", { name }), warning);
    }),
  ];
}
