// The screens that every game shares: the replay, and the ending.

import { feltPage } from "../board/board.js";
import { h } from "../dom.js";
import { _ } from "../language.js";
import { drawReview } from "./review.js";

/** @import { Screen } from "../board/board.js" */
/** @import { Scene } from "../messages.js" */
/** @import { Game } from "./game.js" */

/** @param {Game} game @param {Scene} scene @param {import("../dom.js").Child} field @returns {Partial<Screen>} */
export function replay(game, scene, field) {
  const { step, stops } = scene;
  const go = (/** @type {number | undefined} */ at) =>
    at === undefined ? undefined : () => game.look({ at, since: at - 1 });
  const slider = h("input.slider", {
    type: "range",
    max: stops.length - 1,
    value: stops.findLastIndex((stop) => stop <= step),
    "aria-label": _("Place in the replay"),
    "data-key": "slider",
    change: (/** @type {Event} */ { target }) => go(stops[Number(/** @type {HTMLInputElement} */ (target).value)])?.(),
  });
  const borrowed = !game.own && !scene.summary.finished;
  const atEnd = step === scene.steps;
  const news = scene.log.filter((line) => line.step === step - 1).map(({ text }) => text);
  const invitation = _("From a link: {title}. Play on, and it is saved beside your own games.", {
    title: scene.summary.title,
  });
  const leave = {
    key: "leave",
    label: scene.summary.finished ? _("Go to the end") : _("Play on"),
    act: () => (borrowed ? game.takeOver(scene) : game.look()),
    commits: borrowed,
  };
  const forward = { key: "forward", label: _("Next"), act: go(stops.find((stop) => stop > step)), repeats: true };
  const moment = scene.beats[0]?.title ?? scene.title;
  return {
    title: moment ? _("Replay: {moment}", { moment }) : _("Replay"),
    field: [h("div.replayed", {}, field), slider],
    message:
      borrowed && atEnd ? invitation : news.join(" ") || _("{title}, from the start.", { title: scene.summary.title }),
    quiet: [
      atEnd ? { key: "restart", label: _("From the start"), act: go(0) } : leave,
      { key: "back", label: _("Back"), act: go(stops.findLast((stop) => stop < step)), repeats: true },
    ],
    main: atEnd ? leave : forward,
  };
}

/**
 * @param {Game} game
 * @param {Scene} scene
 * @param {import("../dom.js").Child} finale The table as it ended.
 * @param {import("../messages.js").Review | null | undefined} review Null while it is being worked out.
 * @returns {Partial<Screen>}
 */
export function ending(game, scene, finale, review) {
  const retry = (/** @type {import("../messages.js").Slip} */ slip) => game.retry(slip);
  const look = { sides: 0, values: {}, ...scene.board };
  const worst = review?.slips?.[0];

  const about = game.own ? _("A rematch keeps the players and the rules.") : _("This game came from a link.");
  return {
    title: scene.title,
    field: h(
      "div",
      { id: "ending" },
      feltPage(scene.ending, scene.why && h("p.why", {}, scene.why), finale, review && drawReview(review, look, retry)),
    ),
    gist: review ? _("The review is ready.") : "",
    message: review === null ? _("Going over the game…") : about,
    quiet: [
      { key: "new-game", label: _("New game"), act: () => game.close() },
      worst
        ? { key: "retry-worst", commits: true, label: worst.retry, act: () => retry(worst) }
        : { key: "replay", label: _("Replay"), act: review === null ? undefined : () => game.look({ at: 0 }) },
    ],
    main: {
      key: "again",
      commits: true,
      label: game.own ? _("Rematch") : _("Play it too"),
      act: () => game.rematch(scene),
    },
  };
}
