// The real table on the felt: what each tap means at each point of a turn. The engine's scene says which point it is.

import { facingLines, killsBar, meter } from "#shared/board/lines.js";
import { committing } from "#shared/board/places.js";
import { BOUNCE_MS } from "#shared/board/taps.js";
import { button, h, upTo } from "#shared/dom.js";
import { die } from "#shared/draw.js";
import { _ } from "#shared/language.js";
import { dicePad, rankPad } from "../board/keypads.js";
import { inHand, placing } from "../board/placing.js";
import { laidAs } from "./advice.js";
import { askGuard, concealed, editLine } from "./editor.js";
import { askSetup } from "./setup.js";
import { otherWays } from "./sheets.js";

/** @import { Screen } from "#shared/board/board.js" */
/** @import { Seat } from "#shared/board/lines.js" */
/** @import { Laid, TableScene } from "../messages.js" */
/**
 * @typedef {object} Page
 * @property {import("./record.js").Record} record
 * @property {import("./advice.js").Counsel} counsel
 * @property {boolean} ready The engine has loaded. Until then only cards and a roll can be entered.
 * @property {{ open: (record: import("./record.js").Record) => unknown }} reviewer
 * @property {(setup?: import("../messages.js").TableSetup) => void} newTable
 * @property {() => void} draw
 */
/** @typedef {Partial<Screen> & { tray: import("#shared/dom.js").Child, second?: Screen["main"] | false, far?: number }} Stage */

const ME = 0;
/** The opponent that the player has brought to the table, and on which turn. */
let brought = { seat: -1, when: "" };

/** The sentences of the last finished turn. @param {Page} page */
function lastTurn({ record: { log } }) {
  return log.flatMap(({ step, text }) => (step === log.at(-1)?.step ? text : [])).join(" ");
}

/** @param {Page} page @param {TableScene} scene */
function rollKeys({ record }, { prompt, dice, due, action, mover }) {
  const [{ sides }, defending] = [record.saved.house.keypad, action === "defend"];
  const soFar = upTo(due - 1, 0).map((at) => h("span", {}, dice[at] && die(dice[at], sides, defending)));
  const add = (/** @type {number} */ face) => dice.length < due && record.add({ kind: "die", face });
  return [h("p.rolling", {}, prompt, soFar), committing(dicePad("roll", sides, add, { defending }), `${mover}`)];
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
  const help = unnamed
    ? _("Tap a card to say what it is. Name your own to follow the whole game and see who is winning.")
    : counsel.words;
  const pass = () => record.add({ kind: "done" });
  return {
    tray: rollKeys(page, scene),
    message: advised || lastTurn(page) || help,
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
  const how = _("Tap each card they hit: once if it held, twice if it fell.");
  const isUntouched = !scene.dice.length && scene.action === "attack";
  const end = () => record.add({ kind: "done" });
  return {
    tray: scene.marked
      ? [h("p.headline", {}, scene.prompt), h("p", {}, _("Mark any other card, then end the turn."))]
      : [
          rollKeys(page, scene),
          h("small.or", {}, isUntouched && _("Or tap cards they hit: once if held, twice if fallen.")),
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

/** @param {string} fraction */
function asNumber(fraction) {
  const [top, bottom = 1] = fraction.split("/").map(Number);
  return top / bottom;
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
function placingDice({ record, counsel }, scene, seats) {
  const [mine, { sides }] = [scene.mover === ME, record.saved.house.keypad];
  const roll = { dice: scene.dice, sides, defending: scene.action === "defend", theirs: !mine };
  const advised = scene.laid ? undefined : counsel.drawn;
  const laid = scene.laid ?? (advised ? laidAs(scene, advised) : inHand(scene.dice, scene.targets[0]));
  const change = (/** @type {Laid} */ next) => record.add({ kind: "lay", ...next });
  const dice = placing(roll, laid, change);
  // A tap on a card sets the advice aside, and starts the player's own placement there.
  const tapping = advised ? placing(roll, inHand(scene.dice, laid.seat), change) : dice;
  for (const at of scene.targets) {
    const cards = seats[at].cards.map((each, place) => {
      const lying = dice.diceOn(at, place);
      return { ...each, dice: lying, chance: lying.length ? (advised?.remove_text?.[place] ?? each.chance) : "" };
    });
    const tap = (/** @type {number} */ place) => tapping.tapCard(at, place);
    Object.assign(seats[at], {
      cards,
      tap,
      repeats: tapping.left > 0 && !roll.defending,
      next: !advised && dice.left > 0,
    });
  }
  const objection = (roll.defending || !dice.left) && scene.objection;
  const complete = advised || (scene.laid && !scene.objection);
  const own = dice.left ? dice.prompt : _("Right? If not, move a die");
  return {
    stageKey: `${Boolean(advised)} ${dice.left > 0}`,
    far: laid.seat,
    gist: advised ? `${advised.headline}. ${dice.whereabouts}` : dice.gist,
    tray: advised
      ? [
          h("p.headline.answer", {}, advised.headline),
          killsBar(advised.kills?.map(asNumber) ?? [], advised.kills_text ?? []),
          h("small", {}, _("Put them elsewhere? Tap the cards.")),
        ]
      : [
          h("p", {}, own),
          dice.tray(),
          roll.defending &&
            !dice.placed &&
            button("no-die", _("Place none"), () => record.add({ kind: "play", ...laid }), {
              class: "aside",
              "data-commits": true,
            }),
        ],
    message: objection || counsel.problem || (advised ? counsel.words : mine ? aboutOwn(scene, counsel) : ""),
    alarm: Boolean(objection || counsel.problem),
    drop: dice.drop,
    second: mine && {
      key: "ways",
      label: _("Other ways"),
      act: counsel.advice ? () => otherWays(record, counsel) : undefined,
    },
    main: {
      key: "play",
      label: mine ? _("I played this") : _("They played this"),
      commits: true,
      act: complete && record.settled ? () => record.add({ kind: "play", ...laid }) : undefined,
    },
  };
}

/** @param {Page} page @param {TableScene} scene @param {Seat[]} seats @returns {Stage} */
function question({ record }, scene, seats) {
  const { ranks, sides } = record.saved.house.keypad;
  if (scene.laid) {
    const dice = placing({ dice: scene.dice, sides, defending: false }, scene.laid, () => {});
    const { seat } = scene.laid;
    seats[seat].cards = seats[seat].cards.map((each, place) => ({
      ...each,
      dice: dice.diceOn(seat, place).map(({ face }) => ({ face })),
    }));
  }
  const answer = (/** @type {string} */ key, /** @type {string} */ label, /** @type {boolean} */ falls) =>
    button(key, label, () => record.add({ kind: "roll-off", falls }), { "data-next": true });
  const keys =
    scene.waiting === "rank"
      ? rankPad("was", ranks, (rank) => record.add({ kind: "rank", rank }), BOUNCE_MS)
      : h("div.either", {}, answer("fell", _("It fell"), true), answer("held", _("It held"), false));
  const message =
    scene.waiting === "rank"
      ? _("Turn the marked card up, and tap its rank.")
      : _("Roll one die each. If the attacker’s is higher, the card falls.");
  return {
    tray: [h("p", {}, scene.prompt), committing(keys)],
    message,
    main: { key: "asking", label: _("Answer above"), plain: true },
  };
}

/** @param {Page} page @param {TableScene} scene @param {Seat[]} seats @returns {Stage} */
function stage(page, scene, seats) {
  if (scene.waiting === "over") {
    const { record, reviewer, newTable } = page;
    return {
      tray: h("p.headline.answer", {}, scene.prompt),
      message: lastTurn(page),
      second: { key: "again", label: _("New table"), commits: true, act: () => newTable() },
      main: { key: "review", label: _("Review"), act: record.settled ? () => reviewer.open(record) : undefined },
    };
  }
  if (scene.waiting === "place") return placingDice(page, scene, seats);
  if (scene.waiting !== "roll") return question(page, scene, seats);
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
  const seats = scene.seats.map(({ name, cards, fallen }, at) => ({
    name,
    cards: cards.map((each) => ({ ...(hidden ? concealed(each) : each), ...tags, settled: true })),
    fallen,
    moving: at === scene.mover && scene.waiting !== "over",
    extra: at === ME && meter(meters[0]),
    chance: scene.opponents.includes(at) ? meters[scene.opponents.indexOf(at) + 1]?.brief : "",
    tools: [
      at === ME &&
        button("hide", hidden ? _("Show") : _("Hide"), () => record.toggleHidden(), {
          "aria-label": hidden ? _("Show my cards") : _("Hide my cards"),
          "data-commits": hidden,
        }),
      editable &&
        button(`edit-${at}`, _("Edit"), () => editLine(record, at, undefined), {
          "aria-label": _("Edit the line: {name}", { name }),
        }),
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
  const asked = scene.seats.flatMap(({ cards }) => cards).findIndex((each) => each.asked);
  return {
    ...screen,
    gist:
      screen.gist ??
      (scene.waiting === "roll" && scene.dice.length
        ? _("The roll so far: {dice}.", { dice: scene.dice.join(", ") })
        : scene.prompt),
    stageKey: [
      scene.title,
      scene.mover,
      scene.waiting,
      scene.dice.length < scene.due,
      asked,
      isFresh,
      screen.stageKey,
    ].join(),
    title: scene.title,
    player: `${scene.mover}`,
    field: facingLines(seats, { near: ME, far, bring, tray }, look),
    busy: !record.settled || counsel.isThinking,
    quiet: [isFresh ? { key: "set-up", label: _("Set up"), act: () => askSetup(page.newTable) } : undo, second],
  };
}
