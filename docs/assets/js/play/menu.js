// Play's menu, and the two settings in it.

import { logItem } from "../board/log.js";
import { menuItem, openSheet } from "../board/sheet.js";
import { checkbox, h } from "../dom.js";
import { _ } from "../language.js";
import { linkBox, makeLink } from "../links.js";
import { copiesOf } from "../shelf.js";
import { recall, remember } from "../storage.js";
import { FAIR } from "./doorway.js";
import { resignItems } from "./resigning.js";
import { turnLink } from "./sending.js";

/** @import { Game } from "./game.js" */
/** @import { Scene } from "../messages.js" */

export const settings = { coach: recall("coach") !== "false", quick: recall("quick") === "true" };

/** Among friends, an unfinished game's only link is that of its turn. @param {Game} game @param {Scene} scene */
function linkAndWords(game, scene) {
  const { friends, secrets, summary } = scene;
  if (friends && !summary.finished) {
    const own = _("It is your turn, so this link is for you. Open it to carry on in another browser.");
    const theirs = _("This link is for the player whose turn it is.");
    return { link: turnLink(game, scene), words: [friends.addressee === friends.seat ? own : theirs] };
  }
  const words = [
    secrets && _("This game is unfinished. Its link holds the hidden cards, so whoever gets it can see them."),
    !summary.finished && _("To take turns on two phones, start a game with Play a friend."),
  ];
  return { link: makeLink([["game", scene.save]]), words };
}

/** @param {Game} game @param {Scene} scene */
function share(game, scene) {
  const { link, words } = linkAndWords(game, scene);
  const box = linkBox(link);
  openSheet(_("Share this game"), () => [words.map((text) => text && h("p", {}, text)), box]);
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
    reviewed && menuItem("to-review", _("Back to the review"), () => game.resume(reviewed)),
    (scene || game.doorway) && menuItem("games", _("New game, or a saved one"), () => game.close()),
    scene && [
      logItem(),
      menuItem("replay-menu", _("Replay"), () => game.look({ at: 0 })),
      menuItem("share", _("Share"), () => share(game, scene)),
      resignItems(game, scene),
    ],
    scene?.friends?.hints !== false && setting("coach", _("Show hints and odds")),
    setting("quick", _("Play without pauses")),
    scene?.friends?.hints === false && h("p.fine", {}, _("This game was started without hints.")),
    scene?.friends && h("p.fine", {}, FAIR),
    scene &&
      scene.changes.length > 0 &&
      h("p.fine", {}, _("This game’s house rules: {changes}.", { changes: scene.changes.join(". ") })),
  ];
}
