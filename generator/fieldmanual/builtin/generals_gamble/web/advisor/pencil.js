// Shows cards and dice as they are tapped in, before the engine has seen them. It only copies; it judges nothing.

import { upTo } from "#shared/dom.js";
import { _ } from "#shared/language.js";
import { isolated } from "#shared/writing.js";

/** @import { Keypad, TableScene } from "../messages.js" */

/** @param {Keypad} keypad @param {import("../messages.js").TableSetup} [setup] @returns {TableScene} */
function blank({ attack_dice, ...usual }, setup = { players: 2, deal: usual.deal, short: false, names: [] }) {
  const { players, deal, short } = setup;
  const others =
    players > 2 ? upTo(players - 1).map((seat) => _("Opponent {number}", { number: seat })) : [_("Opponent")];
  const names = [_("You"), ...others].map((name, seat) => isolated(setup.names[seat] || name));
  const title = _("Turn {turn}", { turn: 1 });
  const line = () => upTo(deal).map(() => ({ rank: "?", up: false, defense: 0 }));
  return {
    title,
    waiting: "roll",
    prompt: _("Tap in your roll"),
    seats: names.map((name) => ({ name, cards: line(), fallen: [], gaps: [] })),
    why: "",
    seen: [],
    short,
    values: {},
    mover: 0,
    focus: null,
    targets: [],
    action: "attack",
    dice: [],
    due: attack_dice,
    marked: false,
    laid: null,
    objection: "",
    question: null,
    opponents: [],
    summary: {
      title: names.length > 2 ? names.join(", ") : _("{first} against {second}", { first: names[0], second: names[1] }),
      detail: title,
      finished: false,
    },
    setup,
    hidden: false,
  };
}

/** @param {Keypad} keypad @param {TableScene | undefined} last @param {import("../messages.js").TableEvent[]} events Since then. */
export function pencilled(keypad, last, events) {
  if (last && !events.length) return last;
  let scene = structuredClone(last ?? blank(keypad));
  for (const event of events) {
    if (event.kind === "setup") scene = blank(keypad, event);
    if (event.kind === "seen") scene.seen = event.ranks;
    if (event.kind === "die" && scene.dice.length < scene.due) scene.dice.push(event.face);
    if (event.kind === "card") scene.seats[event.seat]?.cards.splice(event.place, 1, event.card);
    if (event.kind === "position") {
      const { mine, enemies, dice, fallen = [], gaps = [] } = event.table;
      const lines = [mine.length ? mine : blank(keypad).seats[0].cards, ...(enemies.length ? enemies : [[]])];
      scene.seats = lines.map((cards, at) => ({
        name: at ? _("Opponent") : _("You"),
        cards: [...cards],
        fallen: fallen[at] ?? [],
        gaps: gaps[at] ?? [],
      }));
      scene.dice = [...dice];
    }
  }
  return scene;
}
