// Follows one enemy line through a game and says where the dice go, from precomputed data; no Pyodide.

import { changeControls } from "#shared/board/places.js";
import { isPressing, stageChanged, whenReleased } from "#shared/board/taps.js";
import { byId, h, redraw } from "#shared/dom.js";
import { cardName } from "#shared/draw.js";
import { fetchOwn } from "#shared/edition.js";
import { _ } from "#shared/language.js";
import { makeLink } from "#shared/links.js";
import { ruleData } from "#shared/rule-data.js";
import { thisGame } from "#shared/rules-in-force.js";
import { watch } from "#shared/shelf.js";
import { houseInForce } from "../advisor/keypad.js";
import { advise } from "../quick/advice.js";
import { cardsLeft, UNKNOWN } from "../quick/chances.js";
import { drawFelt } from "../quick/felt.js";
import { waitingKey } from "../quick/keys.js";
import { Memory } from "../quick/memory.js";
import { stage } from "../quick/stages.js";
import { askedAbout, newLine } from "../quick/turn.js";

/** @import { Page } from "../quick/keys.js" */

/** A page of the book that takes longer is not waited for. */
const PATIENCE_MS = 2500;
const [MOST_KEYS_IN_A_ROW, LONG_HEADLINE] = [8, 26];
const NOT_STORED = _("This browser will not store the line, so a reload would lose it.");
const { keypad, brief } = houseInForce();
/** @type {import("../messages.js").Companion} */
let data;
/** @type {Memory} */
let memory;
/** @type {Pick<Page, "picked" | "advice"> & { complaint: string }} */
let passing = { picked: null, advice: null, complaint: "" };
let [stageKey, said, tapped] = ["", "", ""];
let isDue = false;
/** @type {Map<string, Promise<Uint8Array>>} */
const pages = new Map();

/** @param {number[]} roll @returns {Promise<Uint8Array>} */
function loadPage(roll) {
  const name = roll.join("-");
  const load = async () => new Uint8Array(await (await fetchOwn(`data/book/${name}.bin`)).arrayBuffer());
  const page = pages.get(name) ?? load();
  pages.set(name, page);
  page.catch(() => pages.delete(name));
  return Promise.race([page, new Promise((_, giveUp) => setTimeout(giveUp, PATIENCE_MS))]);
}

const hasBook = () => Boolean(data.book) && data.book === byId("app").dataset.book;

function advisorLink() {
  const { line, dice } = memory.table;
  if (!cardsLeft(line)) return "advisor.html";
  const standing = line.flatMap(({ rank, defense, fallen }) => (fallen ? [] : defense ? `${rank}+${defense}` : rank));
  const fields = {
    enemy: standing.join(" "),
    mine: "",
    gone: line.flatMap(({ rank, fallen }) => (fallen && rank !== UNKNOWN ? rank : [])).join(" "),
    turn: "attack",
    dice: dice.length === keypad.attack_dice ? dice.join(" ") : "",
    rules: JSON.stringify(brief),
  };
  return `advisor.html${new URL(makeLink(Object.entries(fields))).hash}`;
}

/** After any change of the table. */
async function refresh(complaint = "") {
  const [{ table }, mine] = [memory, { picked: null, advice: null, complaint }];
  passing = mine;
  draw();
  if (table.dice.length < keypad.attack_dice || !cardsLeft(table.line) || askedAbout(table) >= 0) return;
  const advice = await advise(data, table.line, table.dice, hasBook() ? loadPage : null);
  if (passing !== mine) return;
  passing.advice = advice;
  draw();
}

/** @param {Partial<typeof passing>} change */
function note(change) {
  Object.assign(passing, { complaint: "" }, change);
  draw();
}

/** @param {import("../quick/turn.js").Table} table */
function enter(table) {
  const { isStored } = memory;
  memory.enter(table);
  refresh(isStored && !memory.isStored ? NOT_STORED : "");
}

function undo() {
  if (passing.picked) return note({ picked: null });
  memory.undo();
  refresh();
}

/** For a screen reader, which cannot see that a key has been taken. */
function echo() {
  const { line, dice } = memory.table;
  if (dice.length)
    return dice.length < keypad.attack_dice ? _("Your roll so far: {dice}.", { dice: dice.join(", ") }) : "";
  const standing = line.flatMap(({ rank, fallen }) => (fallen ? [] : cardName(rank)));
  return standing.length ? _("Their line: {cards}.", { cards: standing.join(", ") }) : "";
}

/** Unchanged words are left alone, so that they are not announced again. Says whether they changed. @param {import("../quick/keys.js").Stage} shown */
function drawAnswer({ headline, words, estimated }) {
  const { complaint } = passing;
  const entered = echo();
  const saying = JSON.stringify([headline, words, estimated, complaint, entered]);
  if (saying === said) return false;
  said = saying;
  const sentences = h(complaint ? "p.words.problem" : "p.words", {}, complaint || words);
  redraw(
    byId("answer"),
    h(headline.length > LONG_HEADLINE ? "p.headline.long" : "p.headline", {}, headline),
    estimated && h("p.trust", {}, _("about the best")),
    sentences,
    entered && h("p.unseen", {}, entered),
  );
  if (sentences.scrollHeight > sentences.clientHeight + 1) sentences.tabIndex = 0;
  return true;
}

const topOfTapped = () => byId("app").querySelector(`[data-key="${tapped}"]`)?.getBoundingClientRect().top;

/**
 * Under large type the parts change height, and do not all fit. The key that was tapped stays under the finger, unless
 * there is something to read.
 * @param {number | undefined} before Where that key was. @param {boolean} hasNews
 */
function keepInView(before, hasNews) {
  const after = topOfTapped();
  if (before !== undefined && after !== undefined) scrollBy(0, after - before);
  if (hasNews && tapped) byId("answer").scrollIntoView({ block: "nearest" });
}

function draw() {
  // Redrawing under a finger would lose its tap.
  isDue = isPressing();
  if (!isDue) changeControls(paint);
}

function paint() {
  const { table } = memory;
  const look = { sides: keypad.sides, values: Object.fromEntries(data.ranks.map(({ rank, value }) => [rank, value])) };
  /** @type {Page["pick"]} */
  const pick = (picked) => note({ picked });
  const shown = stage({
    ...passing,
    data,
    keypad,
    look,
    table,
    enter,
    pick,
    complain: (complaint) => note({ complaint }),
  });
  if (shown.stageKey !== stageKey) stageChanged();
  stageKey = shown.stageKey;
  const fresh = newLine(table, keypad);
  /** A tap on an empty place deals the line first. @param {number} place */
  function tap(place) {
    if (!table.line.length) enter(fresh);
    pick(passing.picked?.place === place ? null : { place });
  }
  const before = topOfTapped();
  redraw(byId("line"), drawFelt(shown.line, look, shown.asking ? undefined : tap, fresh.line.length));
  const isNews = drawAnswer(shown);
  redraw(
    byId("keys"),
    h("div.upper", {}, shown.upper),
    h("div.middle", {}, shown.middle),
    h("div.lower", {}, shown.lower),
    h(
      "div.quiet-keys",
      {},
      waitingKey("undo", _("Undo"), memory.canUndo || passing.picked ? undo : undefined, true),
      shown.addCards
        ? waitingKey("add", _("Add a card"), shown.addCards)
        : waitingKey("ways", _("Other ways"), shown.ways),
      waitingKey("working", _("The working"), shown.working),
      waitingKey("new-line", _("New line"), () => enter(fresh)),
    ),
  );
  byId("follow").setAttribute("href", advisorLink());
  keepInView(before, isNews && Boolean(passing.advice || passing.picked || passing.complaint || shown.asking));
}

/** @param {string} text */
const sayMeanwhile = (text) => redraw(byId("answer"), h("p.words", {}, text));

/** @param {import("../messages.js").Companion} loaded */
function begin(loaded) {
  data = loaded;
  memory = new Memory(data, keypad);
  if (!hasBook()) byId("from-the-book")?.remove();
  const rows = keypad.sides > MOST_KEYS_IN_A_ROW ? Math.ceil(keypad.sides / (MOST_KEYS_IN_A_ROW - 1)) : 1;
  byId("app").style.cssText = `--pad-rows: ${rows}; --pad-keys: ${Math.ceil(keypad.sides / rows)}`;
  byId("app").addEventListener(
    "click",
    ({ target }) => {
      tapped = /** @type {Element} */ (target).closest("button")?.dataset.key ?? "";
    },
    true,
  );
  whenReleased(() => isDue && draw());
  watch(() => memory.catchUp() && refresh());
  refresh();
}

ruleData(thisGame(), "companion", () => sayMeanwhile(_("Working out your odds…"))).then(begin, () =>
  sayMeanwhile(_("The odds did not load. Use the table below, or reload the page.")),
);
