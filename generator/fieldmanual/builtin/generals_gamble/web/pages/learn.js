// A first game, on the real table. Its turns were played through the engine beforehand, so it starts at once.

import { feltPage, show } from "#shared/board/board.js";
import { facingLines, numbersOf } from "#shared/board/lines.js";
import { menuItem, setMenu } from "#shared/board/sheet.js";
import { h } from "#shared/dom.js";
import { die } from "#shared/draw.js";
import { _ } from "#shared/language.js";
import { keepState, leaveFor } from "#shared/page-state.js";
import { ruleData } from "#shared/rule-data.js";
import { nameInForce, thisGame } from "#shared/rules-in-force.js";
import { inHand, placing } from "../board/placing.js";

/** @import { Screen } from "#shared/board/board.js" */
/** @import { Laid } from "../messages.js" */

const NAMES = [_("You"), _("The Cadet")];
const rulesName = nameInForce(thisGame());
/** @type {import("../messages.js").Lesson} */
let lesson;
let step = 0;
/** @type {Laid} */
let laid;
let nudge = "";

/** @param {number} at */
function goTo(at) {
  if (!lesson.frames[at]) return location.assign("play.html?start=easy");
  const { dice, wanted } = lesson.frames[at];
  [step, laid, nudge] = [at, inHand(dice, wanted?.seat ?? 0), ""];
  keepState({ lesson: at });
  draw();
}

/** @param {import("../messages.js").LessonFrame} frame @param {Laid} wanted @param {import("#shared/board/lines.js").Seat[]} seats */
function asking({ dice: faces, defending }, wanted, seats) {
  /** A die may go only where the lesson wants it, or back. @param {Laid} tried */
  const change = (tried) => {
    const fits = tried.places.every((place, at) => place < 0 || place === wanted.places[at]);
    nudge = fits ? "" : _("In a real game you may choose any card. This time, tap the marked one.");
    if (fits) laid = tried;
    draw();
  };
  const numbers = numbersOf(seats[wanted.seat]);
  const dice = placing({ dice: faces, sides: lesson.sides, defending, numbers }, laid, change);
  const due = wanted.places.findIndex((place, at) => place !== laid.places[at]);
  const seat = seats[wanted.seat];
  seat.cards = seat.cards.map((card, place) => ({
    ...card,
    dice: dice.diceOn(wanted.seat, place),
    asked: place === wanted.places[due],
  }));
  /** @param {number} place */
  const tap = (place) => due >= 0 && change({ ...laid, places: laid.places.with(due, place) });
  Object.assign(seat, { tap, repeats: due >= 0, next: due >= 0 });
  const prompt = due < 0 ? _("Now tap Confirm") : _("Tap the marked card to put the {die} on it", { die: faces[due] });
  return {
    done: due < 0,
    gist:
      due < 0 ? prompt : _("Put the {die} on card {place}.", { die: faces[due], place: numbers[wanted.places[due]] }),
    drop: dice.drop,
    tray: [h("p", {}, prompt), dice.tray()],
  };
}

function draw() {
  const frame = lesson.frames[step];
  const seats = frame.lines.map((line, at) => ({
    name: NAMES[at],
    cards: line.map((card) => ({ ...card, dice: card.lying?.map((face) => ({ face })) })),
    fallen: frame.fallen[at],
    gaps: frame.gaps[at],
  }));
  const thrown = frame.dice.map((face, at) =>
    h("span", {}, die(face, lesson.sides, at > 0), h("small", {}, NAMES[at])),
  );
  const tale = [h("p.headline", {}, frame.heading), thrown.length > 0 && h("div.dice.thrown", {}, thrown)];
  const { done, gist, drop, tray } = frame.wanted
    ? asking(frame, frame.wanted, seats)
    : { done: true, gist: frame.heading, drop: undefined, tray: tale };
  show({
    stageKey: `${step} ${done}`,
    title: rulesName ? `${frame.title} · ${rulesName}` : frame.title,
    field: facingLines(seats, { near: 0, far: 1, bring: () => {}, tray }, { sides: lesson.sides, values: {} }),
    gist,
    message: nudge || frame.say,
    drop,
    quiet: [{ key: "back", label: _("Back"), act: step ? () => goTo(step - 1) : undefined }],
    main: { key: "go", label: frame.button, act: done ? () => goTo(step + 1) : undefined },
  });
}

setMenu(() => menuItem("skip-lesson", _("Skip to an easy game"), () => leaveFor("play.html?start=easy")));
try {
  lesson = await ruleData(thisGame(), "lesson", () =>
    show({ stageKey: "writing", title: _("Learn to play"), field: feltPage(_("Setting out your rules…")), busy: true }),
  );
  goTo(Math.min(history.state?.lesson ?? 0, lesson.frames.length - 1));
} catch {
  const main = { key: "retry", label: _("Try again"), act: () => location.reload() };
  show({
    stageKey: "failed",
    title: _("Learn to play"),
    field: feltPage(_("The lesson did not load")),
    message: _("Are you offline?"),
    main,
  });
}
