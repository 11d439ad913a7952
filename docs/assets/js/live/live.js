// Live games, on a site that names a relay. It is called only while such a game, or its lobby, is on the table.

import { reason } from "../dom.js";
import { _ } from "../language.js";
import { goesBeyond, newId } from "../merge.js";
import { partIn } from "../play/arrival.js";
import { isUnsent } from "../play/game.js";
import { copiesOf, FORKED, NOT_STORED, remove } from "../shelf.js";
import { invitationScreen } from "./invitation.js";
import { keepPlace, lobbyScreen, personAt } from "./lobby.js";
import { Room } from "./room.js";
import { newSecret } from "./sealed.js";

/** @import { Game } from "../play/game.js" */

const TOO_LATE = _(
  "That game has begun without you. If you were in it, ask another player to tap Send link on your turn.",
);

export class Live {
  /** @type {Room | undefined} */
  room;
  /** The length of the log that the room last heard of. */
  #synced = 0;
  /** The open game is over, and this device has asked for another. */
  #rematching = false;
  /** @type {{ doorway: object, screen: ReturnType<typeof invitationScreen> } | undefined} Kept, so that a redraw does not interrupt the typing. */
  #invitation;

  /** @param {string} address @param {Game} game @param {{ fewest: number, most: number }} players */
  constructor(address, game, players) {
    this.address = address;
    this.game = game;
    this.players = players;
  }

  /** Keeps to whatever is on the table. */
  follow() {
    const { scene, own, doorway } = this.game;
    const lobby = doorway?.kind === "lobby" ? doorway : undefined;
    const [id, secret] = lobby ? [lobby.id, lobby.own.secret] : [scene?.friends && scene.id, own?.secret];
    if (this.room && this.room.id !== id) {
      this.room.close(this.#rematching && !this.room.rematch ? { rematch: true } : undefined);
      [this.room, this.#rematching] = [undefined, false];
    }
    if (!id || !secret) return;
    this.room ??= new Room(this.address, id, secret, {
      arrived: (log, check) => this.#takeIn(log, check),
      changed: this.game.changed,
    });
    const place = lobby?.own.lobby;
    this.room.self = place && personAt(place);
    if (lobby || this.#synced !== scene?.lines.length) this.room.sync();
    this.#synced = scene?.lines.length ?? 0;
    if (scene && isUnsent(scene, own) && this.room.holds(scene.lines)) this.game.noteSent();
  }

  noteRematch() {
    this.#rematching = true;
  }

  /** @param {import("../merge.js").Log} lines @param {string} [check] */
  async #takeIn(lines, check) {
    const { game, room } = this;
    const read = (/** @type {number | undefined} */ seat) =>
      game.ask("read-game", { game: game.id, lines, seat, check });
    try {
      const first = await read(game.own?.seat);
      if (room !== this.room || first.id !== room?.id) return;
      const own = partIn(first) ?? game.own;
      if (!own) return this.#turnAway(first.id);
      const { entry, stored } = game.store(own.seat === first.friends?.seat ? first : await read(own.seat), own);
      const shown = game.scene?.id === first.id ? game.scene.lines : undefined;
      // If the game has gone two ways, the table follows the one that is being played on.
      if (shown && entry.log.length > shown.length && !goesBeyond(entry.log, shown)) {
        await game.resume(entry);
        game.complain(FORKED);
      } else game.checkShelf();
      if (!stored) game.complain(NOT_STORED);
    } catch (error) {
      game.complain(_("A move came that cannot be used. {why}", { why: reason(error) }));
    }
  }

  /** @param {string} id */
  #turnAway(id) {
    remove({ id, log: [] });
    this.game.close();
    this.game.complain(TOO_LATE);
  }

  /** @param {string} id @param {string} secret @param {Omit<import("./lobby.js").Place, "ticket">} place */
  enter(id, secret, place) {
    return this.game.resume(copiesOf(id)[0] ?? keepPlace(this.game, id, secret, { ...place, ticket: newId() }));
  }

  /** @type {import("../play/set-up.js").Host} */
  host = async ({ rules, short, names = [] }, hints) => {
    const problem = await this.game.ask("check-rules", { rules }).then(() => "", reason);
    return problem || this.enter(newId(), newSecret(), { name: names[0], game: { rules, short, hints } });
  };

  /** @param {URLSearchParams} fields */
  openInvitation(fields) {
    const [id, secret] = [fields.get("live") ?? "", fields.get("key") ?? ""];
    if (!/^\w{2,20}$/.test(id) || !/^[\da-f]{32}$/.test(secret)) throw new Error(_("It is damaged or cut short."));
    /** @type {import("../play/game.js").Entry[]} */
    const [held] = copiesOf(id);
    return held ? this.game.resume(held) : this.game.waitAt({ kind: "invitation", id, secret });
  }

  /** @param {import("../play/doorway.js").Invitation | import("../play/doorway.js").Lobby} doorway @param {() => import("../dom.js").Child} emblem */
  screen(doorway, emblem) {
    if (doorway.kind === "lobby") return lobbyScreen(this.game, doorway, this.room, this.players);
    const { id, secret } = doorway;
    if (this.#invitation?.doorway !== doorway) {
      const screen = invitationScreen(emblem(), (name) => this.enter(id, secret, { name }));
      this.#invitation = { doorway, screen };
    }
    return this.#invitation.screen;
  }
}
