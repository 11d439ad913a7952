// Practice: where do these dice go? Answered on the table, one position after another.

import { show } from "#shared/board/board.js";
import { facingLines, numbersOf, smallLine } from "#shared/board/lines.js";
import { LOADING, withLoading } from "#shared/board/loading.js";
import { menuItem, openSheet, setMenu } from "#shared/board/sheet.js";
import { h, reason } from "#shared/dom.js";
import { ask, watchEngine } from "#shared/engine.js";
import { _, language } from "#shared/language.js";
import { forgetLink, holdsLink, linkBox, linkedRules, makeLink, readLink, watchLinks } from "#shared/links.js";
import { newId } from "#shared/merge.js";
import { keepState } from "#shared/page-state.js";
import { rulesInForce } from "#shared/rules-in-force.js";
import { fromStacks, inHand, placing } from "../board/placing.js";
import { progress, score, wasAnswered } from "../practice/progress.js";

/** @import { Screen } from "#shared/board/board.js" */
/** @typedef {import("../practice/progress.js").Missed} Position */
/**
 * @typedef {object} Round
 * @property {Position} position
 * @property {import("../messages.js").Puzzle} puzzle
 * @property {import("../messages.js").Laid} laid
 * @property {boolean} isLinked
 * @property {string} from Where the position came from, if it is not new.
 * @property {import("../messages.js").Marked} [marked]
 */

const [ME, THEM] = [0, 1];
const LIST = new Intl.ListFormat(language.code === "en" ? "en-GB" : language.code);
/** One position in this many is one that was missed, if there is any. */
const RETURNS_EVERY = 3;
/** @type {Round | null} */
let round = null;
let rounds = 0;
let busy = false;
let complaint = "";

/** @param {() => Promise<void>} work */
async function during(work) {
  if (busy) return;
  busy = true;
  draw();
  await work().catch((error) => {
    complaint = reason(error);
  });
  busy = false;
  draw();
}

/** @param {Partial<Position> & { rules: Position["rules"] }} wanted @param {string} from */
async function pose({ table, rules, own = false }, from = "") {
  const fixed = new URLSearchParams(location.search).get("seed");
  const seed = fixed ? `${fixed}/${rounds}` : newId();
  const puzzle = await ask("puzzle", { rules, seed, table: table ?? null });
  round = {
    position: { table: puzzle.table, rules, own },
    puzzle,
    laid: inHand(puzzle.dice, THEM),
    from,
    isLinked: holdsLink(),
  };
  rounds += 1;
  keepState({ practice: round.position });
}

async function next() {
  const [missed] = rounds % RETURNS_EVERY ? [] : progress().missed;
  const isNew = JSON.stringify(missed?.table) !== JSON.stringify(round?.position.table);
  if (!missed || !isNew) return pose({ rules: rulesInForce().brief });
  return pose(missed, missed.own ? _("You got this wrong in one of your games.") : _("You missed this one before."));
}

/** Towards the streak. A link can be opened again, with the answer known. @param {Round} asked */
const counts = ({ isLinked, position }) => !(isLinked && wasAnswered(position.table));

/** @param {Round} asked */
async function check(asked) {
  const { table, rules } = asked.position;
  asked.marked = await ask("mark", { rules, table, places: asked.laid.places });
  score(asked.position, asked.marked.right, counts(asked));
  keepState({});
}

function goOn() {
  complaint = "";
  forgetLink();
  during(next);
}

/** @param {Round} asked */
function share({ position: { table, rules } }) {
  const fields = {
    enemy: table.enemies[0],
    mine: table.mine,
    gone: table.gone,
    dice: table.dice,
    rules: JSON.stringify(rules),
  };
  const box = linkBox(makeLink(Object.entries(fields)));
  openSheet(_("Share this position"), () => box);
}

/** @param {Round} asked @returns {Partial<Screen>} */
function board(asked) {
  const { puzzle, laid, marked } = asked;
  const numbers = numbersOf({ cards: puzzle.lines[THEM], gaps: puzzle.gaps[THEM] });
  const roll = { dice: puzzle.dice, sides: puzzle.sides, defending: false, numbers };
  const change = (/** @type {typeof laid} */ changed) => {
    asked.laid = changed;
    draw();
  };
  const dice = placing(roll, laid, change);
  const better = marked && !marked.right && placing(roll, fromStacks(puzzle.dice, THEM, marked.best), change);
  /** @param {typeof dice} from @param {string[]} [chances] */
  const under = (from, chances) =>
    puzzle.lines[THEM].map((card, at) => ({
      ...card,
      dice: from.diceOn(THEM, at).map((each) => (marked ? { face: each.face } : each)),
      chance: chances?.[at],
    }));
  const tap = marked ? undefined : (/** @type {number} */ at) => dice.tapCard(THEM, at);
  const seats = [
    { name: _("You"), cards: puzzle.lines[ME], fallen: [], gaps: puzzle.gaps[ME] },
    {
      name: _("Opponent"),
      cards: under(better || dice, marked?.chances),
      fallen: puzzle.gone,
      gaps: puzzle.gaps[THEM],
      extra: puzzle.gone.length > 0 && h("small.gone", {}, _("Out of play:")),
      tap,
      repeats: dice.left > 0,
      next: dice.left > 0,
    },
  ];
  const tray = marked
    ? [
        better && h("small", {}, _("The dice now show the better move.")),
        h("p.headline.answer", {}, marked.verdict),
        better
          ? h("div.recap", {}, h("small", {}, _("You played")), smallLine(under(dice), puzzle, puzzle.gaps[THEM]))
          : h("p", {}, _("Right answers in a row: {streak}", { streak: progress().streak })),
      ]
    : [h("p", {}, dice.left ? dice.prompt : _("Tap Check, or move a die")), dice.tray()];
  const field = facingLines(seats, { near: ME, far: THEM, bring: () => {}, tray }, puzzle);
  const quiet = [{ key: "share", label: _("Share"), act: () => share(asked) }];
  if (marked) {
    const message = marked.right
      ? marked.why
      : `${_("It is better to put {placing}.", { placing: marked.better })} ${marked.why}`;
    return {
      stageKey: "marked",
      field,
      gist: [marked.verdict, better && _("In the better move: {text}", { text: better.whereabouts })]
        .filter(Boolean)
        .join(". "),
      message,
      quiet,
      main: { key: "next", label: _("Next"), act: goOn },
    };
  }
  const dealt = dice.placed ? "" : `${_("Your dice are {dice}.", { dice: LIST.format(puzzle.dice.map(String)) })} `;
  const main = { key: "check", label: _("Check"), act: dice.left ? undefined : () => during(() => check(asked)) };
  return {
    stageKey: `${dice.left > 0}`,
    gist: dice.left ? `${dealt}${dice.gist}` : `${dice.gist} ${_("Check it, or move a die.")}`,
    field,
    message: [
      _("Where do these dice go?"),
      counts(asked) ? asked.from : _("You have answered this one before, so it does not count."),
    ].join(" "),
    quiet,
    main,
    drop: dice.drop,
  };
}

function draw() {
  const { streak, best } = progress();
  const drawn = round ? board(round) : { main: { key: "next", label: _("Next"), act: busy ? undefined : goOn } };
  const warning = complaint ? { message: complaint, alarm: true } : {};
  const title = best ? _("{streak} in a row · best {best}", { streak, best }) : _("Practice");
  const screen = { title, field: null, busy, ...drawn, ...warning, stageKey: `${rounds} ${drawn.stageKey}` };
  show(withLoading(screen, LOADING));
}

async function begin() {
  complaint = "";
  try {
    const fields = readLink();
    const [enemy, mine, gone, dice] = ["enemy", "mine", "gone", "dice"].map((name) => fields?.get(name) ?? "");
    const table = { enemies: [enemy], mine, gone, turn: "attack", dice };
    if (fields) return await pose({ table, rules: linkedRules(fields) }, _("This one came from a link."));
  } catch (error) {
    throw new Error(_("This link cannot be opened. {why}", { why: reason(error) }));
  }
  // A reload is no way out of a position.
  return history.state?.practice ? pose(history.state.practice) : next();
}

setMenu(() => round && menuItem("skip-position", _("Skip this position"), goOn));
watchEngine(draw);
watchLinks(() => during(begin));
during(begin);
