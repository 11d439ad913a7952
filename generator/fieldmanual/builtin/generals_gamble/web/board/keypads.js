// Keys for ranks and for dice.
import { button, h, upTo } from "#shared/dom.js";
import { cardLetter, cardName, die } from "#shared/draw.js";

/**
 * @param {string} key
 * @param {string[]} ranks
 * @param {(rank: string) => unknown} pick
 * @param {boolean | number} repeats Two quick taps are two cards; if a number, when so many milliseconds apart.
 */
export function rankPad(key, ranks, pick, repeats = false) {
  const keys = ranks.map((rank) =>
    button(`${key}-${rank}`, cardLetter(rank), () => pick(rank), {
      class: cardLetter(rank).length > 5 ? "longer" : rank.length > 2 ? "long" : null,
      "aria-label": cardName(rank),
      "data-repeats": repeats,
      "data-next": true,
    }),
  );
  return h("div.ranks", {}, keys);
}

/**
 * @param {string} key
 * @param {number} sides
 * @param {(face: number) => unknown} pick
 * @param {{ defending?: boolean, chosen?: number }} look With no `chosen`, the keys spell out a roll.
 */
export function dicePad(key, sides, pick, { defending, chosen }) {
  const keys = upTo(sides).map((face) =>
    button(`${key}-${face}`, die(face, sides, defending), () => pick(face), {
      "aria-pressed": chosen === undefined ? null : face === chosen,
      "data-repeats": chosen === undefined,
      "data-next": chosen === undefined,
    }),
  );
  return h("div.pad", {}, keys);
}
