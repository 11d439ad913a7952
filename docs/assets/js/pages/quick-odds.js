// Where the dice go, from precomputed answers; no Pyodide.

import { houseInForce } from "../advisor/keypad.js";
import { dicePad, rankPad } from "../board/keypads.js";
import { killsBar, slotFace } from "../board/lines.js";
import { button, byId, h, redraw, upTo } from "../dom.js";
import { cardName, die } from "../draw.js";
import { makeLink } from "../links.js";
import { eachCard, oneCard, placed } from "../quick/answer.js";
import { bestPlacement, LONGEST } from "../quick/book.js";
import { percent, unseen } from "../quick/chances.js";
import { thisGame } from "../rules-in-force.js";
import { told } from "../told.js";

/** @typedef {import("../quick/answer.js").Answer} Answer */
/** @typedef {{ line: import("../messages.js").CardData[], dice: number[], total: number }} Entered */

const MOST_CARDS = 12;
const { keypad, brief } = houseInForce();
const KEYS = JSON.stringify(keypad);
/** @type {Entered} Kept with the page, so that Back finds it again, unless the rules now have other cards or dice. */
let entered = history.state?.keys === KEYS ? history.state.quick : { line: [], dice: [], total: 0 };
/** @type {import("../messages.js").QuickOdds} */
let odds;

const hasBook = () => Boolean(odds.book) && odds.book === byId("app").dataset.book;

/** Still gives each card's chance against the whole roll. @param {string} why @returns {Answer} */
function forTheAdvisor(why) {
  const unanswered = { headline: "One for the Advisor", words: why, advisor: true };
  const { words, tags } = eachCard(
    odds,
    entered.line,
    entered.dice.reduce((sum, face) => sum + face),
  );
  return { ...unanswered, words: `${why} ${words}`, tags };
}

/** @returns {Promise<Answer>} */
async function answer() {
  const { line, dice, total } = entered;
  const rolled = dice.length === keypad.attack_dice;
  if (!line.length) return { headline: "Where do my dice go?", words: "Tap in their line, and then your roll." };
  if (!rolled && line.length === 1) return oneCard(odds, line[0], total);
  if (!rolled) return eachCard(odds, line, total);
  if (line.length === 1) return placed(odds, line, [dice]);
  if (!hasBook()) return forTheAdvisor("It splits dice under these rules.");
  if (line.length > LONGEST) return forTheAdvisor("It splits dice over longer lines.");
  if (line.some(({ defense }) => defense)) return forTheAdvisor("It splits dice when there is defense.");
  try {
    return placed(
      odds,
      line,
      await bestPlacement(
        line.map(({ rank }) => rank),
        dice,
        odds.ranks,
      ),
    );
  } catch {
    return forTheAdvisor("The answer for this roll did not load. Are you offline?");
  }
}

function advisorLink() {
  const { line, dice } = entered;
  const enemy = line.map(({ rank, defense }) => rank + (defense ? `+${defense}` : "")).join(" ");
  const roll = dice.length === keypad.attack_dice ? dice.join(" ") : "";
  const fields = { enemy, mine: "", gone: "", turn: "attack", dice: roll, rules: JSON.stringify(brief) };
  return line.length ? `advisor.html${new URL(makeLink(Object.entries(fields))).hash}` : "advisor.html";
}

/** @param {string} [complaint] */
async function drawAnswer(complaint) {
  const asked = entered;
  const { headline, words, tags, stacks, kills, advisor } = await answer();
  if (asked !== entered) return;
  const values = Object.fromEntries(Object.entries(odds.ranks).map(([rank, { value }]) => [rank, value]));
  const spots = entered.line.map((card, at) => {
    const slot = { ...card, chance: tags?.[at], dice: stacks?.[at].map((face) => ({ face })) };
    return h("span.spot", {}, slotFace(slot, { sides: keypad.sides, values }));
  });
  const vacant = upTo(spots.length ? 0 : 3).map(() => h("span.spot.vacant", {}, h("span.face")));
  redraw(byId("line"), h("div.cards", { style: `--places: ${Math.max(spots.length, 4)}` }, spots, vacant));
  redraw(
    byId("answer"),
    h("p.headline", {}, headline),
    h(complaint ? "p.problem" : "p", {}, complaint || words),
    advisor && h("a.button.primary", { href: advisorLink() }, "Ask the Advisor"),
    kills && killsBar(kills, kills.map(percent)),
  );
  byId("follow").setAttribute("href", advisorLink());
}

/** @param {Partial<Entered>} change */
function enter(change) {
  entered = { ...entered, ...change };
  history.replaceState({ quick: entered, keys: KEYS }, "");
  drawKeys();
  drawAnswer();
}

/** @param {string} rank */
function addCard(rank) {
  if (entered.line.length === MOST_CARDS)
    return drawAnswer(`This page takes ${MOST_CARDS} cards. The Advisor takes more.`);
  if (unseen(odds, entered.line).get(rank) === 0) return drawAnswer(`The deck has no other ${cardName(rank)}.`);
  enter({ line: [...entered.line, { rank, up: rank !== "?", defense: 0 }] });
}

function drawKeys() {
  const { line, dice, total } = entered;
  const { sides, attack_dice, defense_dice } = keypad;
  const last = line.at(-1);
  // A die tapped after a whole roll begins the next one.
  const addDie = (/** @type {number} */ face) =>
    enter({ dice: [...(dice.length < attack_dice ? dice : []), face], total: 0 });
  const guard = (/** @type {number} */ face) =>
    last
      ? enter({ line: line.with(-1, { ...last, defense: face === last.defense ? 0 : face }) })
      : drawAnswer("Tap the card first.");
  const totals = upTo(odds.answers[0].totals.length).map((each) =>
    button(`total-${each}`, each, () => enter({ total: each === total ? 0 : each, dice: [] }), {
      "aria-pressed": each === total,
    }),
  );
  const soFar = upTo(attack_dice - 1, 0).map((at) => h("span", {}, dice[at] && die(dice[at], sides)));
  redraw(
    byId("keys"),
    h("p.label", {}, "Their line: one tap a card"),
    rankPad("card", keypad.ranks, addCard),
    h(
      "div.more-keys",
      {},
      button("card-?", "Face down", () => addCard("?"), { class: "down" }),
      button("erase", "⌫", () => enter({ line: line.slice(0, -1) }), { "aria-label": "Take back the last card" }),
      button("clear", "Clear", () => enter({ line: [], dice: [], total: 0 })),
    ),
    h("p.label.rolling", {}, "Your roll", soFar),
    dicePad("roll", sides, addDie, {}),
    defense_dice > 0 && [
      h("p.label", {}, "A defense die on the last card"),
      dicePad("defense", sides, guard, { defending: true, chosen: last?.defense ?? 0 }),
    ],
    h("p.label", {}, "Or just a total"),
    h("div.ranks.totals", {}, totals),
  );
}

try {
  odds = await told(thisGame(), "quick-odds", () => redraw(byId("answer"), h("p", {}, "Working out your odds…")));
  if (!hasBook()) byId("from-the-book")?.remove();
  enter({});
} catch {
  redraw(byId("answer"), h("p", {}, "The odds did not load. Use the table below, or reload the page."));
}
