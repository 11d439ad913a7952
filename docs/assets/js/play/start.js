// Before a game: one tap starts one, and the shelf lists the rest.
import { feltPage } from "../board/board.js";
import { closeSheet, openSheet } from "../board/sheet.js";
import { button, h, say } from "../dom.js";
import { list } from "../shelf.js";
import { shelfList } from "../shelf-list.js";
import { rulesInForce } from "../storage.js";

/** @typedef {import("../pages/play.js").Board} Board */
/** @typedef {import("./game.js").Game} Game */

/** @type {HTMLFormElement | undefined} Kept, so that it is as it was left. */
let form;

/** @param {Board} board @param {Game} game */
function optionsForm(board, game) {
  const submit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const chosen = board.setup(new FormData(form));
    const problem = await game.start({ ...chosen, rules: { ...rulesInForce().rules, ...chosen.rules } });
    if (problem) say("sheet-problem", problem);
    else closeSheet();
  };
  const start = h("button.primary", { id: "start", "data-key": "start" }, "Start the game");
  const fields = h("div.fields", {}, board.fields(rulesInForce().rules));
  form ??= /** @type {HTMLFormElement} */ (h("form", { submit, novalidate: true }, fields, h("p.actions", {}, start)));
  return form;
}

/** @param {Board} board @param {Game} game @param {{ title: string, tagline: string }} about @returns {import("../board/board.js").Screen} */
export function startScreen(board, game, { title, tagline }) {
  const { rules, changes } = rulesInForce();
  const unfinished = list(game.id).find(({ finished }) => !finished);
  const levels = board.levels?.map(({ key, label, detail, seats }, at) =>
    button(key, [h("b", {}, label), h("small", {}, detail)], () => game.busy || game.start({ seats, rules }), {
      class: at || unfinished ? null : "filled",
      "data-next": !at && !unfinished,
    }),
  );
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
        shelf && [h("h3", {}, "Your games"), shelf],
      ),
    ),
    message: changes.length ? `House rules: ${changes.join("; ")}.` : "Every move is saved on this device.",
    quiet: [
      levels && { key: "options", label: "More options", act: options },
      Boolean(board.lesson) && { key: "learn", label: "Learn to play", act: () => location.assign(board.lesson ?? "") },
    ],
    main: unfinished && { key: "continue", label: "Continue", act: () => game.resume(unfinished.id) },
  };
}
