// Plays any game on the shared table, through its own board or else the general one.

import { onBack, show } from "../board/board.js";
import { LOADING, withLoading } from "../board/loading.js";
import { showLog } from "../board/log.js";
import { closeSheet, refreshSheet, setMenu } from "../board/sheet.js";
import { byId, reason } from "../dom.js";
import { ask, askAside, watchEngine } from "../engine.js";
import { _ } from "../language.js";
import { readLink, watchLinks } from "../links.js";
import { closeOnBack, keepState } from "../page-state.js";
import { pickOf } from "../picks.js";
import { openLink } from "../play/arrival.js";
import { turnDoorway } from "../play/doorway.js";
import { endingAmongFriends, waitingDock, waitingNotice } from "../play/friends.js";
import { Game } from "../play/game.js";
import { menuItems, settings } from "../play/menu.js";
import { readOut } from "../play/news.js";
import { ending, replay } from "../play/screens.js";
import { playersOf } from "../play/set-up.js";
import { seatingFor, startScreen } from "../play/start.js";
import { nameOf, noteRulesAtTheTable, rulesInForce, site } from "../rules-in-force.js";
import { toResume, wasLeading, watch } from "../shelf.js";
import { adoptEarlierGames } from "../shelf-earlier.js";
import { recall, remember } from "../storage.js";

/** @import { Screen } from "../board/board.js" */
/** @import { Child } from "../dom.js" */
/** @import { Beat, Move, Rules, Scene } from "../messages.js" */
/**
 * @template [Shown=any] A board that gives no type for its scene gets the raw JSON.
 * @typedef {object} Table What a board may do.
 * @property {Shown} scene
 * @property {Beat | undefined} beat A result to show, in place of the scene's board.
 * @property {Beat | undefined} result The last, to leave on the table while a friend plays.
 * @property {string} notice Words that the felt must show large, such as whom to pass the device to.
 * @property {boolean} coach
 * @property {boolean} newcomer Has not yet finished a game here, and has not turned the coach off.
 * @property {boolean} hasMeter
 * @property {import("../messages.js").Outlook | null} outlook
 * @property {(move: Move) => void} move
 * @property {(span: string) => void} playOn
 * @property {(move: Move) => Promise<import("../messages.js").Preview>} preview
 * @property {(show: (move: Move) => void) => import("../board/board.js").Action | false} hintAction For the dock; its move goes to `show`.
 * @property {() => void} dropHint
 * @property {(text: string) => void} complain
 * @property {() => void} draw
 */
/**
 * @typedef {object} Board What a game's web/board.js exports.
 * @property {(rules: Rules) => Child} fields Who is playing.
 * @property {(rules: Rules) => Child} [moreFields] What few change, folded away.
 * @property {{ fewest: number, most: number }} [players]
 * @property {(form: FormData) => Omit<import("../messages.js").Seating, "rules"> & { rules?: Rules }} setup
 * @property {(table: Table<Scene>) => Partial<Screen>} present
 * @property {(scene: Scene, played?: Move) => void} [reset] Is called when the position changes; in a Retry, with the first try.
 * @property {{ key: string, label: string, detail: string, seats: string[] }[]} [levels]
 * @property {(review: import("../messages.js").Review, scene: Scene) => void} [reviewed] Is called after a player's own game.
 * @property {string} [lesson] The address of a first game.
 * @property {(rules: Rules) => Child} [emblem]
 * @property {(table: Table<Scene>) => Child} [finale]
 * @property {(beat: Beat, left: number, scene: Scene) => number} [pace] Milliseconds to watch it for.
 * @property {(words: string) => number} [pause] Milliseconds to read these words for, if more than usual.
 */

const { game: id = "", board: boardName, title = document.title, tagline = "", relay } = byId("app").dataset;
/** A longer game's review would hold up the next tap. */
const QUICKLY_REVIEWED = 70;

/** @param {string} path */
function load(path) {
  const script = import.meta.resolve(path);
  return import(script).catch((error) => {
    dispatchEvent(new CustomEvent("script-lost", { detail: script }));
    throw error;
  });
}

/** @type {Promise<typeof import("../live/live.js")> | null} A browser gives WebCrypto only to a secure page. */
const liveScript = relay && crypto.subtle ? load("../live/live.js") : null;
/** @type {Board} */
const board = await load(`../${boardName}.js`);
const FINISHED = `game:${id}:finished`;
const timing = {
  pace: board.pace ?? (() => 0),
  pause: (/** @type {Scene} */ scene) => board.pause?.(latest(scene)) ?? 0,
  quick: () => settings.quick,
};
const game = new Game(id, ask, draw, timing, ({ seating }) => nameOf(id, pickOf(site, id, seating.rules)));
const live = liveScript ? new (await liveScript).Live(relay ?? "", game, playersOf(board)) : undefined;

/** What goes with one position, and is dropped with it. */
const blank = (position = "") => ({
  position,
  /** Null while it is being worked out. */
  hint: /** @type {string | null} */ (""),
  review: /** @type {import("../messages.js").Review | null | undefined} */ (null),
});
let extras = blank();
/** @type {import("../messages.js").Outlook | null} The latest; it stays up while a computer plays. */
let outlook = null;

/** Among friends, hints are for everyone or nobody. @param {Scene} scene */
const isCoached = (scene) => settings.coach && scene.friends?.hints !== false;
/** One person uses this device, so a meter can be theirs. @param {Scene} scene */
const isAlone = (scene) =>
  Boolean(scene.friends) || scene.seating.seats.filter((seat) => seat === "human").length === 1;
/** @param {Scene} scene */
const isReviewed = (scene) => settings.coach || Boolean(scene.friends);

/** @param {Scene} scene */
function askReview({ steps, lines, friends }) {
  if (steps <= QUICKLY_REVIEWED) return ask("review", {});
  askAside("open", { game: id, lines, seat: friends?.seat, guest: !game.own }).catch(() => {});
  return askAside("review", {});
}

/** @param {Scene} scene */
async function review(scene) {
  const own = Boolean(game.own);
  const found = await askReview(scene).catch(() => undefined);
  if (own && found) board.reviewed?.(found, scene);
  return found;
}

/** @param {Scene} scene */
async function arrive(scene) {
  const position = [scene.id, game.own !== null, scene.step, scene.viewer, scene.waiting].join();
  if (position === extras.position) return;
  const mine = blank(position);
  extras = mine;
  board.reset?.(scene, game.retrying?.played);
  const alone = isAlone(scene);
  if (!alone || !scene.log.at(-1)?.turn || scene.waiting === "replay") outlook = null;
  if (scene.waiting === "over" && game.own) remember(FINISHED, "yes");
  if (scene.waiting === "over" && isReviewed(scene)) mine.review = await review(scene);
  else if (scene.waiting === "move" && alone && isCoached(scene)) outlook = await ask("outlook", {}).catch(() => null);
  else return;
  if (extras === mine && !game.beats.length && (scene.waiting === "over" || outlook)) draw();
}

/** @param {(move: Move) => void} showMove */
async function giveHint(showMove) {
  const mine = extras;
  mine.hint = null;
  game.notice = { text: "", alarm: false };
  draw();
  const found = await ask("hint", {}).catch((error) => ({ text: reason(error), move: null }));
  if (extras !== mine) return;
  if (found.move) showMove(found.move);
  mine.hint = found.text;
  draw();
}

/** @param {Scene} scene */
function noticeOn(scene) {
  if (scene.waiting === "friend") return waitingNotice(game, scene, live?.room?.status);
  return scene.waiting === "cover" ? _("Pass the device to {name}", { name: scene.names[scene.seat ?? 0] }) : "";
}

/** @param {Scene} scene @returns {Table<Scene>} */
function tableFor(scene) {
  const beat = scene.waiting === "replay" ? scene.beats[0] : game.beats[0];
  const coach = isCoached(scene);
  return {
    scene,
    beat,
    result: beat ? undefined : (scene.friends?.result ?? undefined),
    notice: beat ? "" : noticeOn(scene),
    coach,
    newcomer: settings.coach && !recall(FINISHED),
    hasMeter: coach && isAlone(scene),
    outlook: coach ? outlook : null,
    move: (move) => game.move(move),
    playOn: (span) => game.playOn(span),
    preview(move) {
      // Whatever was being advised has been changed.
      extras.hint = "";
      return ask("preview", { move });
    },
    hintAction: (showMove) => coach && { key: "hint", label: _("Hint"), act: () => giveHint(showMove) },
    dropHint() {
      extras.hint &&= "";
    },
    complain: (text) => game.complain(text),
    draw,
  };
}

/** The sentences of the last thing to have happened. @param {Scene} scene */
function latest({ log }) {
  const last = log.at(-1);
  return log.flatMap((line) => (line.step === last?.step ? line.text : [])).join(" ");
}

/** @param {Scene} scene @returns {Partial<Screen>} */
function stage(scene) {
  const table = tableFor(scene);
  if (scene.waiting === "over" && !table.beat) {
    const usual = ending(game, scene, board.finale?.(table), isReviewed(scene) ? extras.review : undefined);
    return scene.friends ? endingAmongFriends(game, scene, live, usual) : usual;
  }
  const drawn = board.present(table);
  const { field } = drawn;
  if (scene.waiting === "replay") return replay(game, scene, field);
  /** @type {Partial<Screen>} */
  const skipping = { main: { key: "skip", label: _("Skip"), act: () => game.skip(), plain: true }, mainAt: "left" };
  if (table.beat) {
    return {
      stageKey: `beat ${game.beats.length}`,
      title: table.beat.title,
      field,
      message: table.beat.text,
      repeatsLog: true,
      gist: scene.beats.length > 2 ? _("The cards are showing what happened. Skip jumps to the end.") : "",
      ...skipping,
      busy: true,
    };
  }
  const name = scene.names[scene.seat ?? -1];
  const news = { message: latest(scene), repeatsLog: true };
  if (scene.waiting === "cover") {
    const act = () => game.look({ holder: scene.seat });
    const main = { key: "uncover", label: _("I am {name}", { name }), act, commits: true };
    return { field, ...news, gist: table.notice, main, mainAt: "above" };
  }
  if (scene.waiting === "friend") {
    return { field, gist: table.notice, ...waitingDock(game, scene, live?.room?.status, news.message) };
  }
  if (scene.waiting === "auto" && scene.friends) return { field, ...news, ...skipping, busy: true };
  if (scene.waiting === "auto") {
    const main = game.watching
      ? { key: "here", label: _("Carry on here"), act: () => game.look() }
      : { key: "wait", label: name ? _("{name} to play", { name }) : _("Rolling"), plain: true };
    return { field, ...news, main, busy: !game.watching };
  }
  // House rules are said once, before the first turn.
  const house = !scene.log.at(-1)?.turn && scene.changes.length > 0 && `${scene.changes.join(". ")}.`;
  const own = extras.hint || house;
  const usual = { gist: scene.waiting === "move" ? _("It is your move.") : "", ...drawn };
  if (extras.hint === null) return { ...usual, message: _("Thinking…"), repeatsLog: false, busy: true };
  if (own) return { ...usual, message: own, repeatsLog: false };
  return drawn.message ? usual : { ...usual, ...news };
}

/** @returns {Screen} */
function screen() {
  const { scene, doorway } = game;
  const emblem = () => board.emblem?.(rulesInForce().rules);
  if (!scene && game.busy) return { stageKey: "opening", title, field: null, busy: true };
  if (doorway?.kind === "turn") return { title, ...turnDoorway(game, doorway, emblem()) };
  if (doorway && live) return { title, ...live.screen(doorway, emblem) };
  if (!scene) return startScreen(board, game, { title, tagline }, live?.host);
  arrive(scene);
  const staged = stage(scene);
  const stageKey = `${extras.position} ${staged.stageKey ?? ""}`;
  return {
    title: scene.title || title,
    field: null,
    ...staged,
    stageKey,
    player: `${scene.id} ${scene.seat}`,
    busy: game.busy || staged.busy,
  };
}

function draw() {
  live?.follow();
  const { scene, notice, beats, doorway } = game;
  const warning = notice.text ? { message: notice.text, alarm: notice.alarm, repeatsLog: false } : {};
  readOut(scene);
  show(withLoading({ ...screen(), ...warning }, game.busy ? LOADING : ""));
  // The log must not give away what the cards are about to show.
  if (!beats.length) showLog(scene?.log ?? null, scene?.log_omitted, scene?.seating.rules);
  if (!scene) closeOnBack(null);
  onBack(scene || doorway ? () => game.close() : null);
  noteRulesAtTheTable(scene && scene.waiting !== "over" ? scene.seating.rules : null);
  refreshSheet();
}

setMenu(() =>
  menuItems(game, () => {
    if (game.scene?.waiting === "over") extras = blank();
    draw();
  }),
);

/** The lesson hands over with ?start=easy, and the rules page with a variant. @returns {boolean} Whether that began a game. */
function startAsAsked() {
  const address = new URL(location.href);
  const seating = seatingFor(board, address.searchParams.get("start"));
  address.searchParams.delete("start");
  if (!seating) return false;
  keepState(null, address);
  game.start(seating);
  return true;
}

/** @param {URLSearchParams} fields */
function follow(fields) {
  if (fields.has("turn") || fields.has("game")) return openLink(game, fields);
  if (!fields.has("live")) throw new Error(_("It holds no game."));
  if (!live) throw new Error(_("It is for a live game, which needs a site with a relay, opened over HTTPS."));
  return live.openInvitation(fields);
}

function begin() {
  closeSheet();
  if (startAsAsked()) return;
  try {
    const fields = readLink();
    if (fields) return void follow(fields);
    /** @type {import("../play/game.js").Entry | undefined} */
    const own = toResume(id);
    if (own) game.resume(own, { watching: !wasLeading() });
    else game.close();
  } catch (error) {
    game.leave();
    game.complain(_("This link cannot be opened. {why}", { why: reason(error) }));
  }
}

adoptEarlierGames(id);
watchEngine(({ failure }) => {
  if (failure) closeSheet();
  draw();
});
watch(() => {
  game.checkShelf();
  if (!game.scene) draw();
});
addEventListener("pagehide", () => game.cover());
document.addEventListener("visibilitychange", () => document.hidden && game.cover());
watchLinks(begin);
begin();
