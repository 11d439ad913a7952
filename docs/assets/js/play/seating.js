// The set-up form's seats and names.
import { h } from "../dom.js";

/** @param {string} label */
export function nameField(label) {
  return h(
    "label",
    {},
    label,
    h("input", { name: "name", type: "text", placeholder: "Optional", autocomplete: "off", maxlength: 20 }),
  );
}

/** The seats that are taken, each with its name. @param {FormData} form */
export function seating(form) {
  const [seats, names] = ["seat", "name"].map((field) => form.getAll(field).map(String));
  return { seats: seats.filter(Boolean), names: names.filter((_, at) => seats[at]) };
}
