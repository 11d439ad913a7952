// Looks up precomputed answers; no Pyodide.
import { button, byId, h, redraw, upTo } from "../dom.js";
import { die, lineCard, rankKeys } from "../draw.js";
import { rulesInForce } from "../storage.js";

const { keypad, quick } = rulesInForce();
const chosen = { rank: "", defense: 0, total: 0 };
/** @type {import("../messages.js").QuickOdds} */
let odds;

function drawAnswer() {
  const { rank, defense, total } = chosen;
  const answer = odds.answers[new Map(odds.cards).get(rank)?.[defense] ?? 0];
  const [chance, exactly] = total ? answer.totals[total - 1] : answer.dice[answer.dice.length - 1];
  const dice = (/** @type {number} */ count) => `${count} ${count === 1 ? "die" : "dice"}`;
  const fewer = answer.dice.slice(0, -1).map(([text], at) => `${dice(at + 1)}: ${text}`);
  const about = answer.target ? `Target ${answer.target}` : `Assumes no card seen, of ${odds.deck}`;
  redraw(
    byId("answer"),
    lineCard({ rank, up: true, defense }, keypad.sides),
    h(
      "div",
      {},
      h(
        "p",
        {},
        h("strong.big", {}, chance),
        total ? ` with a total of ${total}` : ` with ${dice(answer.dice.length)}`,
      ),
      h("p.fine", {}, [`Exactly ${exactly}`, about, ...(total ? [] : fewer)].join(" · ")),
    ),
  );
}

/** @param {Partial<typeof chosen>} change */
function choose(change) {
  Object.assign(chosen, change);
  if (chosen.rank) drawAnswer();
  drawKeys();
}

/** A second tap takes the choice back. @param {"defense" | "total"} what @param {number} value @param {Node | number} face */
function toggle(what, value, face) {
  const pressed = chosen[what] === value;
  const attributes = { class: what === "total" ? "key" : "tile", "aria-pressed": pressed };
  return button(`${what}-${value}`, face, () => choose({ [what]: pressed ? 0 : value }), attributes);
}

function drawKeys() {
  const ranks = odds.cards.map(([rank]) => rank);
  const defenses = upTo(odds.cards[0][1].length - 1).map((face) =>
    toggle("defense", face, die(face, keypad.sides, true)),
  );
  const totals = upTo(odds.answers[0].totals.length).map((total) => toggle("total", total, total));
  const group = (/** @type {string} */ title, /** @type {Node[]} */ keys) =>
    keys.length > 0 && h("fieldset", {}, h("legend", {}, title), h("div.keys", {}, keys));
  redraw(
    byId("keys"),
    rankKeys("card", ranks, (rank) => choose({ rank }), chosen.rank),
    group("Defense die on it, if any", defenses),
    group("Your total, if you have rolled", totals),
  );
}

try {
  odds = quick ?? (await (await fetch("data/quick-odds.json")).json());
  drawKeys();
} catch {
  redraw(byId("answer"), h("p", {}, "The odds did not load. Use the table below, or reload the page."));
}
