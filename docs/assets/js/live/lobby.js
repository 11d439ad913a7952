// The lobby of a live game, in which its host sees people join.

import { feltPage } from "../board/board.js";
import { button, h } from "../dom.js";
import { _, ngettext } from "../language.js";
import { makeLink } from "../links.js";
import { IN_A_LOBBY } from "../play/game.js";
import { sending } from "../play/sending.js";
import { keep, remove } from "../shelf.js";
import { isolated } from "../writing.js";
import { qrCode } from "./qr-code.js";

/** @import { Screen } from "../board/board.js" */
/** @import { Game } from "../play/game.js" */
/** @import { Person } from "./room.js" */
/**
 * @typedef {object} Place A device's place in a lobby.
 * @property {string} ticket
 * @property {string} name
 * @property {string[]} [leftOut] The tickets of those whom the host will not seat.
 * @property {{ rules: import("../messages.js").Rules, short?: boolean, hints: boolean }} [game] Only its host has this.
 */

const MOST_LIVE = 6;
const TROUBLE = {
  busy: _("The server that carries the moves is busy. It will catch up."),
  down: _("The server that carries the moves is not answering. This page keeps trying."),
  refused: _("The server that carries the moves will not take this game. Tell the site’s owner."),
};
let said = { words: "", people: 0 };

/** On the shelf, so that it outlasts a trip to a chat program. @param {Game} game @param {string} id @param {string} secret @param {Place} lobby */
export function keepPlace(game, id, secret, lobby) {
  return keep({ kind: game.id, id, ...IN_A_LOBBY, log: [], data: { secret, lobby } }).entry;
}

/** @param {Place} place @returns {Person} */
export const personAt = ({ ticket, name, game, leftOut }) => ({ ticket, name, hosts: Boolean(game), leftOut });

/** @param {Person[]} people @param {Place} place @param {string[]} leftOut @param {(leftOut: string[]) => unknown} change */
function roster(people, place, leftOut, change) {
  const rows = people.map(({ ticket, name }, at) => {
    const isTaken = people.some(
      (other, place) => place !== at && other.name.trim().toLowerCase() === name.trim().toLowerCase(),
    );
    const given = name.trim() && isolated(isTaken ? `${name.trim()} ${at + 1}` : name.trim());
    const [called, isOut] = [given || _("Player {number}", { number: at + 1 }), leftOut.includes(ticket)];
    const toggle = () => change(isOut ? leftOut.filter((each) => each !== ticket) : [...leftOut, ticket]);
    const label = isOut ? _("Let {name} back in", { name: called }) : _("Leave {name} out", { name: called });
    const isOwn = ticket === place.ticket;
    const key = `${isOut ? "restore" : "remove"}-${at}`;
    const control = button(key, isOut ? "+" : "×", toggle, { "aria-label": label, "data-commits": ticket });
    return h(isOut ? "li.out" : "li", {}, h("b", {}, isOwn ? _("You") : called), place.game && !isOwn && control);
  });
  return h("ul.joined", { "aria-label": _("Who has joined") }, rows);
}

/**
 * @param {Game} game
 * @param {import("../play/doorway.js").Lobby} lobby
 * @param {import("./room.js").Room | undefined} room
 * @param {{ fewest: number, most: number }} players
 * @returns {Omit<Screen, "title">}
 */
export function lobbyScreen(game, { id, own }, room, players) {
  const [place, secret] = [/** @type {Place} */ (own.lobby), own.secret ?? ""];
  const [fewest, most] = [Math.max(players.fewest, 2), Math.max(Math.min(players.most, MOST_LIVE), players.fewest)];
  const heard = [...new Map([...(room?.people ?? []), [place.ticket, personAt(place)]]).values()];
  const everyone = heard.sort((first, second) => +second.hosts - +first.hosts);
  const leftOut = everyone[0].leftOut ?? [];
  const people = everyone.filter(({ ticket }) => !leftOut.includes(ticket));
  const seated = people.slice(0, most);
  const link = makeLink([
    ["live", id],
    ["key", secret],
  ]);
  // What was said of the link gives way when someone joins.
  if (said.people !== people.length) said = { words: "", people: people.length };
  const { send, copy } = sending(link, _("Send the invitation"), (words) => {
    said.words = words;
    game.changed();
  });
  const status = room?.status ?? "calling";
  const trouble = status === "calling" || status === "live" ? "" : TROUBLE[status];
  const change = (/** @type {string[]} */ tickets) =>
    game.resume(keepPlace(game, id, secret, { ...place, leftOut: tickets }));
  const hasSeat = seated.some(({ ticket }) => ticket === place.ticket);
  const joined = hasSeat ? _("You have joined") : _("You have no seat");
  const guestHeading = room?.people.has(place.ticket) ? joined : _("Joining…");
  const heading = place.game ? _("Invite your friends") : guestHeading;
  const field = h("div.start", {}, feltPage(heading, qrCode(game, link), roster(everyone, place, leftOut, change)));
  const screen = { stageKey: "lobby", field, alarm: Boolean(trouble) };
  if (!place.game) {
    const waits = _("The game begins when the player who invited you starts it.");
    const message = trouble || (hasSeat ? waits : _("Ask the player who invited you to let you in."));
    return { ...screen, message, main: { key: "wait", label: _("Waiting"), plain: true } };
  }

  const { hints, ...rules } = place.game;
  /** @param {string[]} names */
  const seating = (names) => ({ ...rules, names, seats: names.map(() => "human") });
  const start = () => {
    const own_devices = { hints, tickets: seated.map(({ ticket }) => ticket) };
    game.start({ ...seating(seated.map(({ name }) => name)), id, own_devices }, { secret, hosts: true });
  };
  const byLink = async () => {
    const names = Array.from({ length: fewest }, (_, at) => (at ? "" : place.name));
    if (!(await game.start({ ...seating(names), own_devices: { hints } }))) remove({ id, log: [] });
  };
  if (seated.length >= fewest) {
    const full = people.length > most && _("This game seats {most}, so the last to join will be left out.", { most });
    return {
      ...screen,
      stageKey: "ready",
      message:
        trouble ||
        said.words ||
        full ||
        ngettext(
          "{count} player is here. Start when everyone has joined.",
          "{count} players are here. Start when everyone has joined.",
          seated.length,
        ),
      quiet: [seated.length < most && { ...send, label: _("Invite") }],
      main: { key: "start-live", label: _("Start the game"), act: start, commits: true },
    };
  }
  if (trouble)
    return {
      ...screen,
      stageKey: "down",
      message: trouble,
      main: { key: "by-link", label: _("Play by link instead"), act: byLink, commits: true },
    };
  return {
    ...screen,
    message: said.words || _("Friends at your table can scan this code. Send it to any others."),
    quiet: [copy],
    main: send,
  };
}
