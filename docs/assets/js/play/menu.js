// Play's menu, and the two settings in it.
import { logItem } from "../board/log.js";
import { menuItem, openSheet } from "../board/sheet.js";
import { checkbox, h } from "../dom.js";
import { linkBox, makeLink } from "../links.js";
import { copiesOf } from "../shelf.js";
import { recall, remember } from "../storage.js";
import { FAIR } from "./doorway.js";
import { turnLink } from "./sending.js";

/** @typedef {import("./game.js").Game} Game */

export const settings = { coach: recall("coach") !== "false", quick: recall("quick") === "true" };

/** @param {Game} game @param {import("../messages.js").Scene} scene */
function share(game, scene) {
  const isTurn = scene.friends && !scene.summary.finished;
  const isOwnTurn = scene.friends?.addressee === scene.friends?.seat;
  const words = isTurn
    ? [
        isOwnTurn
          ? "It is your turn, so this link is for you. Open it to carry on in another browser."
          : "This link is for the player whose turn it is.",
      ]
    : [
        scene.secrets && "This game is unfinished. Its link holds the hidden cards, so whoever gets it can see them.",
        !scene.summary.finished && "To take turns on two phones, start a game with Play a friend.",
      ];
  const box = linkBox(isTurn ? turnLink(game, scene) : makeLink([["game", scene.save]]));
  openSheet("Share this game", () => [words.map((text) => text && h("p", {}, text)), box]);
}

/** @param {Game} game @param {() => unknown} settingChanged */
export function menuItems(game, settingChanged) {
  /** @param {keyof typeof settings} name @param {string} label */
  const setting = (name, label) =>
    checkbox(label, settings[name], (checked) => {
      settings[name] = checked;
      remember(name, String(checked));
      settingChanged();
    });
  const { scene, retried } = game;
  /** @type {import("./game.js").Entry[]} */
  const [reviewed] = retried?.from && retried.id === scene?.id ? copiesOf(retried.from) : [];
  return [
    game.doorway && menuItem("games", "New game, or another of yours", () => game.close()),
    scene && [
      reviewed && menuItem("to-review", "Back to the review", () => game.resume(reviewed)),
      menuItem("games", "New game, or another of yours", () => game.close()),
      logItem(),
      menuItem("replay-menu", "Replay", () => game.look({ at: 0 })),
      menuItem("share", "Share", () => share(game, scene)),
    ],
    scene?.friends?.hints !== false && setting("coach", "Coach: hints and odds"),
    setting("quick", "No pauses"),
    scene?.friends?.hints === false && h("p.fine", {}, "This game was started without hints."),
    scene?.friends && h("p.fine", {}, FAIR),
    scene && scene.changes.length > 0 && h("p.fine", {}, `This game’s house rules: ${scene.changes.join(". ")}.`),
  ];
}
