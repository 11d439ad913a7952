// Before a device takes a seat from a friend's link. It shows no hand, since the sender may be the one who opened it.
import { feltPage } from "../board/board.js";
import { h } from "../dom.js";
import { takeIn } from "./arrival.js";

/** @typedef {import("../messages.js").Scene} Scene */
/** @typedef {{ kind: "turn", read: Scene, secret: string | undefined }} Turn */
/** @typedef {{ kind: "invitation", id: string, secret: string }} Invitation To a live game. */
/** @typedef {{ kind: "lobby", id: string, own: import("./game.js").Own }} Lobby */
/** @typedef {Turn | Invitation | Lobby} Doorway */

export const FAIR = "This is fair between friends: the link holds all the cards, so a programmer could peek.";

/** @param {import("./game.js").Game} game @param {Turn} turn @param {import("../dom.js").Child} emblem @returns {Omit<import("../board/board.js").Screen, "title">} */
export function turnDoorway(game, { read, secret }, emblem) {
  const { own_name, seat = 0, seen, hints } = read.friends ?? {};
  const name = own_name || (read.names.length > 2 && `Player ${seat + 1}`);
  const [isNew, isOver] = [!seen && !read.summary.finished, read.summary.finished];
  const heading = isNew ? "You are invited" : isOver ? "The result is in" : "It is your turn";
  const label = isNew ? "Join the game" : isOver ? "See the result" : "Carry on here";
  const page = feltPage(
    heading,
    h("p", {}, read.summary.title),
    h("p", {}, name ? h("b", {}, `This link is for ${name}.`) : "This link is for the player that it was sent to."),
    h("p", {}, "It shows that player’s hand. If you sent it, go back to the browser that you played in."),
    isNew && h("p", {}, hints ? "Hints are on for everyone." : "Hints are off for everyone."),
    isNew && read.changes.length > 0 && h("p", {}, `This game’s house rules: ${read.changes.join(". ")}.`),
  );
  return {
    moment: "doorway",
    field: h("div.start", {}, h("div.emblem", { "aria-hidden": true }, emblem), page),
    message: FAIR,
    main: { key: "join", label, act: () => takeIn(game, read, { seat, secret }) },
  };
}
