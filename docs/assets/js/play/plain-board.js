// Lets a board that only has `draw` use the table: whatever it draws, controls and all, goes on a slip of paper.
import { h } from "../dom.js";
import { SITE } from "../storage.js";

/** @typedef {import("../pages/play.js").Board} Board */

/** @param {Omit<Board, "present"> & Partial<Board>} board @returns {Board} */
export function asTable(board) {
  if (board.present) return { ...board, present: board.present };
  document.head.append(h("link", { rel: "stylesheet", href: `${new URL("assets/css/apps.css", SITE)}` }));
  /** @param {import("../pages/play.js").Table} table */
  const slip = (table) =>
    h(
      "div.slip",
      {},
      h("div.app", { id: "board" }, table.notice && h("p.verdict", {}, table.notice), board.draw?.(table)),
    );
  return { ...board, present: (table) => ({ field: h("div.felt-page", {}, slip(table)) }), finale: slip };
}
