// An invitation to a live game. The relay is not called until it is accepted.

import { frontPage } from "../board/board.js";
import { h } from "../dom.js";
import { _ } from "../language.js";
import { FAIR } from "../play/doorway.js";
import { ownName, rememberName } from "../play/own-name.js";
import { nameField } from "../play/seating.js";

/** @typedef {Omit<import("../board/board.js").Screen, "title">} Screen */

/** @param {import("../dom.js").Child} emblem @param {(name: string) => unknown} accept @returns {Screen} */
export function invitationScreen(emblem, accept) {
  const named = nameField(_("Your name"), ownName());
  const join = () => {
    const name = named.querySelector("input")?.value ?? "";
    rememberName(name);
    accept(name);
  };
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    join();
  };
  const field = frontPage(
    emblem,
    _("You are invited"),
    h("p", {}, _("It is a live game, so turns arrive by themselves.")),
    h("form.slip.fields.single", { submit }, named),
  );
  return { stageKey: "invitation", field, message: FAIR, main: { key: "join", label: _("Join the game"), act: join } };
}
