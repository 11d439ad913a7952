// The advisor page: follows a real game, and asks the engine for advice at every change.
import { drawEditor, lineOf } from "../advisor/editor.js";
import { drawOptions } from "../advisor/options.js";
import * as position from "../advisor/position.js";
import { button, byId, h, reason, redraw, say, upTo } from "../dom.js";
import { card, die, lineCard, rankKeys } from "../draw.js";
import { ask, latestOnly } from "../engine.js";
import { forgetLink, linkedRules, offerLink, readLink } from "../links.js";
import { recall, remember } from "../storage.js";

/** @typedef {import("../advisor/editor.js").Editing} Editing */
/** @typedef {{ place: number, total?: number, rank?: string, removed?: boolean }} Strike */

const FIRST_OPTIONS = 6;
const { current, house } = position;

/** What is on the page beside the position; it starts afresh whenever that changes. */
const blank = () => ({
  editing: /** @type {Editing | null} */ (null),
  advice: /** @type {any} */ (null),
  chosen: 0,
  most: FIRST_OPTIONS,
  /** @type {Map<number, boolean>} On their turn: my attacked cards, and whether each was removed. */
  hits: new Map(),
  question: /** @type {{ side: number | "mine", strikes: Strike[], ask: string, place: number } | null} */ (null),
});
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

function drawQuestion() {
  if (!page.question) return null;
  const { side, strikes, place, ask: asked } = page.question;
  const reply = (/** @type {Partial<Strike>} */ known) =>
    resolve(
      side,
      strikes.map((strike) => (strike.place === place ? { ...strike, ...known } : strike)),
    );
  const rollOff = [
    button("won", "I did", () => reply({ removed: true })),
    button("lost", "They did", () => reply({ removed: false })),
  ];
  const [title, keys] =
    asked === "rank"
      ? [`What was card ${place + 1}?`, rankKeys("was", house().keypad.ranks, (rank) => reply({ rank }))]
      : [`Who won the roll-off for card ${place + 1}?`, h("p.actions", {}, rollOff)];
  return h("fieldset.panel", { id: "question" }, h("legend", {}, title), keys);
}

/** Not attacked, then held, then removed. @param {number} place */
function cycleHit(place) {
  if (page.hits.get(place)) page.hits.delete(place);
  else page.hits.set(place, page.hits.has(place));
  draw();
}

/** @param {Editing["side"]} side */
function editorFor(side) {
  return page.editing?.side === side && drawEditor(page.editing, commit, (editing) => show({ editing }));
}

/** @param {Editing["side"]} side @param {string} title */
function addKey(side, title) {
  return button(`add-to-${side}`, "+", () => show({ editing: { side } }), {
    class: "add",
    "aria-label": `Add to ${title}`,
  });
}

/** @param {number | "mine"} side @param {string} title */
function drawLine(side, title) {
  const { turn } = current();
  const { sides } = house().keypad;
  const option = page.advice?.options?.[page.chosen];
  const advised = option && side === (turn === "defend" ? "mine" : (option.opponent ?? 1) - 1);
  const marking = side === "mine" && turn === "theirs";
  const slots = lineOf(current(), side).map((each, place) => {
    const face = lineCard(hidden ? position.concealed(each) : each, sides);
    const tap = () => (marking ? cycleHit(place) : show({ editing: { side, place } }));
    const open = [page.editing, page.question].some((at) => at?.side === side && at.place === place);
    const hit = side === "mine" && page.hits.has(place) && h("b", {}, page.hits.get(place) ? "Removed" : "Held");
    const dice = advised ? option.dice[place].map((/** @type {number} */ n) => die(n, sides, turn === "defend")) : [];
    const label = [h("span.unseen", {}, `Card ${place + 1}:`), face, hit];
    return h(
      "div.slot",
      {},
      button(`card-${side}-${place}`, label, tap, { class: "tile", "aria-pressed": open }),
      h("span.on-card", {}, dice),
      dice.length > 0 && h("b", {}, option.remove_text?.[place]),
    );
  });
  const hideKey =
    side === "mine" &&
    slots.length > 0 &&
    button("hide", "Hide", toggleHidden, { class: "add word", "aria-label": "Hide my cards", "aria-pressed": hidden });
  const question = page.question?.side === side && drawQuestion();
  return [
    h("fieldset", {}, h("legend", {}, title), h("div.line", {}, slots, addKey(side, title), hideKey)),
    editorFor(side),
    question,
  ];
}

function drawTurn() {
  const { turn, dice } = current();
  const { sides, defense_dice } = house().keypad;
  const turns = [["attack", "I attack"], ...(defense_dice ? [["defend", "I defend"]] : []), ["theirs", "Their turn"]];
  const tabs = turns.map(([name, label]) => {
    const pick = () => commit((table) => Object.assign(table, { turn: name, dice: [] }), null);
    return button(`turn-${name}`, label, pick, { "aria-pressed": name === turn });
  });
  if (turn === "theirs") {
    const done = () =>
      resolve(
        "mine",
        [...page.hits].map(([place, removed]) => ({ place, removed })),
      );
    return [
      h("p.tabs", {}, tabs),
      h("p.actions", {}, button("their-done", "Their turn is over", done, { class: "primary" })),
    ];
  }
  const due = position.diceDue();
  const keys = upTo(sides).map((face) => {
    const add = () =>
      commit((table) => Object.assign(table, { dice: [...(dice.length < due ? dice : []), face] }), null);
    return button(`roll-${face}`, die(face, sides, turn === "defend"), add, { class: "tile" });
  });
  const rolled = upTo(due).map((place) => dice[place - 1] ?? "–");
  return [
    h("p.tabs", {}, tabs),
    h("fieldset", {}, h("legend", {}, `Tap in your roll: ${rolled.join(" ")}`), h("div.keys", {}, keys)),
  ];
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

/** A small picture of a placement, for when the line itself has scrolled out of sight. @param {any} option */
function sketch(option) {
  const defending = current().turn === "defend";
  const { sides } = house().keypad;
  const slots = lineOf(current(), defending ? "mine" : (option.opponent ?? 1) - 1).map((each, place) => {
    const dice = option.dice[place].map((/** @type {number} */ face) => die(face, sides, defending));
    return h("div.slot", {}, lineCard(position.concealed(each), sides), h("span.on-card", {}, dice));
  });
  return h("div.line.small", { "aria-hidden": true }, slots);
}

function draw() {
  const { enemies, gone } = current();
  const lines = enemies.map((_, side) => drawLine(side, enemies.length > 1 ? `Opponent ${side + 1}` : "Enemy line"));
  const quick = h(
    "p.actions",
    {},
    button("undo", "Undo", () => update(position.undo), { disabled: !position.canUndo() }),
  );
  const linked =
    current().house?.changes.length > 0 && h("p.note.house", {}, `Rules from the link: ${house().changes.join("; ")}.`);
  redraw(byId("table"), linked, lines, drawLine("mine", "My line"), drawTurn());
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
  const seen = gone.map((rank, at) => {
    const putBack = () => commit((table) => table.gone.splice(at, 1), null);
    return button(`gone-${at}`, [h("span.unseen", {}, "Take out"), card(rank)], putBack, { class: "tile" });
  });
  quick.append(
    button("share", "Share", () => share(false)),
    button("opponent", "Add an opponent", () => commit((table) => table.enemies.push(position.dealtLine()), null)),
    button("clear", "New game", () => update(() => position.replace(position.freshTable()))),
  );
  const others = h(
    "fieldset",
    {},
    h("legend", {}, "Other cards seen"),
    h("div.line", {}, seen, addKey("gone", "cards seen")),
  );
  redraw(byId("tools"), quick, others, editorFor("gone"));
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
