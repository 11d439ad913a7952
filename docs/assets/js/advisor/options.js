// The ranked placements, and the odds of the one being looked at.
import { button, h } from "../dom.js";

/** @param {any} option @param {string} method */
function figures(option, method) {
  const kills = option.kills_text?.map((/** @type {string} */ text, /** @type {number} */ count) =>
    h("div", {}, h("dt", {}, `${count} removed`), h("dd", {}, text, h("small", {}, option.kills[count]))),
  );
  const win = option.win_text && h("div.win", {}, h("dt", {}, `Win (${method})`), h("dd", {}, option.win_text));
  return (kills || win) && h("dl.tally", {}, win, kills);
}

/**
 * @param {any} advice
 * @param {number} chosen
 * @param {{ choose: (at: number) => void, play: () => void, more: () => void, sketch: (option: any) => Node }} on
 */
export function drawOptions(advice, chosen, on) {
  const method = advice.method === "solved" ? "solved" : advice.solvable ? "estimate; solving…" : "estimate";
  if (!advice.options) return figures(advice, method);
  const played = h("p.actions", {}, button("play", "I played this", on.play, { class: "primary" }));
  const rows = advice.options.map((/** @type {any} */ option, /** @type {number} */ at) => {
    const whose = option.opponent ? `Opponent ${option.opponent}: ` : "";
    const label = [h("span", {}, whose + option.summary), " ", h("small", {}, option.cost)];
    return h(
      "li",
      {},
      button(`option-${at}`, label, () => on.choose(at), { "aria-pressed": at === chosen }),
      at === chosen && at > 0 && [on.sketch(option), figures(option, method), played],
    );
  });
  return [
    chosen === 0 && played,
    figures(advice.options[0], method),
    h("ol.options", { "aria-label": "Placements, best first" }, rows),
    advice.searched && h("p.fine", {}, "There are too many placements to list, so these come from a search."),
    rows.length < advice.placements && h("p.actions", {}, button("more", `More, of ${advice.placements}`, on.more)),
  ];
}
