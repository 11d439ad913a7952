// Two lines of cards facing each other across a tray, with whatever lies on the cards.

import { button, h } from "../dom.js";
import { card, die } from "../draw.js";
import { _, ngettext, pgettext } from "../language.js";

/** @import { Child } from "../dom.js" */
/** @import { TableCard } from "../messages.js" */
/** @typedef {{ face: number, defending?: boolean, drag?: string }} Lying A die on a card. */
/**
 * @typedef {TableCard & { dice?: Lying[], turned?: boolean, picked?: boolean, drag?: string, suit?: string, settled?: boolean, over?: boolean }} Slot
 * `turned` shows the card being turned up. A `settled` fate is old news, and is not acted out.
 * Once a turn is `over`, `chance` holds its result.
 */
/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {Slot[]} cards
 * @property {readonly string[]} fallen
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

/** The places in a row of a phone. A line that is too long for one takes two even ones. @param {number} cards */
export function inARow(cards) {
  return cards > MOST_IN_A_ROW ? Math.min(Math.ceil(cards / 2), MOST_IN_A_ROW) : Math.max(cards, FEWEST_PLACES);
}

/** A card with its dice and its tag. @param {Slot} slot @param {Look} look */
export function slotFace(slot, { sides, values }) {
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
    tag && !slot.fate && !slot.over && h("span.unseen", {}, _("chance to fall")),
  ];
}

/** @param {Slot} slot */
function classesOf({ fate, asked, picked, settled }) {
  return ["spot", fate, (asked || picked) && "marked", settled && "settled"].filter(Boolean).join(" ");
}

/** Cards to look at only. @param {(Slot | null)[]} cards Null is a gap. @param {Look} look */
export function smallLine(cards, look) {
  const spots = cards.map((slot) =>
    slot ? h("span", { class: classesOf({ ...slot, settled: true }) }, slotFace(slot, look)) : h("span.spot.vacant"),
  );
  return h("span.cards.small", { style: `--across: ${inARow(cards.length)}` }, spots);
}

/** @param {KeyboardEvent} event */
function walk({ key, target }) {
  const spot = /** @type {HTMLElement} */ (target);
  const next = { ArrowLeft: spot.previousElementSibling, ArrowRight: spot.nextElementSibling }[key];
  if (next instanceof HTMLElement) next.focus();
}

/** @param {Seat} seat @param {number} at @param {Look} look */
export function drawLine({ name, cards, fallen, tap, repeats, next }, at, look) {
  const spots = cards.map((slot, place) => {
    const face = [h("span.unseen", {}, _("Card {place}:", { place: place + 1 })), slotFace(slot, look)];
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
  return h(
    "div.cards.scrolls",
    group,
    spots,
    !spots.length && fallen.length > 0 && h("p.none", {}, _("No cards left")),
  );
}

/** @param {Seat} seat @param {Look} look */
function nameRow({ name, fallen, moving, extra, tools }, { values }) {
  const lost = fallen.map((rank) => card(rank, { value: values[rank] }));
  return h(
    moving ? "div.who.moving" : "div.who",
    {},
    h("b", {}, name, moving && h("span.unseen", {}, ", ", pgettext("after a player’s name", "to move"))),
    extra,
    h("span.lost", {}, lost.length > 0 && h("span.unseen", {}, _("Fallen:")), lost),
    tools,
  );
}

/** Every opponent in small; a tap brings one to the table. @param {Seat} seat @param {number} at @param {Layout} layout */
function chip({ name, cards, fallen, moving, chance }, at, { far, bring }) {
  const faces = cards.map(({ rank, up, defense }) =>
    h("span", { class: defense ? "guarded" : null }, card(up ? rank : "?")),
  );
  const odds = chance && h("small.outlook", {}, h("i.unseen", {}, _("Chance of winning:"), " "), chance);
  const label = [
    h("span.chip-name", {}, h("b", {}, name), odds),
    h("span", {}, faces, !cards.length && fallen.length > 0 && pgettext("a player with no cards", "Out")),
  ];
  return button(`seat-${at}`, label, () => bring(at), { "aria-pressed": at === far, class: moving ? "moving" : null });
}

/** The chance of removing no card, one, two … @param {number[]} chances @param {string[]} texts */
export function killsBar(chances, texts) {
  const parts = chances.flatMap((chance, count) => {
    const holes = { chance: texts[count] };
    const label = count
      ? ngettext("{count} card {chance}", "{count} cards {chance}", count, holes)
      : _("No card {chance}", holes);
    return chance === 0 ? [] : h(count ? "span" : "span.nothing", { style: `flex: ${100 * chance} 0 0` }, label);
  });
  return parts.length > 0 && h("p.kills", { role: "group", "aria-label": _("How many cards will fall") }, parts);
}

/** A chance of winning. @param {{ share: number, text: string } | null | undefined} outlook */
export function meter(outlook) {
  if (!outlook) return null;
  const bar = h("span.meter", {}, h("u", { style: `width: ${100 * outlook.share}%` }));
  return [bar, h("small.outlook", {}, h("span.unseen", {}, _("Chance of winning:"), " "), outlook.text)];
}

/** @typedef {{ near: number, far: number, bring: (seat: number) => unknown, tray: Child }} Layout */

/** @param {Seat[]} seats @param {Layout} layout @param {Look} look */
export function facingLines(seats, layout, look) {
  const { near, far, tray } = layout;
  const others = seats.map((_, step) => (near + step) % seats.length).slice(1);
  const places = Math.max(FEWEST_PLACES, ...seats.map(({ cards }) => cards.length));
  const chips = others.length > 1 && others.map((at) => chip(seats[at], at, layout));
  const across = inARow(places);
  return h(
    across < places ? "div.facing.long" : "div.facing",
    {
      style: `--places: ${places}; --across: ${across}; --chip-rows: ${chips ? Math.min(Math.ceil(others.length / 3), 2) : 0}`,
    },
    chips && h("div.chips.scrolls", { role: "group", "aria-label": _("Opponents") }, chips),
    nameRow(seats[far], look),
    drawLine(seats[far], far, look),
    h("div.tray", { "data-drop": "tray" }, tray),
    drawLine(seats[near], near, look),
    nameRow(seats[near], look),
  );
}
