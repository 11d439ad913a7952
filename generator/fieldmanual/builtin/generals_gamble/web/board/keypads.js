// Keys for ranks, for dice and for numbers.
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

/** @param {string} key @param {string} label @param {number[]} usual @param {number} chosen @param {(number: number) => unknown} pick */
export function numberKeys(key, label, usual, chosen, pick) {
  const keys = [...new Set([...usual, chosen])].map((each) =>
    button(`${key}-${each}`, each, () => pick(each), { "aria-pressed": each === chosen }),
  );
  return [h("p.label", {}, label), h("div.ranks.numbers", { role: "group", "aria-label": label }, keys)];
}
