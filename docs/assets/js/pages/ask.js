// The Ask page. Its first answer comes with it, and the engine starts only when something else is asked.

import { drawChart, drawOne, drawSeveral } from "../ask/answer.js";
import { hashFor, questionsIn } from "../ask/link.js";
import { drawSteppers, joined, rollsIn } from "../ask/steppers.js";
import { button, byId, h, inputById, reason, redraw, say } from "../dom.js";
import { _ } from "../language.js";
import { keepState } from "../page-state.js";
import { showSheet } from "../paper-sheet.js";
import { pickedFor, rulesInForce, thisGame } from "../rules-in-force.js";

/** @import { Answers, Opening } from "../messages.js" */
/** @import { Pieces } from "../ask/steppers.js" */

const MOST_COMPARED = 4;
const [TYPING_MS, SLOW_MS, WORTH_A_RESTART_MS] = [350, 400, 2000];
const [app, field, rolled, result] = [byId("app"), inputById("question"), inputById("rolled"), byId("result")];

/** @type {Opening} */
let opening = JSON.parse(app.dataset.opening ?? "");
let isOpeningInForce = !pickedFor(thisGame());
/** @type {string[]} Empty for the game's own question. */
let questions = [];
let editing = 0;
/** @type {Pieces} Of the question being edited, as far as they are known. */
let pieces = [];
/** @type {Answers | undefined} Only while they are those of the questions as they stand. */
let answers;
/** @type {{ since: number } | undefined} */
let underWay;
let [turn, typing] = [0, 0];

/** @type {Promise<typeof import("../engine.js")> | undefined} */
let loading;
function engine() {
  loading ??= import("../engine.js").then((loaded) => {
    // The wait for the engine is no part of a question's time.
    loaded.watchEngine(({ ready }) => ready && underWay && Object.assign(underWay, { since: performance.now() }));
    return loaded;
  });
  return loading;
}

/** @param {"answered" | "waiting" | "slow" | "stopped"} state */
function setState(state) {
  result.dataset.state = state;
  result.ariaBusy = `${state === "waiting" || state === "slow"}`;
}

function drawControls() {
  const edited = answers?.each[editing];
  redraw(byId("steppers"), drawSteppers(pieces, step));
  byId("compare").ariaDisabled = `${questions.length >= MOST_COMPARED}`;
  byId("show-working").ariaDisabled = `${!edited || "problem" in edited}`;
  if (!edited) return;
  const keys = "problem" in edited ? "" : edited.roll_keys;
  byId("roll").hidden = !keys;
  rolled.inputMode = keys;
}

/** @param {Answers} given */
function show(given) {
  answers = given;
  questions = given.each.map(({ question }) => question);
  const edited = given.each[editing];
  // After a step too far, the buttons stay, so that it can be taken back.
  pieces = "pieces" in edited ? edited.pieces : joined(pieces) === edited.question ? pieces : [];
  if (field.value !== edited.question) field.value = edited.question;
  redraw(byId("answer"), questions.length > 1 ? drawSeveral(given, editing, { edit, remove }) : drawOne(given));
  redraw(byId("chart"), drawChart(given));
  say("glance", "figure" in edited ? edited.figure : "?");
  say("compared-reading", "reading" in edited && questions.length > 1 ? edited.reading : "");
  drawControls();
  setState("answered");
  adviseOnTheRoll();
}

async function workOut() {
  const { ask } = await engine();
  if (!isOpeningInForce) {
    opening = await ask("odds-opening", { game: thisGame(), rules: rulesInForce().rules });
    isOpeningInForce = true;
    drawStarters();
  }
  return questions.length ? ask("odds-answers", { questions, deck: opening.deck, game: thisGame() }) : opening.answers;
}

/** Quick taps do not queue up: when an answer comes, only the latest question is asked next. */
async function refresh() {
  const [own, mine] = [opening.answers.each[0].question, ++turn];
  if (isOpeningInForce && questions.length <= 1 && (questions[0] ?? own) === own) return show(opening.answers);
  answers = undefined;
  if (result.dataset.state !== "slow") setState("waiting");
  setTimeout(() => result.dataset.state === "waiting" && underWay && setState("slow"), SLOW_MS);
  const { engineStatus, restartEngine } = await engine();
  const isLong = underWay && engineStatus().ready && performance.now() - underWay.since > WORTH_A_RESTART_MS;
  if (isLong) restartEngine();
  if (underWay || mine !== turn) return;
  underWay = { since: performance.now() };
  const outcome = await workOut().then(
    (given) => () => show(given),
    (error) => () => fail(reason(error)),
  );
  underWay = undefined;
  if (mine === turn) outcome();
  else if (!answers && result.dataset.state !== "stopped" && !typing) refresh();
}

/** @param {string} problem */
function fail(problem) {
  say("stopped", problem);
  setState("stopped");
}

/** @param {boolean} [keepsItsSize] So that a button stays under the thumb that is tapping it. */
function changed(keepsItsSize = false) {
  clearTimeout(typing);
  typing = 0;
  result.style.height = keepsItsSize ? `${result.getBoundingClientRect().height}px` : "";
  keepState(history.state, hashFor(questions));
  say("shared", "");
  refresh();
  drawControls();
}

/** @param {string} question @param {Pieces} [itsPieces] */
function put(question, itsPieces) {
  [field.value, questions[editing], pieces] = [question, question, itsPieces ?? []];
  changed(Boolean(itsPieces));
}

/** @param {Pieces} stepped */
function step(stepped) {
  // With one roll fewer, the dice that were entered are no longer those on the table.
  if (rollsIn(stepped) !== rollsIn(pieces)) rolled.value = "";
  put(joined(stepped), stepped);
}

/** @param {number} at */
function edit(at) {
  editing = at;
  put(questions[at]);
}

/** @param {number} at */
function remove(at) {
  questions = questions.filter((_question, place) => place !== at);
  edit(editing > at ? editing - 1 : Math.min(editing, questions.length - 1));
}

function drawStarters() {
  const start = (/** @type {string} */ question) => {
    put(question);
    scrollTo(0, 0);
  };
  const keys = opening.starters.map(({ label, question }, at) => button(`starter-${at}`, label, () => start(question)));
  redraw(byId("starters"), keys);
}

async function adviseOnTheRoll() {
  const asked = { question: questions[editing], deck: opening.deck, game: thisGame(), rolled: rolled.value };
  if (byId("roll").hidden || !answers || !asked.rolled.trim()) return say("keep", "");
  const words = await (await engine()).ask("odds-keep", asked).catch(reason);
  if (asked.rolled === rolled.value && asked.question === questions[editing]) say("keep", words);
}

function openTheLink() {
  [questions, editing, pieces] = [questionsIn(location.hash).slice(0, MOST_COMPARED), 0, []];
  clearTimeout(typing);
  [field.value, result.style.height, typing] = [questions[0] ?? "", "", 0];
  refresh();
  drawControls();
}

field.addEventListener("focus", engine);
field.addEventListener("input", () => {
  // Whatever is on its way answers an older question.
  [answers, questions[editing], turn] = [undefined, field.value, turn + 1];
  setState("waiting");
  clearTimeout(typing);
  typing = window.setTimeout(() => put(field.value), TYPING_MS);
});
byId("asking").addEventListener("submit", (event) => {
  event.preventDefault();
  put(field.value);
  // A phone's keyboard would cover the answer.
  if (matchMedia("(pointer: coarse)").matches) field.blur();
});
rolled.addEventListener("input", adviseOnTheRoll);
byId("compare").addEventListener("click", () => {
  if (questions.length >= MOST_COMPARED) return say("shared", _("Four questions are the most that fit on one chart."));
  if (!questions.length) return;
  editing = questions.push(questions[editing]) - 1;
  changed();
});
byId("show-working").addEventListener("click", () => {
  const edited = answers?.each[editing];
  if (!edited || "problem" in edited) return;
  const last = edited.fraction ? edited.working.length - 1 : -1;
  const steps = edited.working.map((words, at) => h(at === last ? "p.sum" : "p", {}, words));
  showSheet(edited.question, [h("p", {}, edited.reading), steps]);
});
byId("share").addEventListener("click", async () => {
  const url = `${new URL(hashFor(questions), location.href)}`;
  try {
    await ("share" in navigator ? navigator.share({ title: questions.join("; "), url }) : copy(url));
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) say("shared", url);
  }
});
byId("stop").addEventListener("click", async () => {
  turn += 1;
  fail(_("Stopped. Change the question, or ask it again."));
  (await engine()).restartEngine();
});
byId("again").addEventListener("click", refresh);
// The large figure is just under the box, so it goes out of sight soon after.
new IntersectionObserver(([{ isIntersecting }]) => byId("glance").toggleAttribute("hidden", isIntersecting)).observe(
  field,
);
addEventListener("hashchange", () => location.hash.startsWith("#q=") && openTheLink());

/** @param {string} url */
async function copy(url) {
  await navigator.clipboard.writeText(url);
  say("shared", _("The link is copied. Paste it into a message."));
}

drawStarters();
openTheLink();
app.hidden = false;
