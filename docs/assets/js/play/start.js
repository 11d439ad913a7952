// Before a game: one tap starts one, and the shelf lists the rest.
import { feltPage } from "../board/board.js";
import { closeSheet, openSheet } from "../board/sheet.js";
import { button, byId, choice, h, say } from "../dom.js";
import { showPick } from "../pick.js";
import { changesHere, choose, nameInForce, pickedFor, rulesInForce, site, thisGame } from "../rules-in-force.js";
import { list } from "../shelf.js";
import { shelfList } from "../shelf-list.js";

/** @typedef {import("../pages/play.js").Board} Board */
/** @typedef {import("./game.js").Game} Game */

/** @type {HTMLFormElement | undefined} Kept, so that it is as it was left. */
let form;

/** So that the rules page and the odds follow the game. @param {string} [variant] Without it, the edition's. */
function putInForce(variant) {
  choose(thisGame(), variant ? { variant, changes: {} } : undefined);
  showPick();
  form = undefined;
}

/** @param {Board} board @param {Game} game */
function optionsForm(board, game) {
  const submit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const chosen = board.setup(new FormData(form));
    const variant = variants.find(({ id }) => id === new FormData(form).get("variant"));
    const problem = await game.start({
      ...chosen,
      rules: variant?.rules ?? { ...rulesInForce().rules, ...chosen.rules },
    });
    if (problem) return say("sheet-problem", problem);
    if (variant) putInForce(variant.id);
    closeSheet();
  };
  const start = h("button.primary", { id: "start", "data-key": "start" }, "Start the game");
  /** @type {[string, string][]} */
  const ways = variants.map(({ id, title }) => [id, `${title}, with its own deal`]);
  const way =
    ways.length > 0 && choice("Rules", "variant", [["", nameInForce(thisGame()) || "The usual"], ...ways], "");
  const fields = h("div.fields", {}, board.fields(rulesInForce().rules), way);
  form ??= /** @type {HTMLFormElement} */ (h("form", { submit, novalidate: true }, fields, h("p.actions", {}, start)));
  return form;
}

/** @type {{ id: string, title: string, tag: string, against: string, rules: import("../messages.js").Rules }[]} */
const variants = JSON.parse(byId("app").dataset.variants ?? "[]");

/** The game that a level's or a variant's key starts. A variant becomes the rules in force. @param {Board} board @param {string | null} key */
export function seatingFor(board, key) {
  const variant = variants.find(({ id }) => id === key);
  const level = board.levels?.find((each) => each.key === (variant?.against ?? key));
  if (variant) putInForce(variant.id);
  return level && { seats: level.seats, rules: rulesInForce().rules };
}

/** @param {Board} board @param {Game} game @param {{ title: string, tagline: string }} about @returns {import("../board/board.js").Screen} */
export function startScreen(board, game, { title, tagline }) {
  const [{ rules }, changes] = [rulesInForce(), changesHere(rulesInForce())];
  const unfinished = list(game.id).find(({ finished }) => !finished);
  /** @type {(key: string, label: string, detail: string, first?: boolean) => HTMLElement} */
  const starter = (key, label, detail, first) => {
    const start = () => {
      const seating = !game.busy && seatingFor(board, key);
      if (seating) game.start(seating);
    };
    return button(key, [h("b", {}, label), h("small", {}, detail)], start, {
      class: first ? "filled" : null,
      "data-next": first,
    });
  };
  const levels = board.levels?.map(({ key, label, detail }, at) => starter(key, label, detail, !at && !unfinished));
  const others = variants.map(({ id, title, tag }) => starter(id, title, tag));
  const name = nameInForce(thisGame()) || (changes.length > 0 && "House rules");
  const goBack = () => {
    putInForce();
    game.changed();
  };
  const shelf = shelfList(game.id, { resume: (id) => game.resume(id), changed: game.changed });
  const options = () => openSheet("Set up a game", () => optionsForm(board, game));
  return {
    moment: "start",
    title: "Play",
    field: h(
      "div.start",
      {},
      h("div.emblem", { "aria-hidden": true }, board.emblem?.(rules)),
      feltPage(
        title,
        h("p", {}, tagline),
        levels ? h("div.levels", {}, levels) : h("div.slip", {}, optionsForm(board, game)),
        others.length > 0 && h("div.levels.variants", { role: "group", "aria-label": "Other ways to play" }, others),
        shelf && [h("h3", {}, "Your games"), shelf],
      ),
    ),
    message: name ? `Rules for new games: ${name}.` : "Every move is saved on this device.",
    quiet: [
      Boolean(pickedFor(thisGame())) && {
        key: "usual-rules",
        label: changesHere(site).length ? "This site’s rules" : "Original rules",
        act: goBack,
      },
      levels && { key: "options", label: "More options", act: options },
      Boolean(board.lesson) &&
        !(pickedFor(thisGame()) && unfinished) && {
          key: "learn",
          label: "Learn to play",
          act: () => location.assign(board.lesson ?? ""),
        },
    ],
    main: unfinished && { key: "continue", label: "Continue", act: () => game.resume(unfinished.id) },
  };
}
