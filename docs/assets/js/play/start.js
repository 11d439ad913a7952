// Before a game: one tap starts one, and the shelf lists the rest.

import { feltPage, frontPage } from "../board/board.js";
import { button, h } from "../dom.js";
import { _, pgettext } from "../language.js";
import { rulesOfGame } from "../picks.js";
import { changesHere, nameInForce, pickedFor, rulesInForce, site, thisGame } from "../rules-in-force.js";
import { hasRoom, list } from "../shelf.js";
import { shelfList, summaryOf } from "../shelf-list.js";
import { askFriends, askSeats, playersOf, putInForce, seatsForm, variants } from "./set-up.js";

/** @import { Board } from "../pages/play.js" */
/** @import { Entry, Game } from "./game.js" */

const NO_ROOM = _("This browser is full, or stores nothing, so a game will not be saved.");

/** The game that a level's or a variant's key starts. @param {Board} board @param {string | null} key */
export function seatingFor(board, key) {
  const variant = variants.find(({ id }) => id === key);
  const level = board.levels?.find((each) => each.key === (variant?.against ?? key));
  const { rules } = rulesInForce();
  const ofVariant = variant && rulesOfGame(site, thisGame(), { variant: variant.id, changes: {} });
  return level && { seats: level.seats, rules: { ...rules, ...ofVariant } };
}

/**
 * @param {Board} board
 * @param {Game} game
 * @param {{ title: string, tagline: string }} about
 * @param {import("./set-up.js").Host} [host] Without it, there are no live games.
 * @returns {import("../board/board.js").Screen}
 */
export function startScreen(board, game, { title, tagline }, host) {
  const [{ rules }, changes] = [rulesInForce(), changesHere(rulesInForce())];
  const unfinished = /** @type {Entry[]} */ (list(game.id)).find(({ finished }) => !finished);
  /** @type {(key: string, label: string, detail: string, first?: boolean) => HTMLElement} */
  const starter = (key, label, detail, first) => {
    const start = () => {
      const seating = !game.busy && seatingFor(board, key);
      if (!seating) return;
      // Here it is the player’s own choice, as it is not in a link.
      if (variants.some(({ id }) => id === key)) putInForce(key);
      game.start(seating);
    };
    return button(key, [h("b", {}, label), h("small", {}, detail)], start, {
      class: first ? "filled" : null,
      "data-next": first,
    });
  };
  const levels = board.levels?.map(({ key, label, detail }, at) => starter(key, label, detail, !at && !unfinished));
  const others = variants.map(({ id, title, tag }) => starter(id, title, tag));
  const name = nameInForce(thisGame()) || (changes.length > 0 && _("House rules"));
  const goBack = () => {
    putInForce();
    game.changed();
  };
  const shelf = shelfList(game.id, {
    resume: (/** @type {Entry} */ entry) => game.resume(entry),
    summarise: game.summarise,
    changed: game.changed,
  });
  const friend =
    playersOf(board).most > 1 &&
    button("friend", [h("b", {}, _("Play a friend")), h("small", {}, _("Each on your own phone"))], () =>
      askFriends(board, game, host),
    );
  const latest = unfinished && summaryOf(unfinished, game);
  const saved = latest ? `${latest.title}. ${latest.detail}.` : _("Every move is saved on this device.");
  const usual = name ? _("Rules for new games: {variant}.", { variant: name }) : saved;
  const slip = levels ? undefined : h("div.slip", {});
  const starters = h("div.levels", {}, levels, friend);
  const ways =
    others.length > 0 && h("div.levels.variants", { role: "group", "aria-label": _("Other ways to play") }, others);
  return {
    stageKey: "start",
    title: pgettext("tab", "Play"),
    // With games to list, the picture gives up its room.
    field: shelf
      ? h("div.start.brief", {}, feltPage(title, slip, starters, h("h3", {}, _("Your games")), shelf, ways))
      : frontPage(board.emblem?.(rules), title, h("p", {}, tagline), slip, starters, ways),
    beforePaint: () => slip?.append(seatsForm(board, game)),
    message: hasRoom() ? usual : NO_ROOM,
    alarm: !hasRoom(),
    quiet: [
      Boolean(pickedFor(thisGame())) && {
        key: "usual-rules",
        label: changesHere(site).length ? _("This site’s rules") : _("Original rules"),
        act: goBack,
        commits: true,
      },
      levels && { key: "options", label: _("Set up"), act: () => askSeats(board, game) },
      Boolean(board.lesson) &&
        !(pickedFor(thisGame()) && unfinished) && {
          key: "learn",
          label: _("Learn to play"),
          act: () => location.assign(board.lesson ?? ""),
        },
    ],
    main: unfinished && { key: "continue", label: _("Continue"), act: () => game.resume(unfinished) },
  };
}
