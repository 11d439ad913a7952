// The table while a friend has the move, and the way to get a turn or a result to them.
import { sending, turnLink } from "./sending.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("../messages.js").Scene} Scene */
/** @typedef {import("../messages.js").Friends} Friends */
/** @typedef {import("../live/relay.js").Status | undefined} Status Undefined in a game by link. */

const TROUBLE = {
  busy: "The relay has had too many messages. It will catch up, or you can go on by link.",
  down: "The relay is not answering. Go on by link until it is back.",
};

/** @param {Status} status */
export const troubleWith = (status) => (status === "busy" || status === "down" ? TROUBLE[status] : "");

/** Whether the others are waiting for a link from this device. @param {Game} game @param {Scene} scene @param {Status} status */
export function owesLink({ own }, { friends, lines, waiting }, status) {
  const isByLink = !status || Boolean(troubleWith(status));
  const isUnplayed = waiting === "friend" && !friends?.seen && !status;
  return isByLink && Boolean(friends?.moved_last || isUnplayed) && own?.sent !== lines.length;
}

/** @param {Game} game @param {Scene} scene @param {string} label */
export function linkActions(game, scene, label) {
  return sending(turnLink(game, scene), label, (words) => {
    if (game.scene?.id !== scene.id || game.scene.steps !== scene.steps) return;
    game.noteSent();
    game.say(words);
  });
}

/** Words for the felt. @param {Game} game @param {Scene} scene @param {Status} status */
export function waitingNotice(game, scene, status) {
  if (!owesLink(game, scene, status)) return scene.summary.detail;
  return scene.friends?.moved_last ? "Now send your turn" : "Now send the invitation";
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
  if (status && !trouble) {
    const { send } = linkActions(game, scene, "Send a link");
    const message = status === "live" ? latest : "Calling the relay…";
    return { moment: "live", message, quiet: [send], main: { key: "wait", label: "Waiting", plain: true } };
  }
  const owed = owesLink(game, scene, status);
  const first = scene.friends?.moved_last ? "Send your turn" : "Send the invitation";
  const again = game.own?.sent === scene.lines.length ? "Send it again" : "Send a link";
  const { send, copy } = linkActions(game, scene, owed ? first : again);
  const to = scene.names.length > 2 && scene.friends?.people[scene.friends.addressee];
  const usual = to && owed ? `This link is for ${to}.` : "Open the reply, and the game carries on here.";
  return { moment: "link", message: trouble || usual, quiet: [copy], main: { ...send, plain: !owed } };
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
  const { send, copy } = linkActions(game, scene, "Send the result");
  if (owesLink(game, scene, status)) {
    const message = troubleWith(status) || "Send the result, and your friend gets a review too.";
    return { ...usual, moment: "result", message, quiet: [copy], main: send };
  }
  const act = () => {
    live?.noteRematch();
    game.rematch(scene);
  };
  const message = live?.room?.rematch ? "A rematch has begun. Tap Rematch to join it." : usual.message;
  const again = scene.friends?.moved_last && { ...send, label: "Send a link" };
  const [first, second] = usual.quiet ?? [];
  return { ...usual, message, quiet: [again || first, second], main: { key: "again", label: "Rematch", act } };
}
