// Draws the lines on the advisor page, with the keypads and questions that open between them.
import { button, h, upTo } from "../dom.js";
import { card, die, lineCard, rankKeys } from "../draw.js";
import { drawEditor, lineOf } from "./editor.js";
import * as position from "./position.js";

/** @typedef {import("./editor.js").Editing} Editing */
/** @typedef {{ place: number, total?: number, rank?: string, removed?: boolean }} Strike */
/**
 * @typedef {object} Page What is on the page beside the position.
 * @property {Editing | null} editing
 * @property {any} advice
 * @property {number} chosen Which option is being looked at.
 * @property {number} most How many options are listed.
 * @property {Map<number, boolean>} hits On their turn: my attacked cards, and whether each was removed.
 * @property {{ side: number | "mine", strikes: Strike[], ask: string, place: number } | null} question
 */
/**
 * @typedef {object} Actions
 * @property {import("./editor.js").Commit} commit
 * @property {(change: Partial<Page>) => void} show
 * @property {(side: number | "mine", strikes: Strike[]) => unknown} resolve
 * @property {(place: number) => void} cycleHit
 * @property {() => void} toggleHidden
 */

const { current, house } = position;

/** A small picture of a placement, for when the line itself has scrolled out of sight. @param {any} option */
export function sketch(option) {
  const defending = current().turn === "defend";
  const { sides } = house().keypad;
  const slots = lineOf(current(), defending ? "mine" : (option.opponent ?? 1) - 1).map((each, place) => {
    const dice = option.dice[place].map((/** @type {number} */ face) => die(face, sides, defending));
    return h("div.slot", {}, lineCard(position.concealed(each), sides), h("span.on-card", {}, dice));
  });
  return h("div.line.small", { "aria-hidden": true }, slots);
}

/** @param {Page} page @param {boolean} hidden @param {Actions} actions */
export function tableView(page, hidden, { commit, show, resolve, cycleHit, toggleHidden }) {
  function drawQuestion() {
    if (!page.question) return null;
    const { side, strikes, place, ask: asked } = page.question;
    const reply = (/** @type {Partial<Strike>} */ known) =>
      resolve(
        side,
        strikes.map((strike) => (strike.place === place ? { ...strike, ...known } : strike)),
      );
    const rollOff = [
      button("won", "I did", () => reply({ removed: true })),
      button("lost", "They did", () => reply({ removed: false })),
    ];
    const [title, keys] =
      asked === "rank"
        ? [`What was card ${place + 1}?`, rankKeys("was", house().keypad.ranks, (rank) => reply({ rank }))]
        : [`Who won the roll-off for card ${place + 1}?`, h("p.actions", {}, rollOff)];
    return h("fieldset.panel", { id: "question" }, h("legend", {}, title), keys);
  }

  /** @param {Editing["side"]} side */
  function editorFor(side) {
    return page.editing?.side === side && drawEditor(page.editing, commit, (editing) => show({ editing }));
  }

  /** @param {Editing["side"]} side @param {string} title */
  function addKey(side, title) {
    return button(`add-to-${side}`, "+", () => show({ editing: { side } }), {
      class: "add",
      "aria-label": `Add to ${title}`,
    });
  }

  /** @param {number | "mine"} side @param {string} title */
  function drawLine(side, title) {
    const { turn } = current();
    const { sides } = house().keypad;
    const option = page.advice?.options?.[page.chosen];
    const advised = option && side === (turn === "defend" ? "mine" : (option.opponent ?? 1) - 1);
    const marking = side === "mine" && turn === "theirs";
    const slots = lineOf(current(), side).map((each, place) => {
      const face = lineCard(hidden ? position.concealed(each) : each, sides);
      const tap = () => (marking ? cycleHit(place) : show({ editing: { side, place } }));
      const open = [page.editing, page.question].some((at) => at?.side === side && at.place === place);
      const hit = side === "mine" && page.hits.has(place) && h("b", {}, page.hits.get(place) ? "Removed" : "Held");
      const dice = advised ? option.dice[place].map((/** @type {number} */ n) => die(n, sides, turn === "defend")) : [];
      const label = [h("span.unseen", {}, `Card ${place + 1}:`), face, hit];
      return h(
        "div.slot",
        {},
        button(`card-${side}-${place}`, label, tap, { class: "tile", "aria-pressed": open }),
        h("span.on-card", {}, dice),
        dice.length > 0 && h("b", {}, option.remove_text?.[place]),
      );
    });
    const hideKey =
      side === "mine" &&
      slots.length > 0 &&
      button("hide", "Hide", toggleHidden, {
        class: "corner",
        "aria-label": "Hide my cards",
        "aria-pressed": hidden,
      });
    const question = page.question?.side === side && drawQuestion();
    return [
      h(
        hideKey ? "fieldset.cornered" : "fieldset",
        {},
        h("legend", {}, title),
        hideKey,
        h("div.line", {}, slots, addKey(side, title)),
      ),
      editorFor(side),
      question,
    ];
  }

  function drawTurn() {
    const { turn, dice } = current();
    const { sides, defense_dice } = house().keypad;
    const turns = [["attack", "I attack"], ...(defense_dice ? [["defend", "I defend"]] : []), ["theirs", "Their turn"]];
    const tabs = turns.map(([name, label]) => {
      const pick = () => commit((table) => Object.assign(table, { turn: name, dice: [] }), null);
      return button(`turn-${name}`, label, pick, { "aria-pressed": name === turn });
    });
    if (turn === "theirs") {
      const done = () =>
        resolve(
          "mine",
          [...page.hits].map(([place, removed]) => ({ place, removed })),
        );
      return [
        h("p.tabs", {}, tabs),
        h("p.actions", {}, button("their-done", "Their turn is over", done, { class: "primary" })),
      ];
    }
    const due = position.diceDue();
    const keys = upTo(sides).map((face) => {
      const add = () =>
        commit((table) => Object.assign(table, { dice: [...(dice.length < due ? dice : []), face] }), null);
      return button(`roll-${face}`, die(face, sides, turn === "defend"), add, { class: "tile" });
    });
    const rolled = upTo(due).map((place) => dice[place - 1] ?? "–");
    return [
      h("p.tabs", {}, tabs),
      h("fieldset", {}, h("legend", {}, `Tap in your roll: ${rolled.join(" ")}`), h("div.keys", {}, keys)),
    ];
  }

  function lines() {
    const { enemies, house: linked } = current();
    return [
      linked?.changes.length > 0 && h("p.note.house", {}, `Rules from the link: ${linked.changes.join("; ")}.`),
      enemies.map((_, side) => drawLine(side, enemies.length > 1 ? `Opponent ${side + 1}` : "Enemy line")),
      drawLine("mine", "My line"),
      drawTurn(),
    ];
  }

  function cardsSeen() {
    const seen = current().gone.map((rank, at) => {
      const putBack = () => commit((table) => table.gone.splice(at, 1), null);
      return button(`gone-${at}`, [h("span.unseen", {}, "Take out"), card(rank)], putBack, { class: "tile" });
    });
    const row = h("div.line", {}, seen, addKey("gone", "cards seen"));
    return [h("fieldset", {}, h("legend", {}, "Other cards seen"), row), editorFor("gone")];
  }

  return { lines, cardsSeen };
}
