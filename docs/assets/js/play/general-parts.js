// Drawing the fields of a designer's game: figures, dice and cards.

import { byId, h } from "../dom.js";
import { die } from "../draw.js";
import { _, pgettext } from "../language.js";
import { allBy, faceIn, pageOfCards } from "../own-faces.js";

/** @import { Child } from "../dom.js" */
/** @import { ShownPart } from "../messages.js" */

/**
 * @typedef {object} Look
 * @property {number} sides It is 0 if all the dice are the game's own.
 * @property {(name: string, place: string) => Child} drawOwnCard
 * @property {string} place Tells this field from the others.
 * @property {number} [rolledAgo] Milliseconds, if its dice have just been rolled.
 */

/** More letters than this are set smaller. */
const SHORT = 4;
/** A designer's words may run from right to left. */
const OWN_WAY = { dir: "auto" };
const MOST_BACKS = 8;

// Without that page, the cards go by their names.
const page = "ownFaces" in byId("app").dataset ? await pageOfCards().catch(() => document) : document;
export const ownCards = allBy(page, "name");
const [ownDice, backs] = [allBy(page, "face"), allBy(page, "back")];

/** Of the deck that its label names, or else of the main one. @param {string} label */
function drawBack(label) {
  const named = [...backs.keys()].find((deck) => deck && label.toLowerCase().includes(deck.replace(/s$/, "")));
  return faceIn(backs.get(named ?? "") ?? byId("card-back"));
}

/** @param {string} face @param {Look} look */
function drawDie(face, { sides, rolledAgo }) {
  if (!face) return h("span.one-die.vacant");
  const [own, isNumber] = [ownDice.get(face), /^[1-9]\d*$/.test(face)];
  // The table is drawn again while they roll, and they must not start again.
  const rolling = rolledAgo === undefined ? {} : { "data-rolling": true, style: `--ago: ${-rolledAgo}ms` };
  if (isNumber && (sides || !own)) return h("span.one-die", rolling, die(Number(face), sides || Number(face)));
  if (own) return h("span.one-die", rolling, faceIn(own));
  if (face !== "blank") return h("span.one-die.plain-face", { ...rolling, ...OWN_WAY }, face);
  return h("span.one-die.plain-face", { ...rolling, role: "img", "aria-label": pgettext("a face of a die", "blank") });
}

/** @param {ShownPart} part @param {string} text @param {Look} look @param {string} place */
function drawItem({ kind, label }, text, look, place) {
  const long = text.length > SHORT ? ".long" : "";
  if (kind === "aside") return h("b.long", OWN_WAY, text);
  if (kind === "dice") return drawDie(text, look);
  if (kind === "text") return h(`b${long}`, OWN_WAY, text);
  if (text === "–") return h("span.held.vacant", { role: "img", "aria-label": _("No card") });
  if (!text) return h("span.held.face-down", {}, drawBack(label));
  return ownCards.has(text) ? look.drawOwnCard(text, place) : h(`span.held${long}`, OWN_WAY, text);
}

/** What is drawn of a part, with the count of any that are not. @param {ShownPart} part @returns {[string[][], number?]} */
function shownOf({ kind, rows }) {
  const items = rows.flat();
  if (kind === "pile") return [[[items[0] === "0" ? "–" : ""]], Number(items[0])];
  if (kind === "stack") return [[[items.at(-1) ?? "–"]], items.length];
  if (kind !== "cards" || !ownCards.size) return [rows];
  return items.length > MOST_BACKS && !items.some(Boolean) ? [[[""]], items.length] : [items.length ? rows : [["–"]]];
}

/** @param {ShownPart} part @param {Look} look */
export function drawPart(part, look) {
  const [rows, count] = shownOf(part);
  const items = rows.flat();
  const isSquares = part.kind === "text" && items.length > 1;
  const isEmpty = !items.length || (part.kind === "text" && !isSquares && !items[0]);
  const drawn = rows.map((row, down) =>
    h(
      "div.row",
      { style: `--count: ${row.length}` },
      row.map((text, across) => drawItem(part, text, look, `${look.place}-${down}-${across}`)),
    ),
  );
  return h(
    isSquares ? "div.part.squares" : count === undefined ? "div.part" : "div.part.heap",
    {},
    isEmpty ? h("div.row", {}, h("b", {}, "–")) : drawn,
    h("small", OWN_WAY, part.label, count !== undefined && [" ", h("b", {}, count)]),
  );
}
