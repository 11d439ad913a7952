// The board for Veterans of War.
import { button, choice, h } from "../dom.js";
import { card } from "../draw.js";

/** @typedef {import("../pages/play.js").Table} Table */
/** @typedef {{ rank: string, card: number, fought: boolean }} Soldier */

const SUITS = ["hearts", "spades"];
const DRAG_PX = 8;
/** @type {[string, string][]} */
const SEATS = [
  ["human", "Person"],
  ["advisor", "Computer"],
  ["random", "Easy computer"],
];
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The cards to send in come first, in order; the rest are held back. */
let draft = { pile: /** @type {Soldier[]} */ ([]), picked: -1, odds: /** @type {string[] | null} */ (null) };

export function fields() {
  return [choice("Red", "seat", SEATS, "human"), choice("Black", "seat", SEATS, "advisor")];
}

/** @param {FormData} form */
export function setup(form) {
  return { seats: form.getAll("seat") };
}

/** @param {any} scene */
export function reset({ board }) {
  draft = { pile: board.pile ?? [], picked: -1, odds: null };
}

/** @param {Table} table */
function order(table) {
  return ["Sent", draft.pile.slice(0, table.scene.board.to_send).map((soldier) => [soldier.card, soldier.fought])];
}

/** @param {Table} table */
async function loadOdds(table) {
  const asked = draft;
  asked.odds = [];
  const answer = await table.preview(order(table)).catch(() => null);
  if (asked !== draft || !answer) return;
  draft.odds = answer.odds.cards;
  table.draw();
}

/** @param {Table} table @param {number} from @param {number} to */
function swap(table, from, to) {
  const pile = [...draft.pile];
  [pile[from], pile[to]] = [pile[to], pile[from]];
  draft = { pile, picked: -1, odds: null };
  table.draw();
  /** @type {HTMLElement | null} */ (document.querySelector(`[data-key="pile-${to}"]`))?.focus({ preventScroll: true });
}

/** Pointer events, because HTML drag and drop does not work by touch. @param {Table} table @param {number} from @param {PointerEvent} down */
function drag(table, from, down) {
  const tile = /** @type {HTMLElement} */ (down.currentTarget);
  const stop = new AbortController();
  let dragging = false;
  /** @param {PointerEvent} event */
  const follow = ({ clientX, clientY }) => {
    const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
    dragging ||= Math.hypot(dx, dy) > DRAG_PX;
    if (dragging) Object.assign(tile.style, { translate: `${dx}px ${dy}px`, pointerEvents: "none", zIndex: 1 });
  };
  /** @param {PointerEvent} event */
  const drop = ({ type, clientX, clientY }) => {
    stop.abort();
    if (!dragging) return;
    const under = document.elementFromPoint(clientX, clientY)?.closest("[data-place]");
    swap(table, from, type === "pointerup" && under ? Number(under.getAttribute("data-place")) : from);
  };
  addEventListener("pointermove", follow, { signal: stop.signal });
  addEventListener("pointerup", drop, { signal: stop.signal });
  addEventListener("pointercancel", drop, { signal: stop.signal });
}

/** @param {Table} table */
function drawPile(table) {
  const { seat, to_send } = table.scene.board;
  if (table.coach && !draft.odds) loadOdds(table);
  const tiles = draft.pile.map((soldier, place) => {
    const tap = () => {
      if (draft.picked >= 0) return swap(table, draft.picked, place);
      draft.picked = place;
      table.draw();
    };
    const keydown = (/** @type {KeyboardEvent} */ event) => {
      if (!draft.pile[place + ARROWS[event.key]]) return;
      event.preventDefault();
      swap(table, place, place + ARROWS[event.key]);
    };
    const chance = table.coach && draft.odds?.[place];
    const label = [
      card(soldier.rank, { suit: SUITS[seat] }),
      !soldier.fought && h("small", {}, "fresh"),
      chance && h("small", {}, chance),
    ];
    return button(`pile-${place}`, label, tap, {
      class: "tile draggable",
      "data-place": place,
      "aria-pressed": draft.picked === place,
      keydown,
      pointerdown: (/** @type {PointerEvent} */ event) => drag(table, place, event),
    });
  });
  const showHint = (/** @type {[string, [number, boolean][]]} */ [, sent]) => {
    const rest = [...draft.pile];
    const first = sent.flatMap(([strength, fought]) =>
      rest.splice(
        rest.findIndex((s) => s.card === strength && s.fought === fought),
        1,
      ),
    );
    draft = { pile: [...first, ...rest], picked: -1, odds: null };
  };
  const group = (/** @type {string} */ title, /** @type {Node[]} */ some) =>
    some.length > 0 && h("fieldset", {}, h("legend", {}, title), h("div.line.small", {}, some));
  return [
    h(
      "p.actions",
      {},
      button("send", "Send them in", () => table.move(order(table)), { class: "primary", "data-next": true }),
      table.hint(showHint),
    ),
    group(table.coach ? "Sent in, in order, with each card’s chance" : "Sent in, in order", tiles.slice(0, to_send)),
    group("Held back", tiles.slice(to_send)),
    h("p.fine", {}, "To swap two cards, tap both, drag one onto the other, or use the arrow keys."),
  ];
}

/** @param {Table} table */
function drawFight(table) {
  const play = (/** @type {string} */ span, /** @type {string} */ label) =>
    button(span, label, () => table.playOn(span), {
      class: span === "pass" ? "primary" : null,
      "data-next": span === "pass",
    });
  return [
    h(
      "p.actions",
      {},
      play("battle", "One battle"),
      play("pass", "This pass"),
      play("campaign", "Rest of the campaign"),
    ),
    h("p.fine", {}, "For the rest of a campaign, the advisor chooses what you send in."),
  ];
}

/** @param {string[]} ranks @param {number} seat */
function smallCards(ranks, seat) {
  return ranks.map((rank) => card(rank, { suit: SUITS[seat] }));
}

/** @param {Table} table */
export function draw(table) {
  const { board, names, picture, waiting } = table.scene;
  /** @type {any[]} */
  const armies = board.armies;
  const scores = armies.map(({ veterans }, seat) =>
    h(
      "div",
      {},
      h(
        "label",
        {},
        h("b", {}, names[seat]),
        h("span", {}, `${veterans.length} of ${board.to_win} veterans`),
        h("progress", { max: board.to_win, value: veterans.length }),
      ),
      h("div.line.tiny", {}, smallCards(veterans, seat)),
    ),
  );
  const piles = armies.map((army, seat) =>
    h(
      "fieldset",
      {},
      h("legend", {}, names[seat]),
      h(
        "p.fine",
        {},
        Object.entries(army.piles)
          .map(([pile, size]) => `${pile}: ${size}`)
          .join(" · "),
      ),
      h(
        "div.line.tiny",
        {},
        h("span.fine", {}, "Still in"),
        smallCards(
          army.cards.map((/** @type {Soldier} */ s) => s.rank),
          seat,
        ),
      ),
      army.out.length > 0 && h("div.line.tiny", {}, h("span.fine", {}, "Out"), smallCards(army.out, seat)),
    ),
  );
  const turned = picture?.cards.map((/** @type {string} */ rank, /** @type {number} */ seat) =>
    h("div.slot.turned", {}, smallCards([rank], seat)),
  );
  return [
    h("div.scores", {}, scores),
    waiting === "move" && drawPile(table),
    waiting === "go" && drawFight(table),
    picture &&
      h(
        "fieldset.panel.result",
        {},
        h("legend", {}, `Last battle · campaign ${board.campaign}`),
        h("div.line", {}, turned, h("p.caption", {}, picture.text)),
      ),
    piles,
  ];
}
