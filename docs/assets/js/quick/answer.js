// What Quick odds says about what has been tapped in.
import { cardName } from "../draw.js";
import { answerFor, kills, percent, unseen } from "./chances.js";

/** @typedef {import("../messages.js").QuickOdds} QuickOdds */
/** @typedef {import("../messages.js").CardData} Card */
/** @typedef {import("./chances.js").Pick} Pick */
/**
 * @typedef {object} Answer
 * @property {string} headline
 * @property {string} words
 * @property {string[]} [tags] For each card.
 * @property {number[][]} [stacks]
 * @property {number[]} [kills]
 * @property {boolean} [advisor] Only the Advisor can answer.
 */

const SPELLED = "two three four five six seven eight nine ten".split(" ");
const dice = (/** @type {number} */ count) => `${count} ${count === 1 ? "die" : "dice"}`;
const sum = (/** @type {number[]} */ faces) => faces.reduce((total, face) => total + face, 0);
/** @type {(total: number) => Pick} */
const withTotal = (total) => (answer) => answer.totals[total - 1];

/** One card, with no other seen: the figure in the tables. @param {QuickOdds} odds @param {Card} card @param {number} total @returns {Answer} */
export function oneCard(odds, card, total) {
  const answer = answerFor(odds, card);
  const [chance, exactly] = total ? answer.totals[total - 1] : answer.dice[answer.dice.length - 1];
  const fewer = total ? [] : answer.dice.slice(0, -1).map(([text], at) => `${dice(at + 1)}: ${text}`);
  const about = answer.target ? `Target ${answer.target}` : `Assumes no card seen, of ${odds.deck}`;
  return {
    headline: `${chance} with ${total ? `a total of ${total}` : dice(answer.dice.length)}`,
    words: [`Exactly ${exactly}`, about, ...fewer].join(" · "),
    tags: [chance],
  };
}

/** Each card's chance if it got every die. @param {QuickOdds} odds @param {Card[]} line @param {number} total @returns {Answer} */
export function eachCard(odds, line, total) {
  /** @type {Pick} */
  const pick = total ? withTotal(total) : (answer) => answer.dice[answer.dice.length - 1];
  const tags = line.map((card) => percent(kills(odds, unseen(odds, line), [[card, pick]])[1]));
  const what = total ? `a total of ${total}` : "all your dice";
  const headline = total ? `With a total of ${total}` : "Now tap in your roll";
  return { headline, words: `Each tag is that card’s chance to fall to ${what}.`, tags };
}

/** @param {Card} card @param {number} place */
function named({ rank }, place) {
  return rank === "?" ? `card ${place + 1}` : `the ${SPELLED[Number(rank) - 2] ?? cardName(rank)}`;
}

/** @param {QuickOdds} odds @param {Card[]} line @param {number[][]} stacks @returns {Answer} */
export function placed(odds, line, stacks) {
  const pool = unseen(odds, line);
  const used = stacks.flatMap((on, place) => {
    /** @type {[Card, Pick]} */
    const attack = [line[place], withTotal(sum(on))];
    return on.length ? { on, place, attack, chance: kills(odds, pool, [attack])[1] } : [];
  });
  used.sort((first, second) => sum(second.on) - sum(first.on));
  const outcome = kills(
    odds,
    pool,
    used.map(({ attack }) => attack),
  );
  const tags = line.map((_, at) => used.flatMap(({ place, chance }) => (place === at ? percent(chance) : [])).join(""));
  const answer = { stacks, tags, kills: outcome };
  const isDown = (/** @type {{ place: number }} */ { place }) => line[place].rank === "?";
  if (!used.some((each) => each.chance || isDown(each) || line[each.place].defense)) {
    return { ...answer, headline: "Nothing can fall", words: "This roll is too low, so any placement will do." };
  }
  if (used.length > 1 && used.every((each) => isDown(each) && each.on.length === 1)) {
    return { ...answer, headline: "One die a card", words: "Turn up as many as you can. Any face-down cards will do." };
  }
  const [main, ...others] = used;
  const fate = (/** @type {typeof main} */ each) =>
    isDown(each) ? "turns up" : each.chance === 1 ? "removes" : each.chance ? "ties with" : "goes on";
  const first = isDown(main)
    ? `It turns up, and falls ${percent(main.chance)} of the time.`
    : ["It holds.", "It is a tie: roll off.", "It falls for certain."][2 * main.chance];
  const rest = others.map((each) => `The ${each.on.join(" + ")} ${fate(each)} ${named(line[each.place], each.place)}.`);
  return {
    ...answer,
    headline: `${main.on.join(" + ")} on ${named(line[main.place], main.place)}`,
    words: [first, ...rest].join(" "),
  };
}
