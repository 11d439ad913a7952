// The screens that every game shares: the replay, and the ending.
import { feltPage } from "../board/board.js";
import { h } from "../dom.js";

/** @typedef {import("../board/board.js").Screen} Screen */
/** @typedef {import("../messages.js").Scene} Scene */
/** @typedef {import("./game.js").Game} Game */

/** @param {Game} game @param {Scene} scene @param {import("../dom.js").Child} field @returns {Partial<Screen>} */
export function replay(game, scene, field) {
  const { step, stops } = scene;
  const go = (/** @type {number | undefined} */ at) =>
    at === undefined ? undefined : () => game.look({ at, since: at - 1 });
  const slider = h("input.slider", {
    type: "range",
    max: stops.length - 1,
    value: stops.findLastIndex((stop) => stop <= step),
    "aria-label": "Place in the replay",
    "data-key": "slider",
    change: (/** @type {Event} */ { target }) => go(stops[Number(/** @type {HTMLInputElement} */ (target).value)])?.(),
  });
  const borrowed = !game.place && !scene.summary.finished;
  const atEnd = step === scene.steps;
  const news = scene.log.filter((line) => line.step === step - 1).map(({ text }) => text);
  const invitation = `From a link: ${scene.summary.title}. Play on, and it is saved beside your own games.`;
  const leave = {
    key: "leave",
    label: scene.summary.finished ? "Go to the end" : "Play on",
    act: () => (borrowed ? game.takeOver() : game.look()),
  };
  const forward = { key: "forward", label: "Next", act: go(stops.find((stop) => stop > step)), repeats: true };
  return {
    title: ["Replay", scene.beats[0]?.title ?? scene.title].filter(Boolean).join(": "),
    field: [h("div.replayed", {}, field), slider],
    message: borrowed && atEnd ? invitation : news.join(" ") || `${scene.summary.title}, from the start.`,
    quiet: [
      atEnd ? { key: "restart", label: "From the start", act: go(0) } : leave,
      { key: "back", label: "Back", act: go(stops.findLast((stop) => stop < step)), repeats: true },
    ],
    main: atEnd ? leave : forward,
  };
}

/**
 * @param {Game} game
 * @param {Scene} scene
 * @param {import("../dom.js").Child} finale The table as it ended.
 * @param {import("../messages.js").Review | null} review
 * @returns {Partial<Screen>}
 */
export function ending(game, scene, finale, review) {
  /** @param {string} heading @param {string[]} items @param {string} [small] */
  const slip = (heading, items, small) =>
    h(
      "section.slip",
      {},
      h("h3", {}, heading),
      items.map((item) => h("p", {}, item)),
      small && h("p.fine", {}, small),
    );
  const slips = review && [
    review.mistakes.length
      ? slip("What cost the most", review.mistakes, "A point is 1% of a win.")
      : slip("What cost the most", ["No choice cost enough to mention."]),
    slip("How the luck fell", review.luck),
  ];
  return {
    field: h("div", { id: "ending" }, feltPage(scene.ending, finale, slips)),
    message: game.place ? "A rematch keeps the seats, the names and the rules." : "This game came from a link.",
    quiet: [
      { key: "replay", label: "Replay", act: () => game.look({ at: 0 }) },
      game.place && { key: "new-game", label: "New game", act: () => game.close() },
    ],
    main: game.place
      ? { key: "again", label: "Rematch", act: () => game.start(scene.seating) }
      : { key: "again", label: "Play a game", act: () => game.close() },
  };
}
