// The Advisor's other sheets: placements, players, cards seen, sharing and the stored tables.

import { rankPad } from "../board/keypads.js";
import { smallLine } from "../board/lines.js";
import { placing } from "../board/placing.js";
import { closeSheet, openSheet, refreshSheet } from "../board/sheet.js";
import { button, checkbox, h } from "../dom.js";
import { card } from "../draw.js";
import { forgetLink, linkBox, makeLink } from "../links.js";
import { shelfList } from "../shelf-list.js";
import { laidAs } from "./advice.js";
import { concealed } from "./editor.js";
import { KIND } from "./record.js";

/** @typedef {import("./record.js").Record} Record */

/** @param {Record} record @param {import("./advice.js").Counsel} counsel */
export function otherWays(record, counsel) {
  openSheet("Placements, best first", () => {
    const { scene } = record;
    const { advice } = counsel;
    const look = { sides: record.saved.house.keypad.sides, values: scene.values };
    const rows = advice?.options?.map((option, at) => {
      const laid = laidAs(scene, option);
      const dice = placing(
        { dice: scene.dice, sides: look.sides, defending: scene.action === "defend" },
        laid,
        () => {},
      );
      const cards = scene.seats[laid.seat].cards.map(({ rank, up, defense }, place) => ({
        ...concealed({ rank, up, defense }),
        dice: dice.diceOn(laid.seat, place).map(({ face, defending }) => ({ face, defending })),
      }));
      const kills = option.kills_text?.flatMap((text, count) =>
        count && option.kills?.[count] !== "0" ? `Removes ${count}: ${text} (${option.kills?.[count]})` : [],
      );
      const win = option.meter && `Your chance: ${option.meter.text}`;
      const figures = [option.cost, win, ...(kills ?? [])].filter(Boolean).join(" · ");
      const whose = option.opponent ? `${scene.seats[laid.seat].name}: ` : "";
      const label = [
        h("span", { "aria-hidden": true }, smallLine(cards, look)),
        h("b", {}, whose + option.summary),
        h("small", {}, figures),
      ];
      const pick = () => {
        record.add({ kind: "lay", ...laid });
        closeSheet();
      };
      return h("li", {}, button(`option-${at}`, label, pick));
    });
    const more = rows && rows.length < (advice?.placements ?? 0);
    return [
      h("ol.ways", {}, rows),
      advice?.searched && h("p.fine", {}, "There are too many placements to list, so these come from a search."),
      more &&
        h(
          "p.actions",
          {},
          button("more", `More, of ${advice?.placements}`, () => counsel.more()),
        ),
    ];
  });
}

/** @param {Record} record */
export function players(record) {
  openSheet("Players", () => {
    const { seats, short } = record.scene;
    const rows = seats.map(({ name }, seat) => {
      const change = (/** @type {Event} */ { target }) =>
        record.add({ kind: "seat", seat, name: /** @type {HTMLInputElement} */ (target).value });
      const field = h("input", {
        type: "text",
        value: name,
        "aria-label": `Name of seat ${seat + 1}`,
        "data-key": `name-${seat}`,
        change,
      });
      const leave = () => record.add({ kind: "leave", seat });
      return h(
        "li",
        {},
        field,
        seat > 0 && seats.length > 2 && button(`leave-${seat}`, "Remove", leave, { "aria-label": `Remove ${name}` }),
      );
    });
    return [
      h("p.fine", {}, "In the order of play, starting with you."),
      h("ol.roster", {}, rows),
      seats.length > 2 &&
        checkbox("Stop when the first player is out", short, (stop) => record.add({ kind: "ending", short: stop })),
      h(
        "p.actions",
        {},
        button("opponent", "Add an opponent", () => record.add({ kind: "seat", seat: seats.length, name: "" })),
      ),
    ];
  });
}

/** @param {Record} record */
export function cardsSeen(record) {
  openSheet("Other cards seen", () => {
    const { seen } = record.scene;
    const set = (/** @type {string[]} */ ranks) => record.add({ kind: "seen", ranks });
    const cards = seen.map((rank, at) =>
      button(`seen-${at}`, [h("span.unseen", {}, "Take out"), card(rank)], () => set(seen.toSpliced(at, 1)), {
        class: "spot",
      }),
    );
    return [
      h(
        "p.fine",
        {},
        "Cards that fell before you began, or were shown by mistake. No face-down card can be one of them.",
      ),
      h("div.cards", {}, cards),
      rankPad("saw", record.saved.house.keypad.ranks, (rank) => set([...seen, rank])),
    ];
  });
}

/** @param {Record} record */
export function share(record) {
  let secrets = false;
  const choose = (/** @type {boolean} */ checked) => {
    secrets = checked;
    refreshSheet();
  };
  openSheet("Share this position", () => {
    const { link, link_with_secrets } = record.scene;
    if (!record.settled) return h("p", {}, "The link will be here once the engine has loaded.");
    const address = makeLink([
      ...(secrets ? link_with_secrets : link),
      ["rules", JSON.stringify(record.saved.house.brief)],
    ]);
    return [checkbox("Include my face-down cards", secrets, choose), linkBox(address)];
  });
}

/** @param {Record} record */
export function storedTables(record) {
  const resume = (/** @type {string} */ id) => {
    forgetLink();
    record.resume(id);
    closeSheet();
  };
  const changed = (/** @type {string | undefined} */ deleted) =>
    deleted && deleted === record.place?.id ? record.start() : refreshSheet();
  const draw = () => shelfList(KIND, { resume, changed, current: record.place?.id });
  openSheet("Your tables", () => draw() || h("p", {}, "None yet. A table is stored as soon as you tap something in."));
}
