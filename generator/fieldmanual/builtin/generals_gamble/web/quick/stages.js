// What Quick odds shows at each point of a turn. Each stage fills the same places, so that no key moves.

import { committing } from "#shared/board/places.js";
import { BOUNCE_MS } from "#shared/board/taps.js";
import { button, h, upTo } from "#shared/dom.js";
import { die } from "#shared/draw.js";
import { _, ngettext } from "#shared/language.js";
import { dicePad } from "../board/keypads.js";
import { answer, named } from "./answer.js";
import { achieves, cardsLeft, fraction, percent, rankData, removal, UNKNOWN, unseen } from "./chances.js";
import { label, rankKeys, row, waitingKey } from "./keys.js";
import { showAttackWorking, showOddsWorking, showWays } from "./sheets.js";
import { tappedCard } from "./tapped-card.js";
import * as turn from "./turn.js";

/** @import { Page, Stage } from "./keys.js" */

/** @param {Page} page */
function rollKeys({ data, keypad, table, enter }) {
  return dicePad("roll", keypad.sides, (face) => enter(turn.withDie(data, table, face, keypad)), {});
}

/** @param {Page} page @param {number} place @param {number} [dice] How many; without it, the rest of this roll. */
function chanceOf({ data, keypad, table }, place, dice) {
  const rolled = dice ? [] : table.dice;
  return removal(data, unseen(data, table.line), table.line[place], rolled, dice ?? keypad.attack_dice - rolled.length);
}

/** Each card's chance, while there is no placement to show. @param {Page} page */
function beforeTheRoll(page) {
  const { data, keypad, table } = page;
  const { line, dice } = table;
  const standing = line.flatMap(({ fallen }, place) => (fallen ? [] : place));
  const shown = {
    headline: dice.length ? _("Tap in the rest of your roll") : _("Now tap in your roll"),
    words: _("Each tag is that card’s chance to fall to all your dice."),
    line: line.map((card, place) => (card.fallen ? card : { ...card, tag: percent(chanceOf(page, place)) })),
    working: () => showOddsWorking(data, line, standing, dice, keypad.attack_dice - dice.length),
  };
  if (standing.length > 1 || dice.length) return shown;
  const [all, ...fewer] = upTo(keypad.attack_dice)
    .toReversed()
    .map((count) => ({ count, chance: chanceOf(page, standing[0], count) }));
  const holes = (/** @type {typeof all} */ { chance }) => ({ chance: percent(chance, 1) });
  const words = [
    _("That is exactly {fraction}.", { fraction: fraction(all.chance) }),
    ...fewer.map((each) =>
      ngettext("It is {chance} with {count} die.", "It is {chance} with {count} dice.", each.count, holes(each)),
    ),
  ];
  const headline = ngettext("{chance} with {count} die", "{chance} with {count} dice", all.count, holes(all));
  return { ...shown, headline, words: words.join(" ") };
}

/** @param {Page} page @returns {Stage} */
function typing(page) {
  const { table, enter, complain } = page;
  const { line } = table;
  const longer = (/** @type {string} */ rank) => turn.typed(table, [...line, { rank, defense: 0 }]);
  const tooLong = () => complain(_("This page takes {most} cards. The Advisor takes more.", { most: turn.MOST_CARDS }));
  const adding = line.length < turn.MOST_CARDS ? page : { ...page, enter: tooLong };
  const opening = {
    headline: _("Where do my dice go?"),
    words: _("Tap in their cards, and then your roll. At the start of a game, just tap in your roll."),
    line,
  };
  return {
    stageKey: "roll",
    ...(cardsLeft(line) ? beforeTheRoll(page) : opening),
    upper: rankKeys(adding, "card", longer, line.length, true),
    middle: [
      row(
        button("card-?", _("Add a face-down card"), () => adding.enter(longer(UNKNOWN)), {
          class: "down",
          "data-repeats": true,
        }),
        button("erase", "⌫", () => enter(turn.typed(table, line.slice(0, -1))), {
          "aria-label": _("Take out the last card"),
          "data-repeats": true,
        }),
        button("clear", _("Clear"), () => enter(turn.typed(table, []))),
      ),
      label(_("Your roll")),
    ],
    lower: rollKeys(page),
  };
}

/** What the last attack did. @param {Page} page */
function results({ data, table: { line } }) {
  const said = line.flatMap(({ rank, fate }) => {
    if (!fate) return [];
    const card = rankData(data, rank).named;
    return fate === "falls" ? _("{Card} fell.", { card }) : _("{Card} held.", { card });
  });
  return said.join(" ");
}

/** @param {Page} page @param {import("./advice.js").Placement} advice */
function answered({ data, look, table, enter }, advice) {
  const [{ line }, stacks] = [table, table.chosen ?? advice.stacks];
  const pool = unseen(data, line);
  const isAdvised = JSON.stringify(stacks) === JSON.stringify(advice.stacks);
  const source = advice.estimated
    ? _("The chances are exact. The advice comes from what each card usually costs in turns, so it is about the best.")
    : _("The chances are exact. The advice is the placement that clears this line soonest, on average.");
  return {
    ...answer(data, line, stacks),
    estimated: advice.estimated && isAdvised,
    line: line.map((card, at) =>
      stacks[at].length ? { ...card, lying: stacks[at], tag: percent(removal(data, pool, card, stacks[at])) } : card,
    ),
    ways: () => showWays(data, line, advice.stacks, look, (chosen) => enter({ ...table, chosen })),
    working: () => showAttackWorking(data, line, stacks, source),
    main: () => enter(turn.played(data, table, stacks)),
    hint: line.some((card, at) => achieves(data, card, stacks[at]))
      ? _("If the dice went elsewhere, tap those cards.")
      : _("Nothing changes, so just tap in your next roll."),
  };
}

/** @param {Page} page @returns {Pick<Stage, "headline" | "words" | "line"> & Partial<Stage> & { main?: () => unknown, hint?: string }} */
function aboutTheRoll(page) {
  const { keypad, table, advice, enter } = page;
  const [{ line, dice }, news] = [table, results(page)];
  const calm = line.map((card) => ({ ...card, lying: undefined }));
  if (!cardsLeft(line)) {
    const main = () => enter(turn.newLine(table, keypad));
    return {
      headline: _("Their line is cleared"),
      words: news,
      line: calm,
      main,
      hint: _("Or just tap in the next game’s first roll."),
    };
  }
  if (advice) return answered(page, advice);
  if (dice.length === keypad.attack_dice) return { headline: _("Looking it up…"), words: "", line };
  const addCards = () => enter(turn.typed(table, line));
  return {
    ...beforeTheRoll(page),
    addCards,
    ...(news && { headline: _("Now your next roll"), words: news, line: calm }),
  };
}

/** A line that nothing has happened to can be dealt longer or shorter. @param {Page} page */
function dealKeys({ keypad, table, enter }) {
  const { length } = table.line;
  const deals = (/** @type {number} */ cards) =>
    cards >= 1 && cards <= turn.MOST_CARDS ? () => enter(turn.newLine(table, keypad, cards)) : undefined;
  return h(
    "div.row.dealing",
    {},
    waitingKey("fewer", _("Fewer cards"), deals(length - 1), true),
    waitingKey("more", _("More cards"), deals(length + 1), true),
  );
}

/** @param {Page} page */
function rollSoFar({ keypad, table, enter }) {
  const { dice, spent } = table;
  const roll = upTo(keypad.attack_dice - 1, 0).map((at) => {
    if (!dice[at]) return h("span.to-come");
    const face = [h("span.unseen", {}, _("Take back")), die(dice[at], keypad.sides)];
    return button(`die-${at}`, face, () => enter(turn.withRoll(table, dice.toSpliced(at, 1))));
  });
  const again =
    spent && button("same-roll", _("Same roll again"), () => enter(turn.withRoll(table, spent)), { class: "again" });
  return h("div.roll", {}, roll, dice.length ? h("small", {}, _("Tap a die to take it back.")) : again);
}

/** @param {Page} page @returns {Stage} */
function rolling(page) {
  const { table } = page;
  const { main, hint = _("Tap a card if it turns up, falls or is defended."), ...shown } = aboutTheRoll(page);
  const [isCleared, isAsDealt] = [!cardsLeft(table.line), turn.isAsDealt(table)];
  const mainKey = button(isCleared ? "again" : "played", isCleared ? _("New line") : _("Played"), () => main?.(), {
    class: "button primary",
    "data-commits": true,
    "aria-disabled": main ? null : true,
  });
  return {
    stageKey: isCleared ? "cleared" : isAsDealt ? "dealt" : "roll",
    ...shown,
    upper: [
      isAsDealt ? dealKeys(page) : mainKey,
      table.unplayed
        ? h("p.hint.problem", {}, _("Your last roll was not played. Undo finds it."))
        : h("p.hint", {}, hint),
    ],
    middle: [label(_("Your roll")), rollSoFar(page)],
    lower: rollKeys(page),
  };
}

/** @param {Page} page @param {number} place @returns {Stage} */
function asking(page, place) {
  const { data, table, enter } = page;
  const line = table.line.with(
    place,
    /** @type {import("./felt.js").Shown} */ ({ ...table.line[place], marked: true }),
  );
  if (line[place].rank === UNKNOWN) {
    return {
      stageKey: `rank ${place}`,
      headline: _("What was card {place}?", { place: place + 1 }),
      words: _("Turn it up, and tap what it is."),
      line,
      upper: committing(rankKeys(page, "was", (rank) => turn.turnedUp(data, table, place, rank), place, BOUNCE_MS)),
      asking: true,
    };
  }
  const result = (/** @type {string} */ key, /** @type {string} */ text, /** @type {boolean} */ falls) =>
    button(key, text, () => enter(turn.rolledOff(data, table, falls)), {
      class: "button",
      "data-next": true,
      "data-commits": true,
    });
  return {
    stageKey: `roll-off ${place}`,
    headline: _("Did {card} fall?", { card: named(data, line, place) }),
    words: line[place].lying?.length
      ? _("It is a tie, so roll one die each. If yours is higher, the card falls.")
      : _("That depends on which of your dice were on it."),
    line,
    upper: row(result("fell", _("It fell"), true), result("held", _("It held"), false)),
    asking: true,
  };
}

/** @param {Page} page @returns {Stage} */
export function stage(page) {
  const asked = turn.askedAbout(page.table);
  if (asked >= 0) return asking(page, asked);
  if (page.picked) return tappedCard(page, page.picked);
  return page.table.typing ? typing(page) : rolling(page);
}
