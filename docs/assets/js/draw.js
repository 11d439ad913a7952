// Cards and dice, from the sprite that the build puts in the page.

import { button, h, svg as svgElement } from "./dom.js";
import { _, pgettext } from "./language.js";

/** @typedef {import("./messages.js").CardData} Card */

/** @type {Record<string, string>} */
const NAMES = { A: _("Ace"), J: _("Jack"), Q: _("Queen"), K: _("King"), Joker: _("Joker"), "?": _("Face-down card") };
/** @type {Record<string, string>} */
const LETTERS = {
  A: pgettext("letter on a card", "A"),
  J: pgettext("letter on a card", "J"),
  Q: pgettext("letter on a card", "Q"),
  K: pgettext("letter on a card", "K"),
  Joker: NAMES.Joker,
};
const MOST_PIPS = 6;
const [INK, RED, NAVY] = ["#1f231b", "#b3321e", "#1f3a5f"];

/** @param {Element} parent @param {string} tag @param {Record<string, string | number>} attributes */
function add(parent, tag, attributes) {
  return parent.appendChild(svgElement(tag, attributes));
}

/** @param {Record<string, string>} look @param {string[]} layers @param {string} label */
function picture(look, layers, label) {
  const svg = add(h("span"), "svg", { ...look, role: "img", "aria-label": label });
  for (const layer of layers) add(svg, "use", { href: `#art-${layer}` });
  return svg;
}

/** @param {Element} svg @param {number} figure @param {Record<string, string | number>} look */
function write(svg, figure, look) {
  add(svg, "text", { "font-family": "Barlow Condensed, sans-serif", "font-weight": 700, ...look }).append(`${figure}`);
}

/** @param {string} rank */
export function cardName(rank) {
  return NAMES[rank] ?? rank;
}

/** As it is printed on the card. Whatever is stored or sent has the rank itself. @param {string} rank */
export function cardLetter(rank) {
  return LETTERS[rank] ?? rank;
}

/**
 * @param {string} rank
 * @param {{ suit?: string, veiled?: boolean, value?: number }} look Veiled is your own card, face down to everyone else.
 */
export function card(rank, { suit = "none", veiled = false, value } = {}) {
  const mark = suit === "none" ? `badge-${rank}` : `mark-${suit}`;
  const layers = rank === "?" ? ["back"] : [veiled ? "veiled" : "card", `rank-${rank}`, mark];
  const label = veiled && rank !== "?" ? _("{rank}, face down", { rank: cardName(rank) }) : cardName(rank);
  const color = suit === "hearts" || suit === "diamonds" ? RED : INK;
  const svg = picture({ class: `card ${suit}`, viewBox: "0 0 50 70", color }, layers, label);
  if (value && `${value}` !== rank) write(svg, value, { x: 5, y: 14, "font-size": 12, fill: RED });
  return svg;
}

/** @param {string} name @param {string} [label] */
export function force(name, label = name) {
  return picture({ class: "card", viewBox: "0 0 50 70", color: INK }, ["card", name.toLowerCase()], label);
}

/** @param {number} face @param {number} sides @param {boolean} defending */
export function die(face, sides, defending = false) {
  const pips = sides <= MOST_PIPS ? [`pips-${face}`] : [];
  const look = { class: defending ? "die defense" : "die", viewBox: "0 0 30 30", color: "#fff" };
  const label = defending ? _("Defense die {die}", { die: face }) : _("Die {die}", { die: face });
  const svg = picture({ ...look, fill: defending ? NAVY : RED }, [defending ? "guard" : "die", ...pips], label);
  const size = face > 99 ? 14 : 19;
  if (!pips.length) write(svg, face, { x: 15, y: 21.5, "font-size": size, fill: "#fff", "text-anchor": "middle" });
  return svg;
}

/** @param {string} key @param {string[]} ranks @param {(rank: string) => unknown} pick @param {string} [chosen] */
export function rankKeys(key, ranks, pick, chosen) {
  const keys = ranks.map((rank) =>
    button(`${key}-${rank}`, card(rank), () => pick(rank), {
      class: "tile",
      "aria-pressed": chosen === undefined ? null : rank === chosen,
    }),
  );
  return h("div.keys", {}, keys);
}

/** It may break only after its stroke. @param {string} exact */
function fraction(exact) {
  const [top, bottom] = exact.split("/");
  return h("small", {}, top, bottom && ["/", h("wbr"), bottom]);
}

/** A table of odds, as the engine shows it. @param {import("./messages.js").ShownTable} table */
export function oddsTable(table) {
  const panels = table.panels.map((panel) => {
    const head = [table.corner, ...panel.columns].map((name) => h("th", { scope: "col" }, name));
    const rows = panel.rows.map((row) => {
      const cells = row.cells.map((cell) => h(`td.s${cell.shade}`, {}, cell.text, fraction(cell.exact)));
      return h("tr", {}, h("th", { scope: "row" }, row.label), cells);
    });
    const grid = h("table.figures", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows));
    return h("div.scroller", { role: "group", "aria-label": table.title, tabindex: 0 }, grid);
  });
  const tools = h(
    "p.table-tools",
    {},
    h("label", {}, h("input.exact", { type: "checkbox" }), " ", _("Exact fractions")),
  );
  const odds = h("section.odds", { "data-working": table.id }, h("p.reading", {}, table.reading), tools, panels);
  return h("div", {}, h("h2", {}, table.title), odds);
}
