// A live game's invitation, for friends at the same table to scan.

import { h, svg } from "../dom.js";
import { _ } from "../language.js";

/** The blank squares that a scanner needs around a code. */
const MARGIN = 4;
/** @type {{ link: string, picture?: Element }} */
let code = { link: "" };

/** @param {number[][]} rows */
function drawCode(rows) {
  const size = rows.length + 2 * MARGIN;
  const squares = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x + MARGIN} ${y + MARGIN}h1v1h-1z` : "")));
  const about = { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": _("The invitation, as a QR code") };
  return svg("svg", about, svg("path", { d: squares.join(""), "shape-rendering": "crispEdges" }));
}

/** The engine works it out. @param {import("../play/game.js").Game} game @param {string} link */
export function qrCode(game, link) {
  if (code.link !== link) {
    const asked = { link };
    code = asked;
    game.ask("qr", { text: link }).then((rows) => {
      Object.assign(asked, { picture: drawCode(rows) });
      game.changed();
    });
  }
  return h("div.qr", {}, code.picture);
}
