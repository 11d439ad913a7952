// The sheet that shows how each chance on the one line was counted.

import { openSheet } from "#shared/board/sheet.js";
import { drawChart } from "#shared/chart.js";
import { h } from "#shared/dom.js";
import { cardLetter } from "#shared/draw.js";
import { _, grouped, pgettext } from "#shared/language.js";
import { named } from "./answer.js";
import {
  chanceFrom,
  count,
  facesOf,
  fraction,
  percent,
  rankData,
  removal,
  sum,
  totalsFrom,
  UNKNOWN,
  unseen,
  verdict,
} from "./chances.js";
import { standing } from "./turn.js";

/** @import { Companion } from "../messages.js" */
/** @import { Card } from "./chances.js" */

const inShort = (/** @type {string} */ rank) =>
  rank === "Joker" ? pgettext("Joker, in two letters", "Jk") : cardLetter(rank);
const VERDICTS = [_("That is not enough, so it holds."), _("That is a tie."), _("That is enough, so it falls.")];

/** @param {import("./chances.js").Cases} cases */
function arithmetic(cases) {
  const [wins, ties, all] = [cases.wins, cases.ties, sum(Object.values(cases))].map(grouped);
  const chance = chanceFrom(cases);
  const counted = cases.ties ? `(${wins} + ${ties} ÷ 2)` : wins;
  return `${counted} ÷ ${all} = ${fraction(chance)} = ${percent(chance, 1)}`;
}

/** @param {Companion} data @param {import("./chances.js").Pool} faces @param {Card} card */
function aboutTheCard(data, faces, { rank, defense }) {
  if (rank !== UNKNOWN) return _("The card’s target is {target}.", { target: rankData(data, rank).targets[defense] });
  const size = sum([...faces.values()]);
  const any = _("The card may be any of the {size} cards that you have not seen in this line.", { size });
  return defense ? `${any} ${_("Its defense die is a {die}.", { die: defense })}` : any;
}

/** @param {Companion} data @param {Card[]} line @param {number} place @param {number[]} dice @param {number} toRoll */
function working(data, line, place, dice, toRoll) {
  const [card, totals] = [line[place], totalsFrom(data, dice, toRoll)];
  const faces = facesOf(unseen(data, line), card);
  const cases = count(data, faces, card.defense, totals);
  /** @type {(label: string | number, some: typeof cases) => [string, number, number, number]} */
  const bar = (label, { wins, ties, losses }) => [`${label}`, wins, ties, losses];
  const isDown = card.rank === UNKNOWN;
  const chart = toRoll
    ? {
        caption: isDown ? _("Pairs of a roll and a card, by the roll’s total") : _("Rolls, by their total"),
        bars: totals.map((each) => bar(each[0], count(data, faces, card.defense, [each]))),
        target: isDown ? "" : `${rankData(data, card.rank).targets[card.defense]}`,
      }
    : {
        caption: _("Cards, by rank"),
        bars: [...faces].map((each) => bar(inShort(each[0]), count(data, new Map([each]), card.defense, totals))),
        target: "",
      };
  const rolls = grouped(sum(totals.map(([, ways]) => ways)));
  const byTotal = totals.map(([total]) => h("li", {}, h("b", {}, total), percent(removal(data, faces, card, [total]))));
  const who = named(data, line, place);
  const isCounted = toRoll > 0 || isDown;
  return [
    h(
      "h3",
      {},
      toRoll
        ? _("All your dice on {card}", { card: who })
        : _("{dice} on {card}", { dice: dice.join(" + "), card: who }),
    ),
    h(
      "p",
      {},
      toRoll
        ? _("Your roll can end in {ways} ways.", { ways: rolls })
        : _("The total is {total}.", { total: sum(dice) }),
      " ",
      aboutTheCard(data, faces, card),
    ),
    isCounted ? drawChart(chart) : h("p", {}, VERDICTS[verdict(data, card, sum(dice))]),
    cases.ties > 0 && h("p", {}, _("A roll-off is an even chance, so it counts for half.")),
    h("p.sum", {}, isCounted ? arithmetic(cases) : percent(chanceFrom(cases))),
    isDown && toRoll > 0 && [h("p.fine", {}, _("Its chance to fall to each total")), h("ul.by-total", {}, byTotal)],
  ];
}

/** @param {import("./line.js").OneLine} followed */
export function showWorking({ data, keypad, table: { line, dice, chosen }, placement }) {
  const [stacks, places] = [chosen ?? placement?.stacks, standing(line)];
  const kind = (/** @type {number} */ place) => `${line[place].rank}+${line[place].defense}`;
  const different = places.filter((place, at) => places.map(kind).indexOf(kind(place)) === at);
  const counted = stacks
    ? stacks.map((lying, place) => lying.length > 0 && working(data, line, place, lying, 0))
    : different.map((place) => working(data, line, place, dice, keypad.attack_dice - dice.length));
  openSheet(_("How the chances were counted"), () => counted);
}
