// The advisor page: follows a real game, and asks the engine for advice at every change.
import { lineOf } from "../advisor/editor.js";
import { drawOptions } from "../advisor/options.js";
import * as position from "../advisor/position.js";
import { sketch, tableView } from "../advisor/table.js";
import { button, byId, h, reason, redraw, say } from "../dom.js";
import { ask, latestOnly } from "../engine.js";
import { forgetLink, linkedRules, offerLink, readLink } from "../links.js";
import { recall, remember } from "../storage.js";

/** @typedef {import("../advisor/editor.js").Editing} Editing */
/** @typedef {import("../advisor/table.js").Strike} Strike */

const FIRST_OPTIONS = 6;
const { current, house } = position;

/** It starts afresh whenever the position changes. @returns {import("../advisor/table.js").Page} */
const blank = () => ({ editing: null, advice: null, chosen: 0, most: FIRST_OPTIONS, hits: new Map(), question: null });
let page = blank();
let hidden = recall("advisor-hidden") === "yes";
let complaint = position.wasDamaged ? "The saved position was damaged, so the table starts afresh." : "";

/** @param {() => unknown} change @param {Editing | null} editing */
function update(change, editing = null) {
  change();
  page = { ...blank(), editing };
  complaint = "";
  redraw(byId("shared"));
  draw();
  advise();
}

/** @type {import("../advisor/editor.js").Commit} */
const commit = (change, editing) => update(() => position.alter(change), editing);

/** @param {Partial<typeof page>} change */
function show(change) {
  Object.assign(page, change);
  draw();
}

const advise = latestOnly(async (isStale) => {
  const table = position.asText();
  const request = { rules: house().rules, table, most: page.most };
  try {
    if (table.turn === "theirs" || !(table.dice || table.mine)) {
      if (table.enemies.some(Boolean)) await ask("read-table", request);
      return;
    }
    if (!table.enemies.length) return;
    const estimate = await ask("advise", { ...request, solve: false });
    if (isStale()) return;
    show({ advice: estimate });
    if (!estimate.solvable) return;
    const solved = await ask("advise", { ...request, solve: true });
    if (isStale()) return;
    // The order may have changed under a placement that the player is looking at.
    const looking = page.chosen ? estimate.options[page.chosen].summary : null;
    const chosen = solved.options?.findIndex((/** @type {any} */ option) => option.summary === looking) ?? 0;
    show({ advice: solved, chosen: Math.max(chosen, 0) });
  } catch (error) {
    if (isStale()) return;
    complaint = reason(error);
    draw();
  }
});

/** @param {number | "mine"} side @param {Strike[]} strikes */
async function resolve(side, strikes) {
  const before = current();
  try {
    const answer = await ask("resolve", {
      rules: house().rules,
      line: position.notation(lineOf(before, side)),
      strikes,
    });
    if (before !== current()) return;
    if (answer.ask) {
      show({ question: { side, strikes, ...answer } });
      byId("question").scrollIntoView({ block: "nearest" });
      byId("question").querySelector("button").focus({ preventScroll: true });
      return;
    }
    commit((table) => {
      lineOf(table, side).splice(0, Infinity, ...answer.line);
      table.gone.push(...answer.gone);
      table.lost = side === "mine" && strikes.length > 0 && !answer.line.length;
      table.enemies = table.enemies.filter((line) => line.length);
      Object.assign(table, { dice: [], turn: side === "mine" || !table.mine.length ? "attack" : "theirs" });
    }, null);
  } catch (error) {
    complaint = reason(error);
    draw();
  }
}

function playChosen() {
  /** @type {{ dice: number[][], opponent?: number }} */
  const { dice, opponent = 1 } = page.advice.options[page.chosen];
  if (current().turn === "attack") {
    const strikes = dice.map((on, place) => ({ place, total: on.reduce((sum, face) => sum + face, 0) }));
    resolve(
      opponent - 1,
      strikes.filter(({ total }) => total),
    );
    return;
  }
  commit((table) => {
    for (const [place, [face]] of dice.entries()) table.mine[place].defense = face ?? table.mine[place].defense;
    Object.assign(table, { dice: [], turn: "theirs" });
  }, null);
}

/** Not attacked, then held, then removed. @param {number} place */
function cycleHit(place) {
  if (page.hits.get(place)) page.hits.delete(place);
  else page.hits.set(place, page.hits.has(place));
  draw();
}

/** @param {boolean} withSecrets */
function share(withSecrets) {
  const box = h("input", {
    type: "checkbox",
    "data-key": "secrets",
    checked: withSecrets,
    change: () => share(!withSecrets),
  });
  offerLink(position.asLink(withSecrets), h("p.actions", {}, h("label", {}, box, " Include my face-down cards")));
}

function toggleHidden() {
  hidden = !hidden;
  remember("advisor-hidden", hidden ? "yes" : null);
  redraw(byId("shared"));
  show({ editing: null });
}

function prompt() {
  const { enemies, turn, dice, mine } = current();
  if (!enemies.length) return "No enemy cards are left. You have won.";
  if (current().lost && !mine.length) return "You have no cards left. Undo if that was a slip, or start a new game.";
  if (turn === "theirs") {
    return "Tap each of your cards that was attacked: once if it held, twice if it was removed. If they defended, tap their card.";
  }
  if (dice.length === position.diceDue() || mine.length) return "Thinking…";
  return "Tap a card to change it, then tap in your roll. Add your own line to see your chance of winning.";
}

function draw() {
  const table = tableView(page, hidden, { commit, show, resolve, cycleHit, toggleHidden });
  redraw(byId("table"), table.lines());
  say("problem", complaint);
  say("verdict", page.advice?.explanation ?? (complaint ? "" : prompt()));
  const more = () => {
    page.most *= 5;
    advise();
  };
  const choose = (/** @type {number} */ chosen) => show({ chosen, question: null });
  redraw(
    byId("advice"),
    page.advice && drawOptions(page.advice, page.chosen, { choose, play: playChosen, more, sketch }),
  );
  const actions = [
    button("undo", "Undo", () => update(position.undo), { disabled: !position.canUndo() }),
    button("share", "Share", () => share(false)),
    button("opponent", "Add an opponent", () => commit((next) => next.enemies.push(position.dealtLine()), null)),
    button("clear", "New game", () => update(() => position.replace(position.freshTable()))),
  ];
  redraw(byId("tools"), h("p.actions", {}, actions), table.cardsSeen());
}

async function openLink() {
  try {
    const fields = readLink();
    if (!fields) return;
    const linkedHouse = await ask("check-rules", { rules: linkedRules(fields) });
    const [mine, gone, turn, dice] = ["mine", "gone", "turn", "dice"].map((name) => fields.get(name) ?? "");
    const table = { enemies: fields.getAll("enemy"), mine, gone, turn, dice };
    const opened = await ask("read-table", { rules: linkedHouse.rules, table });
    update(() => position.replace({ ...opened, house: linkedHouse }));
    forgetLink();
  } catch (error) {
    complaint = `This link cannot be opened. ${reason(error)}`;
    draw();
  }
}

addEventListener("hashchange", openLink);
ask("warm-up", { rules: house().rules }).catch(() => {});
draw();
advise();
openLink();
