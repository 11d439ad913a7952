// Cards and dice, from the sprite that the build puts in the page.
import { button, h } from "./dom.js";

/** @typedef {{ rank: string, up: boolean, defense: number }} Card */

const SVG = "http://www.w3.org/2000/svg";
/** @type {Record<string, string>} */
const NAMES = { A: "Ace", J: "Jack", Q: "Queen", K: "King", "?": "Face-down card" };
const MOST_PIPS = 6;

/** @param {string} classes @param {string} box @param {string[]} layers @param {string} label */
function picture(classes, box, layers, label) {
  const svg = document.createElementNS(SVG, "svg");
  for (const [name, value] of Object.entries({ class: classes, viewBox: box, role: "img", "aria-label": label })) {
    svg.setAttribute(name, value);
  }
  for (const layer of layers) {
    svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#art-${layer}`);
  }
  return svg;
}

/** @param {string} rank */
export function cardName(rank) {
  return NAMES[rank] ?? rank;
}

/**
 * @param {string} rank
 * @param {{ suit?: string, veiled?: boolean }} look Veiled is your own card, face down to everyone else.
 */
export function card(rank, { suit = "none", veiled = false } = {}) {
  const layers = rank === "?" ? ["back"] : [veiled ? "veiled" : "card", `rank-${rank}`, `mark-${suit}`];
  const label = cardName(rank) + (veiled && rank !== "?" ? ", face down" : "");
  return picture(`card ${suit}`, "0 0 50 70", layers, label);
}

/** @param {string} name */
export function force(name) {
  return picture("card", "0 0 50 70", ["card", name.toLowerCase()], name);
}

/** @param {number} face @param {number} sides @param {boolean} defending */
export function die(face, sides, defending = false) {
  const pips = sides <= MOST_PIPS;
  const label = `${defending ? "Defense die" : "Die"} ${face}`;
  const svg = picture(defending ? "die defense" : "die", "0 0 30 30", pips ? ["die", `pips-${face}`] : ["die"], label);
  if (!pips) {
    const text = svg.appendChild(document.createElementNS(SVG, "text"));
    for (const [name, value] of Object.entries({ x: 15, y: 20.5, "font-size": face > 99 ? 11 : 16 })) {
      text.setAttribute(name, String(value));
    }
    text.textContent = String(face);
  }
  return svg;
}

/** A card in a line, under its defense die. @param {Card} shown @param {number} sides */
export function lineCard({ rank, up, defense }, sides) {
  return h("span.placed", {}, card(rank, { veiled: !up }), defense > 0 && die(defense, sides, true));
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

/** A table of odds, as the engine shows it. @param {any} table */
export function oddsTable(table) {
  const panels = table.panels.map((/** @type {any} */ panel) => {
    const head = [table.corner, ...panel.columns].map((name) => h("th", { scope: "col" }, name));
    const rows = panel.rows.map((/** @type {any} */ row) => {
      const cells = row.cells.map((/** @type {any} */ cell) =>
        h(`td.s${cell.shade}`, {}, cell.text, h("small", {}, cell.exact)),
      );
      return h("tr", {}, h("th", { scope: "row" }, row.label), cells);
    });
    const grid = h("table.figures", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows));
    return h("div.scroller", { role: "group", "aria-label": table.title, tabindex: 0 }, grid);
  });
  const tools = h("p.table-tools", {}, h("label", {}, h("input.exact", { type: "checkbox" }), " Exact fractions"));
  return [h("h2", {}, table.title), h("section.odds", {}, h("p.reading", {}, table.reading), panels, tools)];
}
