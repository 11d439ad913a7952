// The Veterans of War advisor: tap in both armies, and see what to hold back.
import { button, byId, h, reason, redraw, say } from "../dom.js";
import { card, rankKeys } from "../draw.js";
import { ask, latestOnly } from "../engine.js";

/** @typedef {{ rank: string, fought: boolean }} Soldier */

const RANKS = byId("app").dataset.ranks.split(" ");
const TITLES = ["Your army", "Their army"];
/** @type {Soldier[][]} */
const armies = [[], []];
const adding = { side: 0, fresh: false };

/** @param {Soldier} soldier */
function drawSoldier({ rank, fought }) {
  return [card(rank), !fought && h("small", {}, "fresh")];
}

const advise = latestOnly(async (isStale) => {
  const [mine, theirs] = armies.map((army) => army.map(({ rank, fought }) => rank + (fought ? "" : "*")).join(" "));
  let advice;
  let problem = "";
  try {
    advice = mine && theirs ? await ask("reserves", { mine, theirs }) : null;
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
      h("strong", {}, `${option.net_veterans} net veterans`),
      held.length > 0 && [", holding back", h("div.line.small", {}, held)],
    );
  });
  redraw(byId("advice"), advice && [h("ol", {}, options), h("p.fine", {}, `This is ${advice.method}.`)]);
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
    button(`side-${side}`, `Add to ${title.toLowerCase()}`, set({ side }), { "aria-pressed": adding.side === side }),
  );
  redraw(
    byId("armies"),
    h(
      "p.actions",
      {},
      sides,
      button("fresh", "As a fresh card", set({ fresh: !adding.fresh }), { "aria-pressed": adding.fresh }),
    ),
    rankKeys("add", RANKS, (rank) => update(() => armies[adding.side].push({ rank, fought: !adding.fresh }))),
    armies.map(drawArmy),
  );
}

draw();
