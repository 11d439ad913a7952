// The Veterans of War advisor: tap in both armies, and see what to hold back.

import { button, byId, checkbox, h, reason, redraw, say } from "#shared/dom.js";
import { card, cardLetter } from "#shared/draw.js";
import { ask, engineStatus, latestOnly, watchEngine } from "#shared/engine.js";
import { _, pgettext } from "#shared/language.js";
import { markOf, newId } from "#shared/merge.js";
import { rulesInForce } from "#shared/rules-in-force.js";
import { further, keep, pin, toResume, watch } from "#shared/shelf.js";
import { shelfList } from "#shared/shelf-list.js";

/** @typedef {{ rank: string, fought: boolean }} Soldier */
/** @typedef {import("#shared/shelf.js").Entry<Soldier[][]>} Entry */

const KIND = "armies";
const RANKS = (byId("app").dataset.ranks ?? "").split(" ");
const TITLES = [_("Your army"), _("Their army"), _("Your veterans"), _("Their veterans")];
const adding = { side: 0, fresh: false };
/** @type {Soldier[][]} */
let armies = TITLES.map(() => []);
/** @type {Entry | undefined} None until a card has been entered. Its log has a mark for each change. */
let place;

/** @param {number} side */
const suitOf = (side) => (side % 2 ? "spades" : "hearts");

/** @param {Soldier} soldier @param {string} suit */
function drawSoldier({ rank, fought }, suit = suitOf(0)) {
  return [card(rank, { suit }), !fought && h("small", {}, pgettext("under a card", "fresh"))];
}

/** @param {string} text @param {boolean} alarm */
function answer(text, alarm = false) {
  say("verdict", text);
  byId("verdict").classList.toggle("problem", alarm);
}

const advise = latestOnly(async (isStale) => {
  const piles = armies.map((army) => army.map(({ rank, fought }) => rank + (fought ? "" : "*")).join(" "));
  redraw(byId("advice"));
  say("reason", "");
  if (!piles[0] || !piles[1]) {
    say("reason", _("Tap in your army, and then theirs. Leave out any card that is out."));
    return answer(_("What should I hold back?"));
  }
  answer(engineStatus().failure || _("Thinking…"), Boolean(engineStatus().failure));
  try {
    const advice = await ask("reserves", { rules: rulesInForce().rules, piles });
    if (isStale()) return;
    answer(advice.headline);
    const row = (/** @type {string} */ label, /** @type {Soldier[]} */ soldiers) => {
      const cards = soldiers.map((soldier) => h("span.slot", {}, drawSoldier(soldier)));
      return cards.length > 0 && h("div", {}, h("small", {}, label), h("div.line.small", {}, cards));
    };
    const options = advice.options.map(({ held, sent, text }) =>
      h("li", {}, h("strong", {}, text), row(_("Send in"), sent), row(_("Hold back"), held)),
    );
    say("reason", advice.reason);
    redraw(byId("advice"), h("ol", {}, options), h("p.fine", {}, advice.method));
  } catch (error) {
    if (!isStale()) answer(reason(error), true);
  }
});

/** @param {Soldier[][]} piles */
function summaryFor(piles) {
  const [title, cards] = piles.map((each) => each.map(({ rank }) => cardLetter(rank)).join(" ") || _("no cards"));
  return { title, detail: _("Their army: {cards}", { cards }) };
}

/** What another tab has made of these armies. */
const ahead = () => place && further(place.id, place.log);

/** @param {Entry} [entry] Without one, empty armies; those before stay on the shelf. */
function open(entry) {
  place = entry;
  const stored = entry?.data;
  armies = TITLES.map((_, side) => (Array.isArray(stored?.[side]) ? stored[side] : []));
  pin(entry ?? null);
  draw();
  advise();
}

/** @param {number} side @param {Soldier[]} army */
const change = (side, army) => enter(armies.with(side, army));

/** @param {Soldier[][]} piles */
function enter(piles) {
  if (ahead()) return open(ahead());
  armies = piles;
  const [id, log] = [place?.id ?? newId(), [...(place?.log ?? []), markOf(armies)]];
  const { entry, stored } = keep({
    kind: KIND,
    id,
    ...summaryFor(armies),
    finished: false,
    log,
    data: armies,
  });
  say("problem", stored ? "" : _("This browser will not store the armies, so a reload would lose them."));
  place = entry;
  pin(entry);
  draw();
  advise();
}

/** @param {Soldier[]} army @param {number} side */
function drawArmy(army, side) {
  const cards = army.map((soldier, at) => {
    const label = [h("span.unseen", {}, _("Take out")), drawSoldier(soldier, suitOf(side))];
    return button(`army-${side}-${at}`, label, () => change(side, army.toSpliced(at, 1)), { class: "tile" });
  });
  const line = h("div.line.small", {}, cards.length ? cards : h("span.fine", {}, _("No cards yet.")));
  return h("fieldset", {}, h("legend", {}, TITLES[side]), line);
}

function draw() {
  const set = (/** @type {Partial<typeof adding>} */ choice) => () => {
    Object.assign(adding, choice);
    draw();
  };
  const sides = TITLES.map((title, side) =>
    button(`side-${side}`, title, set({ side, fresh: false }), { "aria-pressed": adding.side === side }),
  );
  const add = (/** @type {string} */ rank) =>
    change(adding.side, [...armies[adding.side], { rank, fought: !adding.fresh || adding.side > 1 }]);
  const keys = RANKS.map((rank) =>
    button(`add-${rank}`, cardLetter(rank), () => add(rank), {
      "aria-label": _("Add {rank}", { rank: cardLetter(rank) }),
    }),
  );
  // The veterans stay retired from one campaign to the next.
  const clearArmies = () => {
    Object.assign(adding, { side: 0, fresh: false });
    enter([[], [], ...armies.slice(2)]);
  };
  const fresh = checkbox(_("The cards that I tap next have not fought yet"), adding.fresh, (checked) =>
    set({ fresh: checked })(),
  );
  redraw(byId("piles"), sides);
  redraw(
    byId("armies"),
    h("div.rank-keys", {}, keys),
    h(
      "p.actions",
      {},
      fresh,
      button("clear", _("Clear the armies"), clearArmies, { disabled: !armies[0].length && !armies[1].length }),
      armies.slice(2).flat().length > 0 && button("new-game", _("New game"), () => open()),
    ),
    drawArmy(armies[adding.side], adding.side),
    armies.map((army, side) => side !== adding.side && (side < 2 || army.length > 0) && drawArmy(army, side)),
    h("p.fine", {}, _("Tap a card in a pile to take it out.")),
  );
  const changed = (/** @type {string | undefined} */ deleted) => (deleted && deleted === place?.key ? open() : draw());
  const shelf = shelfList(KIND, {
    resume: open,
    summarise: async ({ data }) => summaryFor(data),
    changed,
    current: place?.key,
  });
  redraw(byId("stored"), shelf && [h("h3", {}, _("Armies on this device")), shelf]);
}

watchEngine(({ failure }) => failure && answer(failure, true));
watch(() => (ahead() ? open(ahead()) : draw()));
open(toResume(KIND));
