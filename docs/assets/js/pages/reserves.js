// The Veterans of War advisor: tap in both armies, and see what to hold back.
import { button, byId, h, reason, redraw, say } from "../dom.js";
import { card, rankKeys } from "../draw.js";
import { ask, latestOnly } from "../engine.js";
import { rulesInForce } from "../storage.js";

/** @typedef {{ rank: string, fought: boolean }} Soldier */

const RANKS = byId("app").dataset.ranks.split(" ");
const TITLES = ["Your army", "Their army", "Your veterans", "Their veterans"];
/** @type {Soldier[][]} */
const armies = TITLES.map(() => []);
const adding = { side: 0, fresh: false };

/** @param {Soldier} soldier */
function drawSoldier({ rank, fought }) {
  return [card(rank), !fought && h("small", {}, "fresh")];
}

const advise = latestOnly(async (isStale) => {
  const piles = armies.map((army) => army.map(({ rank, fought }) => rank + (fought ? "" : "*")).join(" "));
  let advice;
  let problem = "";
  try {
    advice = piles[0] && piles[1] ? await ask("reserves", { rules: rulesInForce().rules, piles }) : null;
  } catch (error) {
    problem = reason(error);
  }
  if (isStale()) return;
  say("problem", problem);
  say("verdict", advice?.explanation ?? "");
  const options = advice?.options.map((/** @type {any} */ option) => {
    const held = option.held.map((/** @type {Soldier} */ soldier) => h("span.slot", {}, drawSoldier(soldier)));
    return h(
      "li",
      {},
      h("strong", {}, `Win about ${option.win}`),
      held.length > 0 && [", holding back", h("div.line.small", {}, held)],
    );
  });
  redraw(byId("advice"), advice && [h("ol", {}, options), h("p.fine", {}, advice.method)]);
});

/** @param {() => unknown} change */
function update(change) {
  change();
  draw();
  advise();
}

/** @param {Soldier[]} army @param {number} side */
function drawArmy(army, side) {
  const cards = army.map((soldier, at) =>
    button(
      `army-${side}-${at}`,
      [h("span.unseen", {}, "Take out"), drawSoldier(soldier)],
      () => update(() => army.splice(at, 1)),
      { class: "tile" },
    ),
  );
  return h(
    "fieldset",
    {},
    h("legend", {}, TITLES[side]),
    h("div.line", {}, cards.length ? cards : h("span.fine", {}, "No cards yet.")),
  );
}

function draw() {
  const set = (/** @type {Partial<typeof adding>} */ change) => () => update(() => Object.assign(adding, change));
  const sides = TITLES.map((title, side) =>
    button(`side-${side}`, title, set({ side }), { "aria-pressed": adding.side === side }),
  );
  redraw(
    byId("armies"),
    h("p", {}, "Pick a pile, then tap its cards. Tap a card in a pile to take it out."),
    h(
      "p.actions",
      {},
      sides,
      button("fresh", "Fresh cards", set({ fresh: !adding.fresh }), { "aria-pressed": adding.fresh }),
    ),
    rankKeys("add", RANKS, (rank) =>
      update(() => armies[adding.side].push({ rank, fought: !adding.fresh || adding.side > 1 })),
    ),
    armies.map((army, side) => (side < 2 || army.length > 0) && drawArmy(army, side)),
  );
}

draw();
