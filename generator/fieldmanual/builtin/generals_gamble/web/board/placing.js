// Moving rolled dice between the tray and the cards. Whether the result is legal is for the engine to say.

import { button, h } from "#shared/dom.js";
import { die } from "#shared/draw.js";
import { _ } from "#shared/language.js";

/** @import { Laid } from "../messages.js" */

const IN_HAND = -1;
/** With several dice left, with the last of several, and with the only one. */
const PROMPTS = {
  attack: [_("Tap a card to put a die on it"), _("Tap a card for the last die"), _("Tap a card to put the die on it")],
  mine: [
    _("Tap your card to put a die on it"),
    _("Tap your card for the last die"),
    _("Tap your card to put the die on it"),
  ],
  theirs: [
    _("Tap their card to put a die on it"),
    _("Tap their card for the last die"),
    _("Tap their card to put the die on it"),
  ],
};
/** The die that the player chose to place next, if it is still in hand. */
let chosen = IN_HAND;

/** @param {readonly number[]} dice @param {number} seat @returns {Laid} */
export function inHand(dice, seat) {
  return { seat, places: dice.map(() => IN_HAND) };
}

/** @param {readonly number[]} dice @param {number} seat @param {number[][]} stacks The faces on each card. @returns {Laid} */
export function fromStacks(dice, seat, stacks) {
  const left = stacks.map((stack) => [...stack]);
  const places = dice.map((face) => {
    const place = left.findIndex((stack) => stack.includes(face));
    left[place]?.splice(left[place].indexOf(face), 1);
    return place;
  });
  return { seat, places };
}

/**
 * @param {{ dice: readonly number[], sides: number, defending: boolean, theirs?: boolean, numbers: number[] }} roll
 *   Another player’s is `theirs`. The `numbers` are what players call the cards that it lies on.
 * @param {Laid} laid
 * @param {(laid: Laid) => unknown} change
 */
export function placing({ dice, sides, defending, theirs, numbers }, laid, change) {
  const next = laid.places[chosen] === IN_HAND ? chosen : laid.places.indexOf(IN_HAND);
  const left = laid.places.filter((place) => place === IN_HAND).length;
  const whereabouts = dice
    .flatMap((face, at) =>
      laid.places[at] === IN_HAND
        ? []
        : _("The {die} is on card {place}.", { die: face, place: numbers[laid.places[at]] }),
    )
    .join(" ");

  /** Dice go on one line only, so the others come back from any other. @param {number} at @param {number} seat @param {number} place */
  function move(at, seat, place) {
    const places = (seat === laid.seat ? laid : inHand(dice, seat)).places.with(at, place);
    chosen = place === IN_HAND ? at : IN_HAND;
    change({ seat, places });
  }

  return {
    left,
    placed: dice.length - left,
    /** For a screen reader: where the dice lie, and then what to do. */
    whereabouts,
    gist: [whereabouts, left && _("Choose a card for the {die}.", { die: dice[next] })].filter(Boolean).join(" "),
    prompt: PROMPTS[defending ? (theirs ? "theirs" : "mine") : "attack"][left > 1 ? 0 : dice.length > 1 ? 1 : 2],

    /** @param {number} seat @param {number} place @returns {import("#shared/board/lines.js").Lying[]} */
    diceOn: (seat, place) =>
      dice.flatMap((face, at) =>
        seat === laid.seat && laid.places[at] === place ? { face, defending, drag: `${at}` } : [],
      ),

    /** Puts the next die there; with none left, lifts one. @param {number} seat @param {number} place */
    tapCard(seat, place) {
      if (next >= 0 || seat !== laid.seat) move(Math.max(next, 0), seat, place);
      else if (laid.places.includes(place)) move(laid.places.lastIndexOf(place), seat, IN_HAND);
    },

    /** @param {string} from @param {string} to */
    drop(from, to) {
      const [seat, place] = to === "tray" ? [laid.seat, IN_HAND] : to.split("-").map(Number);
      move(Number(from), seat, place);
    },

    tray: () =>
      h(
        "div.dice",
        {},
        dice.map((face, at) => {
          const away = laid.places[at] !== IN_HAND;
          const label = [away && h("span.unseen", {}, _("Take back")), die(face, sides, defending)];
          return button(`die-${at}`, label, () => move(at, laid.seat, IN_HAND), {
            class: away ? "away" : null,
            "aria-pressed": away ? null : at === next,
            "data-drag": !away && `${at}`,
          });
        }),
      ),
  };
}
