// A link to a game has been opened. If this device has the game, the two copies meet.
import { _ } from "../language.js";
import { copiesOf, FORKED, NOT_STORED } from "../shelf.js";
import { ownIn } from "./game.js";

/** @import { Game, Own } from "./game.js" */
/** @import { Scene } from "../messages.js" */

/** Undefined if this device has no part in the game. @param {Scene} read @returns {Own | undefined} */
export function partIn({ id, friends }) {
  /** @type {import("./game.js").Entry | undefined} */
  const held = copiesOf(id)[0];
  const { lobby, ...own } = ownIn(held);
  if (!friends) return held && own;
  const seat = own.seat ?? friends.tickets.indexOf(lobby?.ticket ?? "");
  return seat < 0 ? undefined : { ...own, seat };
}

/** @param {import("../merge.js").Verdict} verdict @param {Scene} scene */
function newsOf(verdict, { friends, summary }) {
  const isOwnLink = verdict === "same" && friends?.moved_last && friends.addressee !== friends.seat;
  if (isOwnLink && !summary.finished)
    return _("That is your own link, so nothing is new. Open the one that comes back.");
  return verdict === "shorter" ? _("This device is further on than that link. Here is where the game stands now.") : "";
}

/** Stores what a link holds, and shows what has happened. @param {Game} game @param {Scene} read @param {Own} own */
export async function takeIn(game, read, own) {
  const scene = own.seat === read.friends?.seat ? read : await game.read({ lines: read.lines, seat: own.seat });
  if (!scene) return;
  const { entry, verdict, stored } = game.store(scene, own);
  await game.resume(entry, { since: verdict === "shorter" ? undefined : scene.friends?.seen });
  if (game.scene?.id !== scene.id) return;
  if (!stored) game.complain(NOT_STORED);
  else if (verdict === "forked") game.complain(FORKED);
  else game.say(newsOf(verdict, scene));
}

/** @param {Game} game @param {URLSearchParams} fields A `turn` is for a player, and a `game` for anyone. */
export async function openLink(game, fields) {
  const [save, secret] = [fields.get("turn") ?? fields.get("game") ?? "", fields.get("key") ?? undefined];
  game.leave();
  const read = await game.read({ save });
  if (!read) return;
  const own = partIn(read);
  if (own) return takeIn(game, read, { ...own, secret: own.secret ?? secret });
  const isToPlay = read.friends && (fields.has("turn") || !read.summary.finished);
  return isToPlay ? game.waitAt({ kind: "turn", read, secret }) : game.visit(read);
}
