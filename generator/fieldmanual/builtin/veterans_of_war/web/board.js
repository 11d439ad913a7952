// Veterans of War on the table: facing piles, the battle between them, and a track for each side's veterans.

import { openSheet } from "#shared/board/sheet.js";
import { announce } from "#shared/board/voice.js";
import { button, h, upTo } from "#shared/dom.js";
import { card } from "#shared/draw.js";
import { _, pgettext } from "#shared/language.js";
import { seating, seatRow } from "#shared/play/seating.js";

/** @import { Screen } from "#shared/board/board.js" */
/** @import { ArmyData, VeteransBoard, VeteransPicture } from "./messages.js" */
/** @import { Scene } from "#shared/messages.js" */
/** @typedef {import("./messages.js").SoldierData} Soldier */
/** @typedef {import("./messages.js").OwnMove} VeteransMove */
/** @typedef {import("#shared/pages/play.js").Table<Scene>} Table */

const SUITS = ["hearts", "spades"];
const WATCH_MS = { hurried: 320, battle: 700, last: 1300, campaign: 3000 };
/** With more battles than this still to come, each is shown briefly. */
const UNHURRIED = 6;
/** @type {[string, string][]} */
const SEATS = [
  ["human", _("Person")],
  ["random", _("Easy computer")],
  ["lowest", _("Medium computer")],
  ["advisor", _("Hard computer")],
];
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export const levels = [
  { key: "easy", label: _("Easy"), detail: _("It plays at random"), seats: ["human", "random"] },
  { key: "medium", label: _("Medium"), detail: _("It keeps low cards back"), seats: ["human", "lowest"] },
  { key: "hard", label: _("Hard"), detail: _("It looks ahead"), seats: ["human", "advisor"] },
  { key: "pass-and-play", label: _("Pass and play"), detail: _("Two people, one device"), seats: ["human", "human"] },
];

export const emblem = () => [card("?"), card("Q", { suit: SUITS[0] }), card("7", { suit: SUITS[1] })];
export const setup = seating;

export const players = { fewest: 2, most: 2 };
export const fields = () => [seatRow(_("Red"), SEATS, "human"), seatRow(_("Black"), SEATS, "advisor")];

/** @param {import("#shared/messages.js").Beat} beat @param {number} left @param {Scene} scene */
export function pace(beat, left, scene) {
  if (/** @type {VeteransPicture} */ (beat.picture).ending) return WATCH_MS.campaign;
  if (left) return left > UNHURRIED ? WATCH_MS.hurried : WATCH_MS.battle;
  // In mid-pass the battle stays on the table, and the next may be fought at once.
  return scene.waiting === "go" ? 0 : WATCH_MS.last;
}

/** The cards to send in come first, in order; the rest are held back. */
let draft = { pile: /** @type {Soldier[]} */ ([]), picked: -1, odds: /** @type {string[] | null} */ (null) };

/** Puts the cards that a move sends in first. @param {import("#shared/messages.js").Move} move */
function layOut(move) {
  const [, sent] = /** @type {Extract<VeteransMove, { 0: "Sent" }>} */ (move);
  const rest = [...draft.pile];
  const take = (/** @type {[number, boolean]} */ [strength, fought]) =>
    rest.splice(
      rest.findIndex((each) => each.card === strength && each.fought === fought),
      1,
    );
  draft = { pile: [...sent.flatMap(take), ...rest], picked: -1, odds: null };
}

/** @param {Scene} scene @param {import("#shared/messages.js").Move} [played] The usual order would give the answer away. */
export function reset(scene, played) {
  draft = { pile: /** @type {VeteransBoard} */ (scene.board).pile ?? [], picked: -1, odds: null };
  if (played && draft.pile.length) layOut(played);
}

/** @param {VeteransBoard} board @returns {VeteransMove} */
function order(board) {
  return ["Sent", draft.pile.slice(0, board.to_send).map((soldier) => [soldier.card, soldier.fought])];
}

/** @param {Table} table @param {VeteransBoard} board */
async function loadOdds(table, board) {
  const mine = draft;
  mine.odds = [];
  const answer = await table.preview(order(board)).catch(() => null);
  if (mine !== draft || !answer) return;
  draft.odds = answer.odds.cards ?? [];
  table.draw();
}

/** @param {Table} table @param {VeteransBoard} board @returns {Partial<Screen>} */
function choosing(table, board) {
  const swap = (/** @type {number} */ from, /** @type {number} */ to) => {
    draft = { pile: draft.pile.with(from, draft.pile[to]).with(to, draft.pile[from]), picked: -1, odds: null };
    if (from !== to)
      announce([_("Cards {first} and {second} have changed places.", { first: from + 1, second: to + 1 })]);
    table.draw();
  };
  if (table.coach && !draft.odds) loadOdds(table, board);
  const spots = draft.pile.map(({ rank, fought }, place) => {
    const tap = () => {
      if (draft.picked >= 0) return swap(draft.picked, place);
      draft.picked = place;
      table.draw();
    };
    const keydown = (/** @type {KeyboardEvent} */ event) => {
      const to = place + ARROWS[event.key];
      if (!draft.pile[to]) return;
      event.preventDefault();
      swap(place, to);
      /** @type {HTMLElement | null} */ (document.querySelector(`[data-key="pile-${to}"]`))?.focus();
    };
    const chance = table.coach && draft.odds?.[place];
    const label = [
      h("span.unseen", {}, _("Card {place}:", { place: place + 1 })),
      card(rank, { suit: SUITS[board.seat] }),
      !fought && h("i", {}, pgettext("under a card", "fresh")),
      chance && h("b.tag", {}, chance),
    ];
    return button(`pile-${place}`, label, tap, {
      class: draft.picked === place ? "spot marked" : "spot",
      "aria-pressed": draft.picked === place,
      "data-drag": `${place}`,
      "data-drop": `${place}`,
      keydown,
    });
  });
  const advised = (/** @type {import("#shared/messages.js").Move} */ move) => {
    layOut(move);
    loadOdds(table, board);
  };
  const shuffle = () => {
    const sent = draft.pile.slice(0, board.to_send).map((soldier) => ({ soldier, lot: Math.random() }));
    const drawn = sent.sort((first, second) => first.lot - second.lot).map(({ soldier }) => soldier);
    draft = { pile: [...drawn, ...draft.pile.slice(board.to_send)], picked: -1, odds: null };
    announce([_("The cards are shuffled.")]);
    table.draw();
  };
  const group = (/** @type {string} */ title, /** @type {Node[]} */ some) =>
    some.length > 0 && h("div", { role: "group", "aria-label": title }, h("p", {}, title), h("div.cards", {}, some));
  const [sent, held] = [spots.slice(0, board.to_send), spots.slice(board.to_send)];
  const help = held.length ? _("Choose what to hold back.") : _("All your cards go in.");
  return {
    field: h("div.muster.scrolls", {}, group(_("Sent in, in this order"), sent), group(_("Held back"), held)),
    message: [help, _("Tap two cards to swap them."), table.coach && _("Above each is its chance to survive.")]
      .filter(Boolean)
      .join(" "),
    drop: (from, to) => swap(Number(from), Number(to)),
    quiet: [
      table.hintAction(advised) || (!table.scene.friends && { key: "hint", label: _("Hint") }),
      { key: "shuffle", label: _("Shuffle"), act: shuffle },
    ],
    main: { key: "send", label: _("Send them in"), act: () => table.move(order(board)), commits: true },
  };
}

/** @param {Table} table @param {VeteransBoard} board @param {number} seat @param {string[]} [joining] */
function track({ scene }, board, seat, joining = []) {
  const veterans = [...board.armies[seat].veterans, ...joining];
  const cells = upTo(Math.max(board.to_win, veterans.length) - 1, 0).map((at) =>
    h(
      at < veterans.length - joining.length ? "span" : "span.new",
      {},
      veterans[at] && card(veterans[at], { suit: SUITS[seat] }),
    ),
  );
  const score = h("small", {}, _("Veterans: {size} of {to_win}", { size: veterans.length, to_win: board.to_win }));
  return h("div.side", {}, h("div.who", {}, h("b", {}, scene.names[seat]), score), h("div.track", {}, cells));
}

/** @param {string} name @param {ArmyData} army @param {number} seat */
function lookThrough(name, { out }, seat) {
  const cards = out.map((rank) => card(rank, { suit: SUITS[seat] }));
  openSheet(_("Out: {name}", { name }), () => h("div.out-pile", {}, cards));
}

/** @param {string} name @param {ArmyData} army @param {number} seat @param {number} turned Cards that have just left the stack. */
function piles(name, army, seat, turned) {
  /** @type {(label: string, size: number, top: Node | false) => Node[]} */
  const pile = (label, size, top) => [
    h("span", { "aria-hidden": true }, size > 0 && top),
    h("small", {}, label, " ", h("b", {}, `${size}`)),
  ];
  const look = (/** @type {number} */ size) => ({ class: size > 1 ? "pile deep" : "pile" });
  /** @type {[string, number][]} */
  const faceDown = [
    [pgettext("a pile of cards", "Fresh"), army.fresh],
    [pgettext("a pile of cards", "Stack"), army.stack - turned],
    [pgettext("a pile of cards", "Victors"), army.victors],
  ];
  const { length } = army.out;
  const lost = pile(
    pgettext("a pile of cards", "Out"),
    length,
    length > 0 && card(army.out[length - 1], { suit: SUITS[seat] }),
  );
  return h(
    "div.piles",
    { role: "group", "aria-label": _("Piles: {name}", { name }) },
    faceDown.map(([label, size]) => h("div", look(size), pile(label, size, card("?")))),
    length ? button(`out-${seat}`, lost, () => lookThrough(name, army, seat), look(length)) : h("div", look(0), lost),
  );
}

/** @param {Table} table @param {VeteransBoard} board @param {VeteransPicture | undefined} picture */
function battle({ notice, beat, scene }, board, picture) {
  if (!picture)
    return h("div.tray", {}, h("p.headline", {}, notice || (board.phase === "fight" ? _("Ready for battle") : "")));
  const tie = !picture.wins.includes(true);
  const turned = [1 - board.near, board.near].map((seat) => {
    const tag = picture.wins[seat]
      ? pgettext("tag", "Survives")
      : tie
        ? pgettext("tag", "Out")
        : pgettext("tag", "Captured");
    const face = h("span.face", {}, card(picture.cards[seat], { suit: SUITS[seat] }));
    return h(picture.wins[seat] ? "div.spot.holds" : "div.spot.falls", {}, face, h("b.tag", {}, tag));
  });
  const hurried = beat && scene.beats.length - scene.beats.indexOf(beat) > UNHURRIED + 1;
  return h(
    hurried ? "div.tray.battle.hurried" : "div.tray.battle",
    {},
    turned,
    picture.ending && h("p", {}, picture.ending),
  );
}

/** @param {Table} table @returns {Partial<Screen>} */
export function present(table) {
  const { scene, beat } = table;
  const board = /** @type {VeteransBoard} */ ((beat ?? scene).board);
  const [near, far] = [board.near, 1 - board.near];
  if (scene.waiting === "move" && !beat) {
    const chooser = choosing(table, board);
    const enemy = board.armies[far].cards.map(({ rank }) => card(rank, { suit: SUITS[far] }));
    const against = h(
      "div.against",
      { role: "group", "aria-label": _("Their cards") },
      h("small", {}, _("Still in")),
      enemy,
    );
    return {
      ...chooser,
      field: h("div.armies", {}, track(table, board, far), against, chooser.field, track(table, board, near)),
    };
  }
  const latest = beat ?? (scene.waiting === "go" ? scene.beats.at(-1) : undefined);
  const picture = /** @type {VeteransPicture | undefined} */ (latest?.picture);
  const [theirs, ours] = [far, near].map((seat) => [
    track(table, board, seat, beat && picture?.retired[seat]),
    piles(scene.names[seat], board.armies[seat], seat, beat ? 1 : 0),
  ]);
  // A campaign’s result stays in the strip until the next one’s first battle.
  const ended = scene.log.slice(-2).find(({ strong }) => strong);
  const on = (/** @type {string} */ span) => () => table.playOn(span);
  return {
    field: h("div.armies", {}, theirs, battle(table, board, picture), ours.reverse()),
    message:
      picture?.text ??
      ended?.text ??
      _("The higher card survives. Fight one battle, or the whole pass. “Play for me” finishes this campaign for you."),
    repeatsLog: Boolean(picture ?? ended),
    quiet: [
      { key: "campaign", label: _("Play for me"), act: on("campaign"), commits: true },
      { key: "battle", label: _("One battle"), act: on("battle"), repeats: true, commits: true },
    ],
    main: { key: "pass", label: _("Fight the pass"), act: on("pass"), commits: true },
  };
}

/** @param {Table} table */
export function finale(table) {
  const board = /** @type {VeteransBoard} */ (table.scene.board);
  return [0, 1].map((seat) => track(table, board, seat));
}
