// What Quick odds shows at each point of a turn. Each stage fills the same places, so that no key moves.
import { dicePad, rankPad } from "../board/keypads.js";
import { button, h, upTo } from "../dom.js";
import { cardName, die } from "../draw.js";
import { answer, named } from "./answer.js";
import { achieves, cardsLeft, fraction, percent, rankData, removal, UNKNOWN, unseen } from "./chances.js";
import { showAttackWorking, showOddsWorking, showWays } from "./sheets.js";
import * as turn from "./turn.js";

/** @typedef {import("../dom.js").Child} Child */
/** @typedef {import("./turn.js").Table} Table */
/** @typedef {{ place: number, falling?: boolean }} Picked A tapped card. One that fell face down is asked for its rank. */
/**
 * @typedef {object} Page
 * @property {import("../messages.js").Companion} data
 * @property {import("../messages.js").Keypad} keypad
 * @property {import("../board/lines.js").Look} look
 * @property {Table} table
 * @property {Picked | null} picked
 * @property {import("./advice.js").Placement | null} advice Null until the whole roll has its answer.
 * @property {(table: Table) => void} enter
 * @property {(picked: Picked | null) => void} pick
 * @property {(text: string) => void} complain
 */
/**
 * @typedef {object} Stage
 * @property {string} moment Changes whenever a tap in the same place would come to mean something else.
 * @property {string} headline
 * @property {string} words
 * @property {boolean} [estimated]
 * @property {import("./felt.js").Shown[]} line
 * @property {Child} upper
 * @property {Child} [middle]
 * @property {Child} [lower]
 * @property {() => unknown} [ways]
 * @property {() => unknown} [working]
 * @property {() => unknown} [addCards]
 * @property {boolean} [asking] The cards take no tap.
 */

const label = (/** @type {string} */ text) => h("p.label", {}, text);
const row = (/** @type {Child[]} */ ...keys) => h("div.row", {}, keys);

/** It keeps its place when it has nothing to do. @param {string} key @param {string} text @param {(() => unknown) | undefined} act */
export function waitingKey(key, text, act, repeats = false) {
  return button(key, text, () => act?.(), { "aria-disabled": act ? null : true, "data-repeats": repeats });
}

/** @param {Page} page @param {string} key @param {(rank: string) => Table} next @param {number} place Of the card to name. */
function rankKeys({ data, keypad, table, enter, complain }, key, next, place) {
  const others = unseen(data, table.line.toSpliced(place, 1));
  const name = (/** @type {string} */ rank) =>
    others.get(rank) ? enter(next(rank)) : complain(`The deck has no other ${cardName(rank)}.`);
  return rankPad(key, keypad.ranks, name, place === table.line.length);
}

/** @param {Page} page */
function rollKeys({ keypad, table, enter }) {
  return dicePad("roll", keypad.sides, (face) => enter(turn.withDie(table, face, keypad)), {});
}

/** @param {Page} page @param {number} place @param {number} [dice] How many; without it, the rest of this roll. */
function chanceOf({ data, keypad, table }, place, dice) {
  const rolled = dice || table.dice.length === keypad.attack_dice ? [] : table.dice;
  return removal(data, unseen(data, table.line), table.line[place], rolled, dice ?? keypad.attack_dice - rolled.length);
}

/** Each card's chance, while there is no placement to show. @param {Page} page */
function beforeTheRoll(page) {
  const { data, keypad, table } = page;
  const { line, dice } = table;
  const standing = line.flatMap(({ fallen }, place) => (fallen ? [] : place));
  const shown = {
    headline: dice.length ? "Tap in the rest of your roll" : "Now tap in your roll",
    words: "Each tag is that card’s chance to fall to all your dice.",
    line: line.map((card, place) => (card.fallen ? card : { ...card, tag: percent(chanceOf(page, place)) })),
    working: () => showOddsWorking(data, line, standing, dice, keypad.attack_dice - dice.length),
  };
  if (standing.length > 1 || dice.length) return shown;
  const [all, ...fewer] = upTo(keypad.attack_dice)
    .toReversed()
    .map((count) => ({ count, chance: chanceOf(page, standing[0], count) }));
  const withDice = (/** @type {typeof all} */ { count, chance }) =>
    count === 1 ? `${percent(chance, 1)} with 1 die` : `${percent(chance, 1)} with ${count} dice`;
  const words = [`That is exactly ${fraction(all.chance)}.`, ...fewer.map((each) => `It is ${withDice(each)}.`)];
  return { ...shown, headline: withDice(all), words: words.join(" ") };
}

/** @param {Page} page @returns {Stage} */
function typing(page) {
  const { table, enter, complain } = page;
  const { line } = table;
  const longer = (/** @type {string} */ rank) => turn.typed(table, [...line, { rank, defense: 0 }]);
  const tooLong = () => complain(`This page takes ${turn.MOST_CARDS} cards. The Advisor takes more.`);
  const adding = line.length < turn.MOST_CARDS ? page : { ...page, enter: tooLong };
  const opening = {
    headline: "Where do my dice go?",
    words: "Tap in their cards, and then your roll. At the start of a game, just tap in your roll.",
    line,
  };
  return {
    moment: "roll",
    ...(cardsLeft(line) ? beforeTheRoll(page) : opening),
    upper: rankKeys(adding, "card", longer, line.length),
    middle: [
      row(
        button("card-?", "Add a face-down card", () => adding.enter(longer(UNKNOWN)), {
          class: "down",
          "data-repeats": true,
        }),
        button("erase", "⌫", () => enter(turn.typed(table, line.slice(0, -1))), {
          "aria-label": "Take out the last card",
          "data-repeats": true,
        }),
        button("clear", "Clear", () => enter(turn.typed(table, []))),
      ),
      label("Your roll"),
    ],
    lower: rollKeys(page),
  };
}

/** What the last attack did. @param {Page} page */
function results({ data, table: { line } }) {
  const said = line.flatMap(({ rank, fate }) => {
    const card = fate && rankData(data, rank).spelled;
    return !fate ? [] : fate === "falls" ? `The ${card} fell.` : `The ${card} held.`;
  });
  return said.join(" ");
}

/** @param {Page} page @param {import("./advice.js").Placement} advice */
function answered({ data, look, table, enter }, advice) {
  const [{ line }, stacks] = [table, table.chosen ?? advice.stacks];
  const pool = unseen(data, line);
  const isAdvised = JSON.stringify(stacks) === JSON.stringify(advice.stacks);
  const source = advice.estimated
    ? "The chances are exact. The advice comes from what each card usually costs in turns, so it is about the best."
    : "The chances are exact. The advice is the placement that clears this line soonest, on average.";
  return {
    ...answer(data, line, stacks),
    estimated: advice.estimated && isAdvised,
    line: line.map((card, at) =>
      stacks[at].length ? { ...card, lying: stacks[at], tag: percent(removal(data, pool, card, stacks[at])) } : card,
    ),
    ways: () => showWays(data, line, advice.stacks, look, (chosen) => enter({ ...table, chosen })),
    working: () => showAttackWorking(data, line, stacks, source),
    main: () => enter(turn.played(data, table, stacks)),
    idle: !line.some((card, at) => achieves(data, card, stacks[at])),
  };
}

/** @param {Page} page @returns {Pick<Stage, "headline" | "words" | "line"> & Partial<Stage> & { main?: () => unknown, idle?: boolean }} */
function aboutTheRoll(page) {
  const { keypad, table, advice, enter } = page;
  const [{ line, dice }, news] = [table, results(page)];
  const calm = line.map((card) => ({ ...card, lying: undefined }));
  if (!cardsLeft(line)) {
    const main = () => enter(turn.newLine(table, keypad.deal));
    return { headline: "Their line is cleared", words: news, line: calm, main };
  }
  if (advice) return answered(page, advice);
  if (dice.length === keypad.attack_dice) return { headline: "Looking it up…", words: "", line };
  const addCards = () => enter(turn.typed(table, line));
  return { ...beforeTheRoll(page), addCards, ...(news && { headline: "Now your next roll", words: news, line: calm }) };
}

/** @param {Page} page @returns {Stage} */
function rolling(page) {
  const { keypad, table, enter } = page;
  const { main, idle, ...shown } = aboutTheRoll(page);
  const roll = upTo(keypad.attack_dice - 1, 0).map((at) => {
    if (!table.dice[at]) return h("span.to-come");
    const face = [h("span.unseen", {}, "Take back"), die(table.dice[at], keypad.sides)];
    return button(`die-${at}`, face, () => enter(turn.withoutDie(table, at)));
  });
  const isCleared = !cardsLeft(table.line);
  return {
    moment: isCleared ? "cleared" : "roll",
    ...shown,
    upper: [
      button(isCleared ? "again" : "played", isCleared ? "New line" : "Played", () => main?.(), {
        class: "button primary",
        "aria-disabled": main ? null : true,
      }),
      h(
        "p.hint",
        {},
        idle ? "Nothing changes, so just tap in your next roll." : "Tap a card if it turns up, falls or is defended.",
      ),
    ],
    middle: [
      label("Your roll"),
      h("div.roll", {}, roll, table.dice.length > 0 && h("small", {}, "Tap a die to take it back.")),
    ],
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
      moment: `rank ${place}`,
      headline: `What was card ${place + 1}?`,
      words: "Turn it up, and tap what it is.",
      line,
      upper: rankKeys(page, "was", (rank) => turn.turnedUp(data, table, rank), place),
      asking: true,
    };
  }
  const result = (/** @type {string} */ key, /** @type {string} */ text, /** @type {boolean} */ falls) =>
    button(key, text, () => enter(turn.rolledOff(data, table, falls)), { class: "button", "data-next": true });
  return {
    moment: `roll-off ${place}`,
    headline: `Did ${named(data, line, place)} fall?`,
    words: "It is a tie, so roll one die each. If yours is higher, the card falls.",
    line,
    upper: row(result("fell", "It fell", true), result("held", "It held", false)),
    asking: true,
  };
}

/** @param {Page} page @param {Picked} picked */
function aboutTheCard(page, { place, falling }) {
  const { rank, fallen } = page.table.line[place];
  if (falling) return { headline: `What was card ${place + 1}?`, words: "Once you know, no other card can be it." };
  if (fallen) return { headline: `Is card ${place + 1} still there?`, words: "Tap what it is, and it comes back." };
  const odds = `It falls to all your dice ${percent(chanceOf(page, place), 1)} of the time.`;
  if (rank === UNKNOWN) return { headline: `Did card ${place + 1} turn up?`, words: `If so, tap what it is. ${odds}` };
  return { headline: `What happened to ${named(page.data, page.table.line, place)}?`, words: odds };
}

/** @param {Page} page @param {Picked} picked @returns {Stage} */
function editing(page, picked) {
  const [{ data, keypad, table, enter, pick }, { place, falling }] = [page, picked];
  const card = table.line[place];
  /** @param {Partial<turn.Card>} change */
  const changed = (change) => turn.changed(table, place, change, keypad.attack_dice);
  const fell = (/** @type {string} */ rank) => changed({ rank, defense: 0, fallen: true });
  // Only an attack turns a card up, and an attack may take its die off. While a line is typed, none has happened.
  const defense = card.rank === UNKNOWN && !table.typing ? data.defense_after[card.defense] : card.defense;
  const shows = (/** @type {string} */ rank) => changed({ rank, defense, fallen: false });
  const guard = (/** @type {number} */ face) => enter(changed({ defense: face === card.defense ? 0 : face }));
  const falls = () => (card.rank === UNKNOWN ? pick({ place, falling: true }) : enter(fell(card.rank)));
  const turnsDown = () => enter(changed({ rank: UNKNOWN, fallen: false }));
  const choices = falling
    ? button("not-seen", "I did not see it", () => enter(fell(UNKNOWN)), { class: "wide" })
    : [
        waitingKey("it-fell", "It fell", card.fallen ? undefined : falls),
        waitingKey("set-?", "Face down", card.fallen || card.rank !== UNKNOWN ? turnsDown : undefined),
      ];
  const isDefensible = keypad.defense_dice > 0 && !falling && !card.fallen;
  const rolled = table.dice.length < keypad.attack_dice ? table.dice : [];
  const working = () => showOddsWorking(data, table.line, [place], rolled, keypad.attack_dice - rolled.length);
  return {
    moment: `card ${place} ${falling}`,
    ...aboutTheCard(page, picked),
    line: table.line.map(({ rank, defense, fallen }, at) => ({ rank, defense, fallen, marked: at === place })),
    upper: rankKeys(page, "set", falling ? fell : shows, place),
    middle: [
      row(
        choices,
        button("cancel", "Cancel", () => pick(null)),
      ),
      isDefensible && label(card.defense ? "Its defense die. Tap it to take it off" : "Its defense die"),
    ],
    lower: isDefensible && dicePad("defense", keypad.sides, guard, { defending: true, chosen: card.defense }),
    working: card.fallen ? undefined : working,
  };
}

/** @param {Page} page @returns {Stage} */
export function stage(page) {
  const asked = turn.askedAbout(page.table);
  if (asked >= 0) return asking(page, asked);
  if (page.picked) return editing(page, page.picked);
  return page.table.typing ? typing(page) : rolling(page);
}
