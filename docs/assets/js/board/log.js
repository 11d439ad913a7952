// What happened, turn by turn: beside the table where there is room, and on a sheet otherwise.

import { byId, h, redraw } from "../dom.js";
import { _, ngettext } from "../language.js";
import { pickOf } from "../picks.js";
import { rulesAddress } from "../rule-links.js";
import { alikeHere, rulesInForce, site, thisGame } from "../rules-in-force.js";
import { menuItem, openSheet } from "./sheet.js";

/** @import { LogLine } from "../messages.js" */

/** @type {{ lines: LogLine[], omitted: number, page: string }} */
let log = { lines: [], omitted: 0, page: "" };
let drawn = "";

function drawLog() {
  /** @type {LogLine[][]} */
  const turns = [];
  for (const line of log.lines) {
    if (line.turn && line.turn === turns.at(-1)?.[0].turn) turns.at(-1)?.push(line);
    else turns.push([line]);
  }
  const items = turns.map((lines) => {
    const { rule } = lines.findLast(({ strong }) => strong) ?? lines[lines.length - 1];
    const words = lines.map(({ text, strong }) => [h(strong ? "b" : "span", {}, text), " "]);
    const link = h(
      "a",
      { href: `${log.page}#${rule}`, title: _("See the rule") },
      h("i", {}, lines[0].turn),
      h("span", {}, words),
    );
    return h("li", {}, link);
  });
  return [
    log.omitted > 0 &&
      h(
        "p.fine",
        {},
        ngettext("The first line is left out here.", "The first {count} lines are left out here.", log.omitted),
      ),
    items.length ? h("ol.log", {}, items) : h("p.fine", {}, _("Nothing yet.")),
  ];
}

/**
 * @param {LogLine[] | null} lines Null when there is no game, and so no log.
 * @param {number} omitted
 * @param {import("../messages.js").Rules} [rules] The game's, which its links lead to.
 */
export function showLog(lines, omitted = 0, rules) {
  const areOthers = rules && !alikeHere(rules, rulesInForce().rules);
  const page = areOthers ? rulesAddress(thisGame(), pickOf(site, thisGame(), rules)) : "rules.html";
  const side = byId("table-log");
  byId("table").classList.toggle("has-log", lines !== null);
  log = { lines: lines ?? [], omitted, page };
  const text = JSON.stringify(log);
  if (text === drawn) return;
  drawn = text;
  redraw(side, drawLog());
  side.scrollTop = side.scrollHeight;
}

export function logItem() {
  return menuItem("log", _("What happened"), () => {
    openSheet(_("What happened"), drawLog);
    byId("sheet").scrollTop = byId("sheet").scrollHeight;
  });
}
