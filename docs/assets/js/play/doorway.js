// Before a device takes a seat from a friend's link. It shows no hand, since the sender may be the one who opened it.

import { frontPage } from "../board/board.js";
import { byId, h } from "../dom.js";
import { _ } from "../language.js";
import { isolated } from "../writing.js";
import { takeIn } from "./arrival.js";

/** @import { Scene } from "../messages.js" */
/** @typedef {{ kind: "turn", read: Scene, secret: string | undefined }} Turn */
/** @typedef {{ kind: "invitation", id: string, secret: string }} Invitation To a live game. */
/** @typedef {{ kind: "lobby", id: string, own: import("./game.js").Own }} Lobby */
/** @typedef {Turn | Invitation | Lobby} Doorway */

export const FAIR =
  "nothingHidden" in byId("app").dataset
    ? _("Play this way only with people you trust. Someone clever could cheat by changing the link.")
    : _("Play this way only with people you trust. Someone clever could read the hidden cards from the link.");
const WORDS = {
  new: { heading: _("You are invited"), label: _("Join the game") },
  begun: { heading: _("It is your turn"), label: _("Carry on here") },
  over: { heading: _("The result is in"), label: _("See the result") },
};

/** @param {Scene} read */
function stageOf({ summary, friends }) {
  if (summary.finished) return "over";
  return friends?.seen ? "begun" : "new";
}

/** @param {import("./game.js").Game} game @param {Turn} turn @param {import("../dom.js").Child} emblem @returns {Omit<import("../board/board.js").Screen, "title">} */
export function turnDoorway(game, { read, secret }, emblem) {
  const { own_name, seat = 0, hints } = read.friends ?? {};
  const name = own_name || (read.names.length > 2 && _("Player {number}", { number: seat + 1 }));
  const stage = stageOf(read);
  const [{ heading, label }, isNew] = [WORDS[stage], stage === "new"];
  const field = frontPage(
    emblem,
    heading,
    h("p", {}, read.summary.title),
    h(
      "p",
      {},
      name
        ? h("b", {}, _("This link is for {name}.", { name: isolated(name) }))
        : _("This link is for the player that it was sent to."),
    ),
    h(
      "p",
      {},
      _(
        "Go on only if that is you, because it shows that player’s cards. If you sent this link, go back to where you were playing.",
      ),
    ),
    isNew && h("p", {}, hints ? _("Hints are on for everyone.") : _("Hints are off for everyone.")),
    isNew &&
      read.changes.length > 0 &&
      h("p", {}, _("This game’s house rules: {changes}.", { changes: read.changes.join(". ") })),
  );
  return {
    stageKey: "doorway",
    gist: heading,
    field,
    message: FAIR,
    main: { key: "join", label, commits: true, act: () => takeIn(game, read, { seat, secret }) },
  };
}
