// Lines of cards on the felt, and the tray between them, with whatever lies on the cards.

import { button, h, upTo } from "../dom.js";
import { card, cardLetter, cardName, die } from "../draw.js";
import { _, ngettext, pgettext } from "../language.js";

/** @import { Child } from "../dom.js" */
/** @import { GapData, TableCard } from "../messages.js" */
/** @typedef {{ face: number, defending?: boolean, drag?: string }} Lying A die on a card. */
/**
 * @typedef {TableCard & { dice?: Lying[], turned?: boolean, picked?: boolean, drag?: string, suit?: string, settled?: boolean, vacant?: boolean }} Slot
 * `turned` shows the card being turned up. A `settled` fate is old news, and is not acted out.
 * A `vacant` one is only the place for a card.
 */
/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {Slot[]} cards
 * @property {readonly string[]} fallen
 * @property {readonly GapData[]} [gaps] Where fallen cards lay.
 * @property {boolean} [moving]
 * @property {Child} [extra] Beside the name.
 * @property {string} [chance] Of winning, in brief.
 * @property {Child} [tools] At the end of the name's row.
 * @property {(place: number) => unknown} [tap]
 * @property {boolean} [repeats] Two quick taps on a card mean two things.
 * @property {boolean} [next] The keyboard's next stop.
 */
/** @typedef {{ sides: number, values: Record<string, number> }} Look */

const FATES = { falls: pgettext("tag", "Falls"), holds: pgettext("tag", "Holds"), tie: pgettext("tag", "Tie") };
const [FEWEST_PLACES, MOST_IN_A_ROW] = [5, 8];
/** With more opponents, there is room to say only how many cards each has. */
const [MOST_PICTURED, MOST_CHIPS_IN_A_ROW] = [3, 5];

/** The places in a row of a phone. A line that is too long for one takes two even ones. @param {number} cards */
function inARow(cards) {
  return cards > MOST_IN_A_ROW ? Math.min(Math.ceil(cards / 2), MOST_IN_A_ROW) : Math.max(cards, FEWEST_PLACES);
}

/** What players call each card. A fallen one leaves its gap, so the others keep their numbers. @param {{ cards: readonly unknown[], gaps?: readonly GapData[] }} line */
export function numbersOf({ cards, gaps = [] }) {
  return upTo(cards.length + gaps.length).filter((number) => !gaps.some(({ place }) => place === number - 1));
}

/** @param {HTMLElement[]} spots @param {readonly GapData[]} gaps */
function withGaps(spots, gaps = []) {
  const all = [...spots];
  for (const { place, rank } of gaps.toSorted((first, second) => first.place - second.place)) {
    const said =
      rank === "?"
        ? _("Card {place} has fallen.", { place: place + 1 })
        : _("Card {place}, {rank}, has fallen.", { place: place + 1, rank: cardName(rank) });
    const seen =
      rank !== "?" &&
      h("s", { "aria-hidden": true }, rank === "Joker" ? pgettext("Joker, in two letters", "Jk") : cardLetter(rank));
    all.splice(place, 0, h("span.spot.gap", {}, h("span.outline", {}, h("span.unseen", {}, said), seen)));
  }
  return all;
}

/** A card with its dice and its tag. @param {Slot} slot @param {Look} look */
function slotFace(slot, { sides, values }) {
  if (slot.vacant) return h("span.outline", {}, h("span.unseen", {}, _("not entered yet")));
  const tag = slot.fate ? FATES[slot.fate] : slot.chance;
  const dice = (slot.dice ?? []).map(({ face, defending, drag }) =>
    h("span", { "data-drag": drag }, die(face, sides, defending)),
  );
  return [
    h(
      slot.turned ? "span.face.turned" : "span.face",
      {},
      card(slot.rank, { suit: slot.suit, veiled: !slot.up, value: values[slot.rank] }),
      slot.turned && h("span.was", { "aria-hidden": true }, card("?")),
    ),
    slot.defense > 0 && h("span.guard", {}, die(slot.defense, sides, true)),
    dice.length > 0 && h(slot.dice?.[0].defending ? "span.lying.defending" : "span.lying", {}, dice),
    tag && h("b.tag", {}, tag),
    tag && !slot.fate && h("span.unseen", {}, _("chance to fall")),
  ];
}

/** @param {Slot} slot */
function classesOf({ fate, asked, picked, settled }) {
  return ["spot", fate, (asked || picked) && "marked", settled && "settled"].filter(Boolean).join(" ");
}

/** Cards to look at only. @param {Slot[]} cards @param {Look} look @param {readonly GapData[]} [gaps] */
export function smallLine(cards, look, gaps) {
  const standing = cards.map((slot) =>
    h("span", { class: classesOf({ ...slot, settled: true }) }, slotFace(slot, look)),
  );
  const spots = withGaps(standing, gaps);
  return h("span.cards.small", { style: `--across: ${inARow(spots.length)}` }, spots);
}

/** @param {KeyboardEvent} event */
function walk({ key, target }) {
  const spot = /** @type {HTMLButtonElement} */ (target);
  const spots = [...(spot.parentElement?.querySelectorAll("button") ?? [])];
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (step) spots[spots.indexOf(spot) + step]?.focus();
}

/** @param {Seat} seat @param {number} at @param {Look} look */
export function drawLine({ name, cards, gaps, tap, repeats, next }, at, look) {
  const numbers = numbersOf({ cards, gaps });
  const spots = cards.map((slot, place) => {
    const face = [h("span.unseen", {}, _("Card {place}:", { place: numbers[place] })), slotFace(slot, look)];
    if (!tap) return h("div", { class: classesOf(slot) }, face);
    return button(`card-${at}-${place}`, face, () => tap(place), {
      class: classesOf(slot),
      "aria-pressed": slot.picked,
      "data-drop": `${at}-${place}`,
      "data-drag": slot.drag,
      "data-repeats": repeats,
      "data-next": next,
      keydown: walk,
    });
  });
  const group = { role: "group", "aria-label": _("Line: {name}", { name }), "data-seat": at };
  return h("div.cards.scrolls", group, withGaps(spots, gaps));
}

/** @param {Seat} seat @param {Look} look */
function nameRow({ name, fallen, gaps = [], moving, extra, tools }, { values }) {
  // A card that shows in its gap is not shown again.
  const elsewhere = [...fallen];
  for (const { rank } of gaps) if (elsewhere.includes(rank)) elsewhere.splice(elsewhere.indexOf(rank), 1);
  const lost = elsewhere.map((rank) => card(rank, { value: values[rank] }));
  return h(
    moving ? "div.who.moving" : "div.who",
    {},
    h("b", {}, name, moving && h("span.unseen", {}, ", ", pgettext("after a player’s name", "to move"))),
    extra,
    h("span.lost", {}, lost.length > 0 && h("span.unseen", {}, _("Fallen:")), lost),
    tools,
  );
}

/** Every opponent in small; a tap brings one to the table. @param {Seat} seat @param {number} at @param {Layout} layout @param {boolean} isPictured */
function chip({ name, cards, gaps = [], moving, chance }, at, { far, bring }, isPictured) {
  const faces = cards.map(({ rank, up, defense }) =>
    h("span", { class: defense ? "guarded" : null }, card(up ? rank : "?")),
  );
  const counted = [
    h("span", { "aria-hidden": true }, card("?")),
    h("b", { "aria-hidden": true }, cards.length),
    h("i.unseen", {}, ngettext("{count} card", "{count} cards", cards.length)),
  ];
  const odds = chance && h("small.outlook", {}, h("i.unseen", {}, _("Chance of winning:"), " "), chance);
  const isOut = !cards.length && gaps.length > 0;
  // A long name is cut short, but not of the number that tells it from the others.
  const [stem, number] = name.split(/(?<=\S)(?=\s\d+\p{Cf}*$)/u);
  const label = [
    h("span.chip-name", {}, h("b", {}, stem), number && h("b.number", {}, number), isPictured && odds),
    h("span", {}, isOut ? pgettext("a player with no cards", "Out") : isPictured ? faces : [counted, odds]),
  ];
  return button(`seat-${at}`, label, () => bring(at), { "aria-pressed": at === far, class: moving ? "moving" : null });
}

/** A chance of winning. @param {{ share: number, text: string } | null | undefined} outlook */
export function meter(outlook) {
  if (!outlook) return null;
  const bar = h("span.meter", {}, h("u", { style: `width: ${100 * outlook.share}%` }));
  return [bar, h("small.outlook", {}, h("span.unseen", {}, _("Chance of winning:"), " "), outlook.text)];
}

/** @typedef {{ near: number, far: number, bring: (seat: number) => unknown, tray: Child }} Layout */

/** @param {string} kind @param {Seat[]} seats @param {number} chipRows @param {Child[]} children */
function table(kind, seats, chipRows, ...children) {
  const places = Math.max(FEWEST_PLACES, ...seats.map(({ cards, gaps = [] }) => cards.length + gaps.length));
  const across = inARow(places);
  const style = `--places: ${places}; --across: ${across}; --chip-rows: ${chipRows}`;
  return h(across < places ? `${kind}.long` : kind, { style }, ...children);
}

/** @param {Child} content */
const trayOf = (content) => h("div.tray", { "data-drop": "tray" }, content);

/** @param {Seat[]} seats @param {Layout} layout @param {Look} look */
export function facingLines(seats, layout, look) {
  const { near, far, tray } = layout;
  const others = seats.map((_, step) => (near + step) % seats.length).slice(1);
  const chips = others.length > 1 && others.map((at) => chip(seats[at], at, layout, others.length <= MOST_PICTURED));
  return table(
    "div.facing",
    seats,
    chips ? Math.min(Math.ceil(others.length / MOST_CHIPS_IN_A_ROW), 2) : 0,
    chips && h("div.chips.scrolls", { role: "group", "aria-label": _("Opponents") }, chips),
    nameRow(seats[far], look),
    drawLine(seats[far], far, look),
    trayOf(tray),
    drawLine(seats[near], near, look),
    nameRow(seats[near], look),
  );
}

/** The far line alone, with something else in place of the near one. @param {Seat} seat @param {number} at @param {{ tray: Child, below: Child }} parts @param {Look} look */
export function oneLine(seat, at, { tray, below }, look) {
  return table("div.facing.one-line", [seat], 0, nameRow(seat, look), drawLine(seat, at, look), trayOf(tray), below);
}
