// The table while both sides are followed. The engine's scene says which point of whose turn it is.

import { facingLines, meter } from "#shared/board/lines.js";
import { button, h } from "#shared/dom.js";
import { _, pgettext } from "#shared/language.js";
import { askGuard, concealed, editLine } from "../companion/editor.js";
import { editButton, gistOf, headline, ME, placingDice, question, rollKeys, stageOf } from "../companion/stages.js";
import { laidAs } from "../companion/ways.js";
import { askSetup } from "./setup.js";

/** @import { Stage } from "../companion/stages.js" */
/** @import { Screen } from "#shared/board/board.js" */
/** @import { Seat } from "#shared/board/lines.js" */
/** @import { TableScene } from "../messages.js" */
/**
 * @typedef {object} Page
 * @property {import("./record.js").Record} record
 * @property {import("./advice.js").Counsel} counsel
 * @property {boolean} ready The engine has loaded. Until then only cards and a roll can be entered.
 * @property {{ open: (record: import("./record.js").Record) => unknown }} reviewer
 * @property {(setup?: import("./setup.js").Setup) => void} newTable
 * @property {() => void} draw
 */

/** The opponent that the player has brought to the table, and on which turn. */
let brought = { seat: -1, when: "" };

/** The sentences of the last finished turn. @param {Page} page */
function lastTurn({ record: { log } }) {
  return log.flatMap(({ step, text }) => (step === log.at(-1)?.step ? text : [])).join(" ");
}

/** Switches between the attack dice and the defense dice. @param {Page} page @param {TableScene} scene */
function otherAction({ record, ready }, { action, mover, marked }) {
  const other = action === "attack" ? "defend" : "attack";
  const act = ready && !marked ? () => record.add({ kind: "action", action: other }) : undefined;
  const label = (
    mover === ME
      ? { attack: _("I attack"), defend: _("I defend") }
      : { attack: _("They attack"), defend: _("They defend") }
  )[other];
  return record.saved.house.keypad.defense_dice > 0 && { key: `turn-${other}`, label, act };
}

/** @param {Page} page @param {TableScene} scene @param {Seat[]} seats @returns {Stage} */
function myRoll(page, scene, seats) {
  const { record, counsel, ready } = page;
  for (const [at, seat] of seats.entries()) seat.tap = (place) => editLine(record, at, place);
  const advised = counsel.advice?.action === "defend" && counsel.words;
  const unnamed = scene.seats[ME].cards.every(({ rank }) => rank === "?");
  const help = unnamed && _("Tap each of your own cards to say what it is. Then you can follow every turn.");
  const pass = () => record.add({ kind: "done" });
  return {
    tray: [rollKeys(record), help && record.log.length > 0 && h("small.or", {}, help)],
    message: advised || lastTurn(page) || help || counsel.words,
    second: otherAction(page, scene),
    main: {
      key: "turn-theirs",
      label: _("Their turn"),
      plain: true,
      commits: true,
      act: ready && !scene.dice.length ? pass : undefined,
    },
  };
}

/** @param {Page} page @param {TableScene} scene @param {Seat[]} seats @returns {Stage} */
function theirRoll(page, scene, seats) {
  const { record, ready } = page;
  for (const [seat, each] of ready && !scene.dice.length ? seats.entries() : []) {
    each.repeats = seat !== scene.mover;
    if (each.repeats) each.tap = (place) => record.add({ kind: "mark", seat, place });
    else if (record.saved.house.keypad.defense_dice) each.tap = (place) => askGuard(record, place);
  }
  const orDefended = record.saved.house.keypad.defense_dice ? _("If they defended, tap their card.") : "";
  const how = _("Tap each card that they hit: once if it held, and twice if it fell.");
  const isUntouched = !scene.dice.length && scene.action === "attack";
  const end = () => record.add({ kind: "done" });
  return {
    tray: scene.marked
      ? [h("p.headline", {}, scene.prompt), h("p", {}, _("Tap any other card that they hit. Then end their turn."))]
      : [
          rollKeys(record),
          h(
            "small.or",
            {},
            isUntouched
              ? _("Tap in their roll, or tap each card that they hit: once if it held, twice if it fell.")
              : _("Tap in their roll."),
          ),
        ],
    message: scene.marked ? how : isUntouched ? lastTurn(page) || `${how} ${orDefended}`.trim() : "",
    second: otherAction(page, scene),
    main: {
      key: "their-done",
      label: _("End their turn"),
      commits: true,
      act: ready && !scene.dice.length ? end : undefined,
    },
  };
}

/** How my own placement compares with the advice. @param {TableScene} scene @param {Page["counsel"]} counsel */
function aboutOwn(scene, { own, advice }) {
  const best = advice?.options?.[0];
  if (!best) return _("Thinking…");
  if (own?.as_good) return own.words;
  const { seat } = laidAs(scene, best);
  const instead =
    seat === scene.laid?.seat
      ? _("The advice was “{placing}”.", { placing: best.headline })
      : _("The advice was to attack {name}.", { name: scene.seats[seat].name });
  return [own?.verdict, instead].filter(Boolean).join(" ");
}

/** @param {Page} page @param {TableScene} scene @param {Seat[]} seats @returns {Stage} */
function stage(page, scene, seats) {
  if (scene.waiting === "over") {
    const { record, reviewer, newTable } = page;
    return {
      tray: [headline(scene.prompt), h("p", {}, scene.why)],
      message: lastTurn(page),
      second: { key: "again", label: _("New table"), commits: true, act: () => newTable() },
      main: { key: "review", label: _("Review"), act: record.settled ? () => reviewer.open(record) : undefined },
    };
  }
  if (scene.waiting === "place") {
    const words = scene.laid ? aboutOwn(scene, page.counsel) : page.counsel.words;
    return { message: scene.mover === ME ? words : "", ...placingDice(page.record, page.counsel, seats) };
  }
  if (scene.waiting !== "roll") return question(page.record, seats);
  return scene.mover === ME ? myRoll(page, scene, seats) : theirRoll(page, scene, seats);
}

/** @param {Page} page @returns {Screen} */
export function advisorScreen(page) {
  const { record, counsel } = page;
  const { scene, hidden } = record;
  const meters = counsel.meters(scene);
  // Until the engine has caught up with Hide, the scene's chances may still count my cards.
  const tags = hidden && !scene.hidden && { chance: "" };
  const editable = scene.waiting === "roll" || scene.waiting === "place";
  /** @type {Seat[]} */
  const seats = scene.seats.map(({ name, cards, fallen, gaps }, at) => ({
    name,
    cards: cards.map((each) => ({ ...(hidden ? concealed(each) : each), ...tags, settled: true })),
    fallen,
    gaps,
    moving: at === scene.mover && scene.waiting !== "over",
    extra: at === ME && meter(meters[0]),
    chance: scene.opponents.includes(at) ? meters[scene.opponents.indexOf(at) + 1]?.brief : "",
    tools: [
      at === ME &&
        button("hide", hidden ? _("Show") : _("Hide"), () => record.toggleHidden(), {
          "aria-label": hidden ? _("Show my cards") : _("Hide my cards"),
          "data-commits": hidden,
        }),
      editable && editButton(record, at),
    ],
  }));
  const { tray, second, far: wanted, ...screen } = stage(page, scene, seats);
  const when = [scene.title, scene.mover, scene.waiting, scene.focus, wanted].join();
  const choices = [brought.when === when && brought.seat, scene.focus, wanted, scene.mover, scene.opponents[0]];
  const far = choices.find((seat) => seat && seat < seats.length) || 1;
  const bring = (/** @type {number} */ seat) => {
    brought = { seat, when };
    page.draw();
  };
  const look = { sides: record.saved.house.keypad.sides, values: scene.values };
  // Only the engine can show the table as it was before something that it has accepted.
  const undoable = record.canUndo && (page.ready || record.saved.events.length > record.saved.checked);
  const undo = { key: "undo", label: _("Undo"), act: undoable ? () => record.undo() : undefined };
  const isFresh = !record.canUndo && record.saved.events[0]?.kind !== "position";
  return {
    ...screen,
    gist: screen.gist ?? gistOf(scene),
    stageKey: [scene.title, stageOf(scene), isFresh, screen.stageKey].join(),
    title: `${pgettext("tab", "Odds")} · ${scene.title}`,
    player: `${scene.mover}`,
    field: facingLines(seats, { near: ME, far, bring, tray }, look),
    busy: !record.settled || counsel.isThinking,
    quiet: [isFresh ? { key: "set-up", label: _("Set up"), act: () => askSetup(page.newTable) } : undo, second],
  };
}
