// Runs a game for any board in ../boards/: set-up, saving, the log, sharing and replay.
import { button, byId, h, reason, redraw, say } from "../dom.js";
import { ask } from "../engine.js";
import { forgetLink, makeLink, offerLink, readLink } from "../links.js";
import { recall, remember, rulesInForce } from "../storage.js";

/**
 * @typedef {object} Table What a board may do.
 * @property {any} scene
 * @property {boolean} coach
 * @property {boolean} newcomer Has not yet finished a game here.
 * @property {(move: unknown[]) => void} move
 * @property {(span: string) => void} playOn
 * @property {(move: unknown[]) => Promise<any>} preview
 * @property {(show: (move: any) => void) => Node | false} hint A button; the hint's move goes to `show`.
 * @property {() => void} draw
 */

const PAUSE_MS = { plain: 600, result: 1500 };
const game = byId("app").dataset.game;
const SAVE = `game:${game}`;
const board = await import(`../boards/${game}.js`);

/** @type {any} */
let scene;
/** @type {number | null} The seat of whoever has the device. */
let holder = null;
/** A game opened from a link is not saved until it is taken over. */
let borrowed = false;
let busy = false;
let timer = 0;
let hintText = "";
/** @type {any} */
let review = null;

/** ?seed=N makes the dice repeatable, for reporting a bug. */
function seed() {
  return new URLSearchParams(location.search).get("seed") ?? crypto.getRandomValues(new Uint32Array(2)).join("");
}

/** @param {string} op @param {object} details @returns {Promise<boolean>} Whether the engine accepted it. */
async function act(op, details = {}) {
  clearTimeout(timer);
  busy = true;
  byId("game").setAttribute("aria-busy", "true");
  try {
    const next = await ask(op, { game, holder, ...details });
    if (op === "new") setAside();
    if (op === "new" || op === "open") scene = null;
    say("problem", "");
    show(next);
    return true;
  } catch (error) {
    say("problem", reason(error));
    return false;
  } finally {
    busy = false;
    byId("game").setAttribute("aria-busy", String(scene?.waiting === "auto"));
  }
}

/** Starting another game must not destroy the one that was saved. */
function setAside() {
  if (recall(SAVE)) remember(`${SAVE}:previous`, recall(SAVE));
  borrowed = false;
  forgetLink();
}

/** @param {any} next */
function show(next) {
  const news = next.log.filter((/** @type {any} */ note) => note.step >= (scene?.step ?? next.step));
  const newResult = JSON.stringify(next.picture) !== JSON.stringify(scene?.picture ?? null);
  if (next.step !== scene?.step || next.viewer !== scene?.viewer) board.reset?.(next);
  scene = next;
  hintText = "";
  review = null;
  byId("setup").hidden = true;
  byId("game").hidden = false;
  if (!borrowed && !remember(SAVE, scene.save)) {
    say(
      "problem",
      "This browser will not store the game, so a reload would lose it. Share gives a link that keeps it.",
    );
  }
  draw();
  byId("board").dataset.animate = [news.length && "move", newResult && "result"].filter(Boolean).join(" ");
  redraw(byId("shared"));
  const entries = scene.log.map((/** @type {any} */ { text, rule }) =>
    h("li", {}, h("a", { href: `rules.html#${rule}` }, text)),
  );
  redraw(byId("log"), entries.reverse());
  if (news.length)
    say(
      "announcer",
      news
        .slice(-6)
        .map((/** @type {any} */ note) => note.text)
        .join(" "),
    );
  document.querySelector("#ending, .cover")?.scrollIntoView({ block: "nearest" });
  if (scene.waiting === "auto") {
    const pause = byId("quick").checked || !news.length ? 0 : PAUSE_MS[newResult ? "result" : "plain"];
    timer = window.setTimeout(() => act("step"), pause);
  } else if (scene.waiting === "over") {
    if (!borrowed) remember(`${SAVE}:finished`, "yes");
    loadReview();
  }
}

async function loadReview() {
  if (!byId("coach").checked || scene.waiting !== "over") return;
  const reviewed = scene;
  const found = await ask("review").catch(() => null);
  if (reviewed !== scene) return;
  review = found;
  draw();
}

/** @type {Table["hint"]} */
function hint(showMove) {
  async function give() {
    const asked = scene;
    const { text, move } = await ask("hint").catch((error) => ({ text: reason(error), move: null }));
    if (asked !== scene) return;
    hintText = text;
    say("announcer", text);
    if (move) showMove(move);
    draw();
  }
  return byId("coach").checked && button("hint", "Hint", give);
}

function drawCover() {
  const name = scene.names[scene.seat];
  const uncover = () => {
    holder = scene.seat;
    act("look");
  };
  const reveal = button("uncover", `I am ${name}`, uncover, { class: "primary", "data-next": true });
  return h("div.panel.cover", {}, h("p.verdict", {}, `Pass the device to ${name}.`), reveal);
}

function drawReview() {
  const list = (/** @type {string[]} */ items) =>
    h(
      "ul",
      {},
      items.map((item) => h("li", {}, item)),
    );
  const winners = scene.winners.map((/** @type {number} */ seat) => scene.names[seat]).join(" and ");
  return h(
    "div.panel",
    { id: "ending" },
    h("p.verdict.big", {}, winners ? `${winners} won.` : "Stalemate."),
    h("p.actions", {}, button("again", "Play again", showSetup, { class: "primary", "data-next": true })),
    review &&
      byId("coach").checked && [
        h("h2", {}, "What cost the most"),
        review.mistakes.length
          ? [list(review.mistakes), h("p.fine", {}, "A point is 1% of a win.")]
          : h("p", {}, "No choice cost enough to mention."),
        h("h2", {}, "How the luck fell"),
        list(review.luck),
      ],
  );
}

/** Steps over events that the log says nothing about. @param {number} at @param {number} direction */
async function replayTo(at, direction = 0) {
  await act("look", { at });
  const silent = scene.log.at(-1)?.step !== scene.step - 1;
  if (direction && silent && scene.step > 0 && scene.step < scene.steps)
    await replayTo(scene.step + direction, direction);
}

function drawReplay() {
  const { step, steps } = scene;
  const slide = (/** @type {any} */ event) => replayTo(Number(event.target.value));
  const slider = h("input", { type: "range", min: 0, max: steps, value: step, "data-key": "slider", change: slide });
  const leave = () => {
    if (borrowed && scene.secrets) setAside();
    act("look");
  };
  return h(
    "div.panel",
    {},
    borrowed && scene.secrets && h("p.note", {}, "This game is unfinished, and its link holds the hidden cards."),
    h("div.fields", {}, h("label.wide", {}, `Replay: step ${step} of ${steps}`, slider)),
    h(
      "p.actions",
      {},
      button("back", "Back", () => replayTo(step - 1, -1), { disabled: step === 0 }),
      button("forward", "Next", () => replayTo(step + 1, 1), {
        class: "primary",
        "data-next": true,
        disabled: step === steps,
      }),
      button("leave", scene.secrets ? "Play on from the end" : "Go to the end", leave),
    ),
  );
}

function draw() {
  /** @type {Table} */
  const table = {
    scene,
    coach: byId("coach").checked,
    newcomer: !recall(`${SAVE}:finished`),
    move: (move) => busy || act("move", { move }),
    playOn: (span) => busy || act("play-on", { span }),
    preview: (move) => ask("preview", { move }),
    hint,
    draw,
  };
  /** @type {Record<string, () => Node>} */
  const panels = { cover: drawCover, over: drawReview, replay: drawReplay };
  byId("board").dataset.animate = "";
  redraw(
    byId("board"),
    scene.changes.length > 0 && h("p.fine", {}, `House rules: ${scene.changes.join("; ")}.`),
    panels[scene.waiting]?.(),
    board.draw(table),
    hintText && h("p.note", { id: "hint" }, hintText),
  );
}

function showSetup() {
  clearTimeout(timer);
  redraw(byId("setup-fields"), board.fields(rulesInForce().rules));
  byId("setup").hidden = false;
  byId("game").hidden = true;
  byId("resume").hidden = !recall(SAVE) || (scene?.waiting === "over" && !borrowed);
  byId("previous").hidden = !recall(`${SAVE}:previous`);
  if (scene) byId("start").focus();
}

/** @param {string | null} save */
async function resume(save) {
  borrowed = false;
  holder = null;
  if (await act("open", { save, seed: seed() })) return;
  // Kept under another name too, in case a later edition can read it.
  remember(`${SAVE}:damaged`, save);
  showSetup();
}

async function begin() {
  let complaint = "";
  try {
    const save = readLink()?.get("game");
    if (save === null) throw new Error("It holds no game.");
    borrowed = Boolean(save);
    if (save && (await act("open", { save, seed: seed(), at: 0 }))) return;
    if (save) complaint = byId("problem").textContent;
  } catch (error) {
    complaint = `This link cannot be opened. ${reason(error)}`;
  }
  if (recall(SAVE) && !complaint) await resume(recall(SAVE));
  else showSetup();
  if (complaint) say("problem", complaint);
}

byId("setup").addEventListener("submit", async (/** @type {Event} */ event) => {
  event.preventDefault();
  if (busy) return;
  const chosen = board.setup(new FormData(byId("setup")));
  holder = null;
  if (!(await act("new", { ...chosen, rules: { ...rulesInForce().rules, ...chosen.rules }, seed: seed() }))) return;
  byId("board").focus({ preventScroll: true });
  byId("app").scrollIntoView();
  draw();
});
byId("resume").addEventListener("click", () => {
  forgetLink();
  resume(recall(SAVE));
});
byId("previous").addEventListener("click", () => {
  const previous = recall(`${SAVE}:previous`);
  setAside();
  resume(previous);
});
byId("new-game").addEventListener("click", showSetup);
byId("replay").addEventListener("click", () => replayTo(0));
byId("share").addEventListener("click", () => {
  const warning = "This game is unfinished. Its link holds the hidden cards, so whoever gets it can see them.";
  offerLink(makeLink([["game", scene.save]]), scene.secrets && h("p.note", {}, warning));
});
for (const setting of ["coach", "quick"]) {
  byId(setting).checked = (recall(setting) ?? String(byId(setting).checked)) === "true";
  byId(setting).addEventListener("change", () => {
    remember(setting, String(byId(setting).checked));
    draw();
    loadReview();
  });
}
addEventListener("hashchange", () => location.hash.includes("=") && begin());
begin();
