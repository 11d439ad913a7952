// The set-up form's seats and names.

import { button, choice, h, upTo } from "../dom.js";
import { _ } from "../language.js";

/** @param {string} label @param {string} [value] */
export function nameField(label, value) {
  const typed = { name: "name", type: "text", placeholder: _("Optional"), autocomplete: "off", maxlength: 20, value };
  return h("label.name", {}, label, h("input", { ...typed, dir: "auto" }));
}

/** Only the rows that are in use show, and count. @param {HTMLElement[]} rows Fieldsets. @param {number} fewest @param {number} shown */
export function someRows(rows, fewest, shown = fewest) {
  let count = shown;
  const change = (/** @type {number} */ by) => {
    count += by;
    for (const [at, row] of rows.entries()) Object.assign(row, { hidden: at >= count, disabled: at >= count });
    Object.assign(add, { disabled: count === rows.length });
    Object.assign(remove, { disabled: count === fewest });
  };
  const add = button("add-player", _("Add a player"), () => change(1), { "data-repeats": true });
  const remove = button("remove-player", _("Remove a player"), () => change(-1));
  change(0);
  return [rows, rows.length > fewest && h("p.actions.wide", {}, add, remove)];
}

/** A computer's name is not asked for. @param {string} label @param {[string, string][]} kinds @param {string} chosen */
export function seatRow(label, kinds, chosen) {
  return h("fieldset.seat", { "aria-label": label }, choice(label, "seat", kinds, chosen), nameField(_("Name")));
}

/** A person against hard computers. @param {[string, string][]} kinds @param {{ fewest: number, most: number }} players */
export function seatRows(kinds, { fewest, most }) {
  const rows = upTo(most).map((seat) =>
    seatRow(_("Player {number}", { number: seat }), kinds, seat === 1 ? "human" : "advisor"),
  );
  return someRows(rows, fewest, Math.max(fewest, Math.min(2, most)));
}

/** The seats that are taken, each with its name. @param {FormData} form */
export function seating(form) {
  const [seats, names] = ["seat", "name"].map((field) => form.getAll(field).map(String));
  const taken = seats.flatMap((seat, at) => (seat ? [{ seat, name: seat === "human" ? (names[at] ?? "") : "" }] : []));
  return { seats: taken.map(({ seat }) => seat), names: names.length ? taken.map(({ name }) => name) : [] };
}
