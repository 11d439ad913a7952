// A turn at a real table: the roll, where the dice go, and what they did. Following one line or both, it goes alike.

import { numbersOf } from "#shared/board/lines.js";
import { committing } from "#shared/board/places.js";
import { BOUNCE_MS } from "#shared/board/taps.js";
import { button, h, upTo } from "#shared/dom.js";
import { die } from "#shared/draw.js";
import { _ } from "#shared/language.js";
import { dicePad, rankPad } from "../board/keypads.js";
import { inHand, placing } from "../board/placing.js";
import { editLine } from "./editor.js";
import { laidAs, otherWays } from "./ways.js";

/** @import { Screen } from "#shared/board/board.js" */
/** @import { Seat } from "#shared/board/lines.js" */
/** @import { Laid, Option, TableEvent, TableScene } from "../messages.js" */
/** @typedef {Pick<TableScene, "waiting" | "prompt" | "seats" | "values" | "mover" | "targets" | "opponents" | "action" | "dice" | "due" | "laid" | "objection">} Scene */
/**
 * @typedef {object} Followed A real table, as far as it has been tapped in.
 * @property {Scene} scene
 * @property {import("../messages.js").Keypad} keypad
 * @property {(...events: TableEvent[]) => unknown} add One Undo takes them all back.
 * @property {boolean} settled The scene is up to date.
 * @property {boolean} [hidden] My face-down cards are off the screen.
 * @property {() => unknown} [toggleHidden]
 */
/** @typedef {Omit<Option, "turns" | "summary" | "cost" | "as_good">} Way A placement, with its words and figures. */
/**
 * @typedef {object} Advised
 * @property {Way | undefined} drawn The advice.
 * @property {Way | undefined} own The player's own placement, once it is whole and has been weighed.
 * @property {Way[] | undefined} ways
 * @property {string} problem
 */
/** @typedef {Partial<Screen> & { tray: import("#shared/dom.js").Child, second?: Screen["main"] | false, far?: number }} Stage */

export const ME = 0;
const [LONG_HEADLINE, VERY_LONG_HEADLINE] = [22, 52];
const ASKING = { key: "asking", label: _("Answer above"), plain: true };

/** @param {string} text */
export function headline(text) {
  const size = text.length > VERY_LONG_HEADLINE ? ".longer" : text.length > LONG_HEADLINE ? ".long" : "";
  // The dice stand out, so that "card 1, 4 on" does not read as one number.
  const marked = (/** @type {string} */ part) =>
    part.split(/^(\d+(?: \+ \d+)*)(?= )/).map((words, at) => (at % 2 ? h("b", {}, words) : words));
  const parts = text.split(/(?<=,) /).map((part, at) => [at > 0 && " ", h("span", {}, marked(part))]);
  return h(`p.headline.answer${size}`, {}, parts);
}

/** @param {Followed} table @param {number} seat */
export function editButton(table, seat) {
  const label = _("Edit the line: {name}", { name: table.scene.seats[seat].name });
  return button(`edit-${seat}`, _("Edit"), () => editLine(table, seat, undefined), { "aria-label": label });
}

/** @param {Followed} table */
export function rollKeys(table) {
  const { prompt, dice, due, action, mover } = table.scene;
  const [{ sides }, defending] = [table.keypad, action === "defend"];
  const soFar = upTo(due - 1, 0).map((at) => h("span", {}, dice[at] && die(dice[at], sides, defending)));
  const add = (/** @type {number} */ face) => dice.length < due && table.add({ kind: "die", face });
  return [h("p.rolling", {}, prompt, soFar), committing(dicePad("roll", sides, add, { defending }), `${mover}`)];
}

/** @param {Followed} table @param {TableEvent[]} before What the answer also confirms. */
function rankKeys(table, ...before) {
  return committing(
    rankPad("was", table.keypad.ranks, (rank) => table.add(...before, { kind: "rank", rank }), BOUNCE_MS),
  );
}

/** @param {Followed} table @param {Laid} laid @param {(laid: Laid) => unknown} change */
function diceAs({ scene, keypad }, laid, change) {
  const roll = {
    dice: scene.dice,
    sides: keypad.sides,
    defending: scene.action === "defend",
    theirs: scene.mover !== ME,
  };
  return placing({ ...roll, numbers: numbersOf(scene.seats[laid.seat]) }, laid, change);
}

/**
 * My attack, once it lies on the cards. To name a card that it turns up is also to say that it was played.
 * @param {Followed} table @param {Seat[]} seats @param {Laid} laid @param {string} where
 * @returns {Pick<Stage, "tray" | "main" | "gist">}
 */
function readyToPlay(table, seats, laid, where) {
  const seat = seats[laid.seat];
  const turned = seat.cards.findIndex(({ rank }, at) => rank === "?" && laid.places.includes(at));
  if (turned < 0 || table.scene.action === "defend") return { tray: headline(where), gist: `${where}.` };
  seat.cards[turned].asked = true;
  const asked = _("Make that move. Then tap what card {place} is.", { place: numbersOf(seat)[turned] });
  return {
    tray: [headline(where), h("p.asked", {}, asked), rankKeys(table, { kind: "play", ...laid })],
    gist: `${where}. ${asked}`,
    main: ASKING,
  };
}

/** @param {Followed} table @param {Advised} advice @param {Seat[]} seats @returns {Stage} */
export function placingDice(table, advice, seats) {
  const { scene } = table;
  const [mine, defending] = [scene.mover === ME, scene.action === "defend"];
  const advised = scene.laid ? undefined : advice.drawn;
  const laid = scene.laid ?? (advised ? laidAs(scene, advised) : inHand(scene.dice, scene.targets[0]));
  const change = (/** @type {Laid} */ next) => table.add({ kind: "lay", ...next });
  const dice = diceAs(table, laid, change);
  // A tap on a card sets the advice aside, and starts the player's own placement there.
  const tapping = advised ? diceAs(table, inHand(scene.dice, laid.seat), change) : dice;
  for (const at of scene.targets) {
    const cards = seats[at].cards.map((each, place) => {
      const lying = dice.diceOn(at, place);
      return { ...each, dice: lying, chance: lying.length ? (advised?.remove_text?.[place] ?? each.chance) : "" };
    });
    const tap = (/** @type {number} */ place) => tapping.tapCard(at, place);
    Object.assign(seats[at], { cards, tap, repeats: tapping.left > 0 && !defending, next: !advised && dice.left > 0 });
  }
  if (advised && !defending) seats[laid.seat].extra = h("small.how", {}, _("Tap the cards to move the dice."));
  const objection = (defending || !dice.left) && scene.objection;
  const isWhole = Boolean(advised || (scene.laid && !scene.objection));
  const play = () => table.add({ kind: "play", ...laid });
  const inTheTray = [
    h("p", {}, dice.left ? dice.prompt : _("Tap Played, or move a die.")),
    dice.tray(),
    defending && !dice.placed && button("no-die", _("Place none"), play, { class: "aside", "data-commits": true }),
  ];
  const isReady = advised || (mine && !defending && isWhole);
  return {
    stageKey: `${Boolean(advised)} ${dice.left > 0}`,
    far: laid.seat,
    gist: dice.gist,
    tray: inTheTray,
    drop: dice.drop,
    second: mine && { key: "ways", label: _("Other ways"), act: advice.drawn && (() => otherWays(table, advice)) },
    main: { key: "played", label: _("Played"), commits: true, act: isWhole && table.settled ? play : undefined },
    ...(isReady && readyToPlay(table, seats, laid, (advised ?? advice.own)?.headline ?? "")),
    ...((objection || advice.problem) && { message: objection || advice.problem, alarm: true }),
  };
}

/** What only the player can know: a card that has turned up, or who won a roll-off. @param {Followed} table @param {Seat[]} seats @returns {Stage} */
export function question(table, seats) {
  const { scene } = table;
  if (scene.laid) {
    const [dice, { seat }] = [diceAs(table, scene.laid, () => {}), scene.laid];
    seats[seat].cards = seats[seat].cards.map((each, place) => ({
      ...each,
      dice: dice.diceOn(seat, place).map(({ face }) => ({ face })),
    }));
  }
  if (scene.waiting === "rank") {
    const message = _("Turn the marked card up, and tap what it is.");
    return { tray: [headline(scene.prompt), rankKeys(table)], message, main: ASKING };
  }
  const answer = (/** @type {string} */ key, /** @type {string} */ label, /** @type {boolean} */ falls) =>
    button(key, label, () => table.add({ kind: "roll-off", falls }), { "data-next": true });
  const keys = h("div.either", {}, answer("fell", _("It fell"), true), answer("held", _("It held"), false));
  const message = _("It is a tie, so roll one die each. If the attacker’s is higher, the card falls.");
  return { tray: [headline(scene.prompt), committing(keys)], message, main: ASKING };
}

/** For a screen reader, which cannot see that a key has been taken. @param {Scene} scene */
export function gistOf({ waiting, dice, prompt }) {
  return waiting === "roll" && dice.length ? _("The roll so far: {dice}.", { dice: dice.join(", ") }) : prompt;
}

/** It changes whenever a tap in the same place would come to mean something else. @param {Scene} scene */
export function stageOf({ seats, mover, waiting, dice, due }) {
  const asked = seats.flatMap(({ cards }) => cards).findIndex((each) => each.asked);
  return [mover, waiting, dice.length < due, asked].join();
}
