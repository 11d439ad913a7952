// The table while one line is followed. Where my own would lie, there are keys for typing theirs.

import { oneLine } from "#shared/board/lines.js";
import { button, h, upTo } from "#shared/dom.js";
import { cardName } from "#shared/draw.js";
import { _, ngettext } from "#shared/language.js";
import { rankPad } from "../board/keypads.js";
import { editLine } from "../companion/editor.js";
import { attackOn, carryOver } from "../companion/sides.js";
import { editButton, gistOf, headline, placingDice, question, rollKeys, stageOf } from "../companion/stages.js";
import { percent, rankData, removal, UNKNOWN, unseen } from "./chances.js";
import { sceneOf, THEM } from "./scene.js";
import { cardsDealt, dealt, emptied, standing } from "./turn.js";

/** @import { Seat } from "#shared/board/lines.js" */
/** @import { Stage } from "../companion/stages.js" */
/** @import { OneLine } from "./line.js" */

/** What the last attack did. @param {OneLine} followed */
function results({ data, table }) {
  const said = table.line.flatMap(({ rank, fate }) => {
    if (!fate) return [];
    const card = rankData(data, rank).named;
    return fate === "falls" ? _("{Card} fell.", { card }) : _("{Card} held.", { card });
  });
  return said.join(" ");
}

/** @param {OneLine} followed */
function beforeTheRoll({ data, keypad, table: { line, dice } }) {
  if (!line.length) return _("At the start of a game, just tap in your roll. Later on, first tap in their cards.");
  const [place, another] = standing(line);
  if (another !== undefined || dice.length)
    return _("Above each card is its chance to fall if you put all your dice on it.");
  const byDice = upTo(keypad.attack_dice).map((count) => {
    const chance = percent(removal(data, unseen(data, line), line[place], [], count), 1);
    return ngettext("With {count} die, it falls {chance} of the time.", "With {count} dice, {chance}.", count, {
      chance,
    });
  });
  return byDice.join(" ");
}

/** @param {OneLine} followed */
function typingKeys(followed) {
  const place = followed.scene.seats[THEM].cards.length;
  const add = (/** @type {string} */ rank) =>
    followed.add({ kind: "card", seat: THEM, place, card: { rank, up: true, defense: 0 } });
  const erase = () => place && followed.add({ kind: "take-out", seat: THEM, place: place - 1, fell: false });
  return h(
    "div.typing",
    { role: "group", "aria-label": _("Add a card") },
    rankPad("card", followed.keypad.ranks, add, true),
    button("card-?", _("Add a face-down card"), () => add(UNKNOWN), { "data-repeats": true }),
    button("erase", "⌫", erase, { "aria-label": _("Take out the last card"), "data-repeats": true }),
  );
}

/** @param {OneLine} followed @param {Seat} seat @returns {Stage} */
function rolling(followed, seat) {
  const { table, keypad } = followed;
  // With no line yet, a tap on one of its places deals it.
  if (!table.line.length) seat.cards = dealt(table, keypad).line.map((card) => ({ ...card, up: false, vacant: true }));
  seat.tap = (place) => {
    followed.enter(dealt(table, keypad));
    editLine(followed, THEM, place);
  };
  const typed = table.typing && table.line.map(({ rank }) => cardName(rank)).join(", ");
  return {
    tray: rollKeys(followed),
    gist: typed ? _("Their line: {cards}.", { cards: typed }) : undefined,
    message: results(followed) || beforeTheRoll(followed),
    main: {
      key: "new-line",
      label: _("New line"),
      plain: true,
      commits: true,
      act: table.line.length ? () => followed.enter(emptied(table)) : undefined,
    },
  };
}

/** @param {OneLine} followed @param {Seat[]} seats @returns {Stage} */
function stage(followed, seats) {
  const { scene, table, placement } = followed;
  if (scene.waiting === "roll") return rolling(followed, seats[THEM]);
  if (scene.waiting === "over") {
    const main = { key: "new-line", label: _("New line"), commits: true, act: () => followed.enter(emptied(table)) };
    return { tray: headline(scene.prompt), message: results(followed), main };
  }
  if (scene.waiting !== "place") return question(followed, seats);
  if (!placement && !scene.laid)
    return { tray: headline(_("Thinking…")), busy: true, main: { key: "played", label: _("Played") } };
  const { own, drawn } = followed;
  const words = (scene.laid ? own : drawn)?.words;
  const differs = own && drawn && `${own.kills}` !== `${drawn.kills}`;
  const instead = differs && _("The advice was “{placing}”.", { placing: drawn.headline });
  const doubt = !scene.laid && placement?.estimated && _("This is the best way, or close to it.");
  return { message: [instead || words, doubt].filter(Boolean).join(" "), ...placingDice(followed, followed, seats) };
}

/** @param {OneLine} followed */
function bothSides({ data, keypad, table }) {
  const events = attackOn(sceneOf(data, keypad, dealt(table, keypad)), THEM, cardsDealt(table, keypad));
  const isPlayed = standing(table.line).length > 0;
  const label = [
    h("b", {}, _("Follow both sides")),
    !table.typing && h("small", {}, _("Add your own cards, and see who is winning.")),
  ];
  return button("both-sides", label, () => carryOver(isPlayed ? events : [], true), {
    class: "both-sides",
    "data-commits": true,
  });
}

/** @param {OneLine} followed @param {string} title @returns {import("#shared/board/board.js").Screen} */
export function oneLineScreen(followed, title) {
  const { scene, table, keypad, problem } = followed;
  const isAsking = scene.waiting === "rank" || scene.waiting === "roll-off";
  /** @type {Seat[]} */
  const seats = scene.seats.map((seat) => ({ ...seat, cards: seat.cards.map((card) => ({ ...card, settled: true })) }));
  if (!isAsking && scene.seats[THEM].cards.length) seats[THEM].tools = editButton(followed, THEM);
  const { tray, second, far: _far, ...screen } = stage(followed, seats);
  const below = [table.typing && typingKeys(followed), !isAsking && bothSides(followed)];
  return {
    ...screen,
    ...(problem && { message: problem, alarm: true }),
    title,
    gist: screen.gist ?? gistOf(scene),
    stageKey: `${stageOf(scene)} ${screen.stageKey}`,
    field: oneLine(seats[THEM], THEM, { tray, below }, { sides: keypad.sides, values: scene.values }),
    quiet: [
      {
        key: "undo",
        label: _("Undo"),
        repeats: true,
        act: followed.memory.canUndo ? () => followed.undo() : undefined,
      },
      second || { key: "tables", label: _("Odds tables"), act: () => location.assign("odds.html") },
    ],
  };
}
