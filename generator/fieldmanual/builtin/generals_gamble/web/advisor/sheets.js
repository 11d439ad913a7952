// The sheets for following both sides: players, cards seen, sharing and the stored tables.

import { closeSheet, openSheet, refreshSheet } from "#shared/board/sheet.js";
import { button, checkbox, h, reason } from "#shared/dom.js";
import { card } from "#shared/draw.js";
import { ask } from "#shared/engine.js";
import { _ } from "#shared/language.js";
import { forgetLink, linkBox, makeLink } from "#shared/links.js";
import { shelfList } from "#shared/shelf-list.js";
import { withoutIsolates } from "#shared/writing.js";
import { rankPad } from "../board/keypads.js";
import { KIND, migrated } from "./record.js";

/** @import { Record } from "./record.js" */

/** @param {Record} record */
export function players(record) {
  openSheet(_("Players"), () => {
    const { seats, short } = record.scene;
    const rows = seats.map(({ name }, seat) => {
      const change = (/** @type {Event} */ { target }) =>
        record.add({ kind: "seat", seat, name: /** @type {HTMLInputElement} */ (target).value });
      const field = h("input", {
        type: "text",
        value: withoutIsolates(name),
        dir: "auto",
        "aria-label": _("Name of seat {number}", { number: seat + 1 }),
        "data-key": `name-${seat}`,
        change,
      });
      const leave = () => record.add({ kind: "leave", seat });
      return h(
        "li",
        {},
        field,
        seat > 0 &&
          seats.length > 2 &&
          button(`leave-${seat}`, _("Remove"), leave, { "aria-label": _("Remove {name}", { name }) }),
      );
    });
    return [
      h("p.fine", {}, _("In the order of play, starting with you.")),
      h("ol.roster", {}, rows),
      seats.length > 2 &&
        checkbox(_("Stop when the first player is out"), short, (stop) => record.add({ kind: "ending", short: stop })),
      h(
        "p.actions",
        {},
        button("opponent", _("Add an opponent"), () => record.add({ kind: "seat", seat: seats.length, name: "" })),
      ),
    ];
  });
}

/** @param {Record} record */
export function cardsSeen(record) {
  openSheet(_("Other cards seen"), () => {
    const { seen } = record.scene;
    const set = (/** @type {string[]} */ ranks) => record.add({ kind: "seen", ranks });
    const cards = seen.map((rank, at) =>
      button(`seen-${at}`, [h("span.unseen", {}, _("Take out")), card(rank)], () => set(seen.toSpliced(at, 1)), {
        class: "spot",
      }),
    );
    return [
      h(
        "p.fine",
        {},
        _("Cards that fell before you began, or were shown by mistake. No face-down card can be one of them."),
      ),
      h("div.cards", {}, cards),
      rankPad("saw", record.saved.house.keypad.ranks, (rank) => set([...record.scene.seen, rank]), true),
    ];
  });
}

/** @param {Record} record */
export function share(record) {
  let [secrets, packed] = [false, ""];
  /** @type {import("#shared/dom.js").Child} */
  let box;

  async function pack() {
    const { house, events } = record.saved;
    const request = { rules: house.rules, events, secrets };
    if (!record.settled || JSON.stringify(request) === packed) return;
    const mine = JSON.stringify(request);
    [packed, box] = [mine, null];
    const rules = JSON.stringify(house.brief);
    const found = await ask("share-table", request).then(
      (table) => linkBox(makeLink(Object.entries({ table, rules }))),
      (error) => h("p", {}, reason(error)),
    );
    if (packed !== mine) return;
    box = found;
    refreshSheet();
  }

  const choose = (/** @type {boolean} */ checked) => {
    secrets = checked;
    refreshSheet();
  };
  openSheet(_("Share this table"), () => {
    secrets &&= !record.hidden;
    pack();
    const choice = record.hidden
      ? h("p", {}, _("Your cards are hidden, so the link leaves them out."))
      : h("div", { "data-commits": true }, checkbox(_("Include my face-down cards"), secrets, choose));
    return [choice, box ?? h("p", {}, _("The link will be here once the engine has made it."))];
  });
}

/** @param {Record} record */
export function storedTables(record) {
  const resume = (/** @type {import("./record.js").Entry} */ entry) => {
    forgetLink();
    record.resume(entry);
    closeSheet();
  };
  const changed = (/** @type {string | undefined} */ deleted) =>
    deleted && deleted === record.place?.key ? record.start() : refreshSheet();
  /** @param {import("./record.js").Entry} entry */
  const summarise = async ({ data }) => {
    const { house, events, checked } = migrated(data);
    return (await ask("follow", { rules: house.rules, events, checked, log_lines: 0 })).scene.summary;
  };
  const draw = () => shelfList(KIND, { resume, summarise, changed, current: record.place?.key });
  openSheet(
    _("Your tables"),
    () => draw() || h("p", {}, _("None yet. A table is stored as soon as you tap something in.")),
  );
}
