// The table while a friend has the move, and the way to get a turn or a result to them.
import { _ } from "../language.js";
import { isUnsent } from "./game.js";
import { sending, turnLink } from "./sending.js";

/** @import { Game } from "./game.js" */
/** @import { Scene } from "../messages.js" */
/** @typedef {import("../live/relay.js").Status | undefined} Status Undefined in a game by link. */

const TROUBLE = {
  busy: _("The server that carries the moves is busy. It will catch up, or you can go on by link."),
  down: _("The server that carries the moves is not answering. Until it is back, turns can go by link."),
  refused: _("The server that carries the moves will not take this game. Go on by link, and tell the site’s owner."),
};

/** @param {Status} status */
const troubleWith = (status) => (!status || status === "calling" || status === "live" ? "" : TROUBLE[status]);

/** Whether the others are waiting for a link from this device. @param {Game} game @param {Scene} scene @param {Status} status */
function owesLink({ own }, scene, status) {
  return (!status || Boolean(troubleWith(status))) && isUnsent(scene, own);
}

/** With three or more, a link could be taken up by the wrong one. @param {Scene} scene */
function whomFor({ friends, summary }) {
  if (!friends || friends.people.length < 3 || summary.finished) return undefined;
  return _("This link is for {name}.", { name: friends.people[friends.addressee] });
}

/** @param {Game} game @param {Scene} scene @param {string} label */
function linkActions(game, scene, label) {
  const sent = (/** @type {string} */ words) => {
    if (game.scene?.id !== scene.id || game.scene.steps !== scene.steps) return;
    game.noteSent();
    game.say(words);
  };
  return sending(turnLink(game, scene), label, sent, whomFor(scene));
}

/** Words for the felt. @param {Game} game @param {Scene} scene @param {Status} status */
export function waitingNotice(game, scene, status) {
  if (!owesLink(game, scene, status)) return scene.summary.detail;
  return scene.friends?.moved_last ? _("Now send your turn") : _("Now send the invitation");
}

/**
 * @param {Game} game
 * @param {Scene} scene
 * @param {Status} status
 * @param {string} latest What has just happened.
 * @returns {Partial<import("../board/board.js").Screen>}
 */
export function waitingDock(game, scene, status, latest) {
  const trouble = troubleWith(status);
  // A result on the felt has said it already.
  const news = scene.friends?.result ? "" : latest;
  if (status && !trouble) {
    const { send } = linkActions(game, scene, _("Send link"));
    const usual = news || _("Moves arrive by themselves. If a friend has lost the game, send them a link.");
    const message = status === "live" ? usual : _("Connecting…");
    const repeatsLog = status === "live" && Boolean(news);
    return {
      stageKey: "live",
      message,
      repeatsLog,
      quiet: [send],
      main: { key: "wait", label: _("Waiting"), plain: true },
    };
  }
  if (!owesLink(game, scene, status)) {
    const { send, copy } = linkActions(game, scene, status ? _("Send link") : _("Send it again"));
    const message = trouble || _("When the reply comes, open it, and the game carries on here.");
    return { stageKey: "sent", message, quiet: [copy], main: { ...send, plain: true } };
  }
  const { send, copy } = linkActions(
    game,
    scene,
    scene.friends?.moved_last ? _("Send your turn") : _("Send the invitation"),
  );
  const advice = [trouble, whomFor(scene)].filter(Boolean).join(" ");
  const message = advice || news || _("The game carries on here when you open the reply.");
  return { stageKey: "link", message, repeatsLog: !advice && Boolean(news), quiet: [copy], main: send };
}

/**
 * The result comes before the rematch: whoever ended the game is the only one who knows.
 * @param {Game} game
 * @param {Scene} scene
 * @param {import("../live/live.js").Live | undefined} live
 * @param {Partial<import("../board/board.js").Screen>} usual
 * @returns {Partial<import("../board/board.js").Screen>}
 */
export function endingAmongFriends(game, scene, live, usual) {
  const status = live?.room?.status;
  const { send, copy } = linkActions(game, scene, _("Send the result"));
  if (owesLink(game, scene, status)) {
    const message = troubleWith(status) || _("Send the result, so that everyone sees how it ended.");
    return { ...usual, stageKey: "result", message, quiet: [copy], main: send };
  }
  const act = () => {
    live?.noteRematch();
    game.rematch(scene);
  };
  const message = live?.room?.rematch ? _("A rematch has begun. Tap Rematch to join it.") : usual.message;
  const again = scene.friends?.moved_last && { ...send, label: _("Send link") };
  const [first, second] = usual.quiet ?? [];
  return {
    ...usual,
    message,
    quiet: [again || first, second],
    main: { key: "again", label: _("Rematch"), act, commits: true },
  };
}
