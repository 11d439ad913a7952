// The one line, put as the engine would put a whole table, so that the same code draws either.
import { _ } from "#shared/language.js";
import { fromStacks } from "../board/placing.js";
import { answer, named } from "./answer.js";
import { cardsLeft, fraction, kills, percent, removal, UNKNOWN, unseen } from "./chances.js";
import { askedAbout, standing } from "./turn.js";

/** @import { Companion, Keypad } from "../messages.js" */
/** @import { Scene } from "../companion/stages.js" */
/** @import { Table } from "./turn.js" */

export const THEM = 1;

/** @param {Table} table @param {Keypad} rules @returns {Scene["waiting"]} */
function waitingFor(table, rules) {
  const [{ line, dice }, asked] = [table, askedAbout(table)];
  if (asked >= 0) return line[asked].rank === UNKNOWN ? "rank" : "roll-off";
  if (line.length && !cardsLeft(line)) return "over";
  return dice.length < rules.attack_dice ? "roll" : "place";
}

/** @param {Companion} data @param {Keypad} rules @param {Table} table @returns {Scene} */
export function sceneOf(data, rules, table) {
  const [{ line, dice, chosen }, asked, waiting] = [table, askedAbout(table), waitingFor(table, rules)];
  const [places, pool] = [standing(line), unseen(data, line)];
  /** @param {number} place */
  function chanceOf(place) {
    if (waiting === "roll") return percent(removal(data, pool, line[place], dice, rules.attack_dice - dice.length));
    return chosen?.[place].length ? percent(removal(data, pool, line[place], chosen[place])) : "";
  }
  const cards = places.map((place) => {
    const { rank, defense, fate } = line[place];
    return {
      rank,
      up: rank !== UNKNOWN,
      defense,
      chance: chanceOf(place),
      asked: place === asked,
      ...(asked >= 0 && fate && { fate }),
    };
  });
  const gaps = line.flatMap(({ rank, fallen }, place) => (fallen ? { place, rank } : []));
  const fallen = gaps.map(({ rank }) => rank).filter((rank) => rank !== UNKNOWN);
  const stacks =
    asked >= 0 ? places.map((place) => line[place].lying ?? []) : chosen && places.map((place) => chosen[place]);
  const roll = asked >= 0 ? (stacks?.flat() ?? []) : dice;
  const laid = stacks ? fromStacks(roll, THEM, stacks) : null;
  const prompts = {
    roll: () => _("Tap in your roll"),
    place: () => "",
    rank: () => _("What was card {place}?", { place: asked + 1 }),
    "roll-off": () => _("Did {card} fall?", { card: named(data, line, asked) }),
    over: () => _("They have no cards left"),
  };
  return {
    waiting,
    prompt: prompts[waiting](),
    seats: [
      { name: _("You"), cards: [], fallen: [], gaps: [] },
      { name: _("Opponent"), cards, fallen, gaps },
    ],
    values: Object.fromEntries(data.ranks.map(({ rank, value }) => [rank, value])),
    mover: 0,
    targets: [THEM],
    opponents: [THEM],
    action: "attack",
    dice: roll,
    due: rules.attack_dice,
    laid,
    objection: laid?.places.includes(-1) ? _("Every die must be on a card.") : "",
  };
}

/** @param {Companion} data @param {import("./turn.js").Card[]} line @param {import("./chances.js").Stacks} stacks @returns {import("../companion/stages.js").Way} */
export function wayOf(data, line, stacks) {
  const [places, pool, removed] = [standing(line), unseen(data, line), kills(data, line, stacks)];
  return {
    ...answer(data, line, stacks),
    dice: places.map((place) => stacks[place]),
    remove_text: places.map((place) => percent(removal(data, pool, line[place], stacks[place]))),
    kills: removed.map(fraction),
    kills_text: removed.map((chance) => percent(chance)),
  };
}
