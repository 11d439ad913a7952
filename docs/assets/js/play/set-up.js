// The two sheets that set a game up: on this device, and with friends on theirs. Each asks who is playing, and folds
// the rest away.

import { closeSheet, openSheet } from "../board/sheet.js";
import { byId, choice, h, say, upTo } from "../dom.js";
import { engineStatus } from "../engine.js";
import { _ } from "../language.js";
import { showPick } from "../pick.js";
import { choose, nameInForce, rulesInForce, thisGame } from "../rules-in-force.js";
import { FAIR } from "./doorway.js";
import { ownName, rememberName } from "./own-name.js";
import { nameField, someRows } from "./seating.js";

/** @import { Board } from "../pages/play.js" */
/** @import { Game } from "./game.js" */
/** @import { Seating } from "../messages.js" */
/** @typedef {(seating: Seating, hints: boolean) => Promise<string>} Host Opens a live game's lobby, or says why not. */

/** @type {{ id: string, title: string, tag: string, against: string, rules: import("../messages.js").Rules }[]} */
export const variants = JSON.parse(byId("app").dataset.variants ?? "[]");

/** @type {{ here?: HTMLElement, withFriends?: HTMLElement }} Kept, so that each is as it was left. */
let forms = {};

/** So that the rules page and the odds follow the game. @param {string} [variant] Without it, the edition's. */
export function putInForce(variant) {
  choose(thisGame(), variant ? { variant, changes: {} } : undefined);
  showPick();
  forms = {};
}

/** @param {Board} board */
function folded(board) {
  /** @type {[string, string][]} */
  const ways = variants.map(({ id, title }) => [id, _("{variant}, with its own deal", { variant: title })]);
  const inForce = nameInForce(thisGame()) || _("The usual");
  const way = ways.length > 0 && choice(_("Rules"), "variant", [["", inForce], ...ways], "");
  const own = board.moreFields?.(rulesInForce().rules);
  return (way || own) && h("details.more", {}, h("summary", {}, _("Change the rules")), h("div.fields", {}, way, own));
}

/**
 * @param {{ key: string, label: string }} button
 * @param {Board} board
 * @param {import("../dom.js").Child} fields
 * @param {(chosen: Seating, typed: FormData) => Promise<string>} start Says why it failed.
 * @param {() => unknown} reopen
 */
function form({ key, label }, board, fields, start, reopen) {
  const submit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const typed = new FormData(/** @type {HTMLFormElement} */ (event.target));
    // The loading, and any failure of it, are shown on the table.
    if (!engineStatus().ready) closeSheet();
    const chosen = board.setup(typed);
    const variant = variants.find(({ id }) => id === typed.get("variant"));
    const problem = await start(
      { ...chosen, rules: variant?.rules ?? { ...rulesInForce().rules, ...chosen.rules } },
      typed,
    );
    if (problem) {
      reopen();
      return say("sheet-problem", problem);
    }
    if (variant) putInForce(variant.id);
    closeSheet();
  };
  const go = h("button.primary", { "data-key": key }, label);
  return h("form", { submit, novalidate: true }, fields, folded(board), h("p.actions", {}, go));
}

/** @param {Board} board @param {Game} game */
export function seatsForm(board, game) {
  const reopen = () => board.levels && askSeats(board, game);
  forms.here ??= form(
    { key: "start", label: _("Start the game") },
    board,
    h("div.fields", {}, board.fields(rulesInForce().rules)),
    (chosen) => game.start(chosen),
    reopen,
  );
  return forms.here;
}

/** @param {Board} board @param {Game} game */
export function askSeats(board, game) {
  openSheet(_("Who is playing?"), () => seatsForm(board, game), _("Cancel"));
}

/** A board that does not say seats as many as its own form does. @param {Board} board */
export function playersOf(board) {
  if (board.players) return board.players;
  const fields = h("form", {}, board.fields(rulesInForce().rules), folded(board));
  const { length } = board.setup(new FormData(/** @type {HTMLFormElement} */ (fields))).seats;
  return { fewest: length, most: length };
}

/** @param {Board} board @param {boolean} canBeLive */
function friendsFields(board, canBeLive) {
  const { fewest, most } = playersOf(board);
  const rows = upTo(most - 1).map((friend) =>
    h(
      "fieldset.wide",
      {},
      nameField(friend === 1 ? _("Your friend’s name") : _("Player {number}’s name", { number: friend + 1 })),
    ),
  );
  /** @type {[string, string][]} */
  const ways = [
    ["live", _("Live: turns arrive by themselves")],
    ["link", _("By link: you send each turn")],
  ];
  return [
    h(
      "div.fields.single",
      {},
      canBeLive
        ? choice(_("How"), "how", ways, "live")
        : h("p", {}, _("Each of you plays on your own phone, and sends a link after each turn.")),
      nameField(_("Your name"), ownName()),
      h("div.by-link", {}, someRows(rows, Math.max(fewest - 1, 1))),
    ),
    h("label.check", {}, h("input", { type: "checkbox", name: "hints" }), _("Hints and odds for everyone")),
    h("p.fine", {}, FAIR),
    // Its rules, if it has any, are among its seats. They stay as they come.
    !board.players && h("div", { hidden: true }, board.fields(rulesInForce().rules)),
  ];
}

/** @param {Board} board @param {Game} game @param {Host} [host] Without it, there are no live games. */
export function askFriends(board, game, host) {
  /** @param {Seating} chosen @param {FormData} typed */
  const start = (chosen, typed) => {
    const count = 1 + (forms.withFriends?.querySelectorAll(".by-link fieldset:enabled").length ?? 0);
    const [names, hints] = [typed.getAll("name").map(String).slice(0, count), typed.has("hints")];
    const seating = { ...chosen, names, seats: names.map(() => "human") };
    rememberName(names[0]);
    return host && typed.get("how") === "live"
      ? host(seating, hints)
      : game.start({ ...seating, own_devices: { hints } });
  };
  forms.withFriends ??= form(
    { key: "invite", label: host ? _("Continue") : _("Start the game") },
    board,
    friendsFields(board, Boolean(host)),
    start,
    () => askFriends(board, game, host),
  );
  openSheet(_("Play a friend"), () => forms.withFriends, _("Cancel"));
}
