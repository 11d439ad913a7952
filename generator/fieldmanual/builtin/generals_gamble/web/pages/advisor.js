// Odds, following both sides of a real game. That takes the engine.

import { feltPage, show } from "#shared/board/board.js";
import { withLoading } from "#shared/board/loading.js";
import { logItem, showLog } from "#shared/board/log.js";
import { menuItem, refreshSheet, setMenu } from "#shared/board/sheet.js";
import { h, reason } from "#shared/dom.js";
import { ask, engineStatus, watchEngine } from "#shared/engine.js";
import { _, pgettext } from "#shared/language.js";
import { forgetLink, linkedRules, readLink, watchLinks } from "#shared/links.js";
import { alikeHere, changesHere, rulesInForce } from "#shared/rules-in-force.js";
import { toResume, watch } from "#shared/shelf.js";
import { Counsel } from "../advisor/advice.js";
import { adoptEarlierTables } from "../advisor/earlier-tables.js";
import { KIND, Record } from "../advisor/record.js";
import { Reviewer } from "../advisor/review.js";
import { askSetup } from "../advisor/setup.js";
import { cardsSeen, players, share, storedTables } from "../advisor/sheets.js";
import { advisorScreen } from "../advisor/table.js";
import { attackOn, carriedHere, carryOver, isSameLine } from "../companion/sides.js";
import { MOST_CARDS } from "../quick/turn.js";

const record = new Record(draw);
const counsel = new Counsel(draw);
const reviewer = new Reviewer(draw);
let openingLink = false;
/** Each table has its own, so this tells when another has been opened. */
let advisedHouse = record.saved.house;

/** @param {import("../advisor/setup.js").Setup} [setup] Without it, as the last game was. */
function newTable(setup) {
  forgetLink();
  record.start(setup);
}

/** @returns {import("#shared/board/board.js").Screen} */
function screen() {
  if (openingLink) return { stageKey: "link", title: pgettext("tab", "Odds"), field: null, busy: true };
  if (record.damaged) {
    const main = { key: "again", label: _("New table"), act: () => newTable() };
    return {
      stageKey: "damaged",
      title: pgettext("tab", "Odds"),
      field: feltPage(_("This table cannot be opened")),
      main,
    };
  }
  // The advice is as much a secret as the cards that it counts.
  if (record.scene.hidden !== record.hidden || record.saved.house !== advisedHouse) counsel.forgetAll();
  advisedHouse = record.saved.house;
  if (record.settled) counsel.consider(record.saved.house.rules, record.scene);
  const page = { record, counsel, reviewer, ready: engineStatus().ready, newTable, draw };
  return reviewer.screen(page) ?? advisorScreen(page);
}

function draw() {
  const { text, alarm } = record.notice;
  const meanwhile = openingLink
    ? _("Opening the link…")
    : _("The advice is still loading. You can already tap in cards and a roll.");
  const shown = screen();
  // A notice stays until the next entry, so it must not hide the reason for the advice.
  const message = alarm ? text : [shown.message, text].filter(Boolean).join(" ");
  show(withLoading({ ...shown, ...(text ? { message, alarm } : {}) }, meanwhile));
  showLog(record.log, record.logOmitted, record.saved.house.rules);
  refreshSheet(alarm ? text : engineStatus().failure);
}

/** A link holds a whole table, or else a position in card notation. @param {URLSearchParams} fields @param {import("#shared/messages.js").Rules} rules @returns {Promise<import("../messages.js").TableEvent[]>} */
async function linkedEvents(fields, rules) {
  const shared = fields.get("table");
  if (shared !== null) return ask("open-table", { rules, shared });
  const [mine, gone, turn, dice, mover] = ["mine", "gone", "turn", "dice", "mover"].map(
    (name) => fields.get(name) ?? "",
  );
  const [enemies, names] = [fields.getAll("enemy"), fields.getAll("name")];
  const linked = { enemies, names, mine, gone, turn, dice, mover, lost: fields.has("lost") };
  return [{ kind: "position", table: await ask("read-table", { rules, table: linked }) }];
}

/** @param {URLSearchParams} fields */
async function visit(fields) {
  const rules = linkedRules(fields);
  openingLink = true;
  draw();
  try {
    const house = await ask("check-rules", { rules });
    const events = await linkedEvents(fields, house.rules);
    openingLink = false;
    record.visit(house, events);
  } finally {
    openingLink = false;
  }
}

/**
 * A line that is just as this table left it returns to the table, which knows my own cards too.
 * @param {import("../messages.js").TableEvent[]} carried @param {import("../advisor/record.js").Entry | undefined} own
 */
function takeOver(carried, own) {
  const [scene, [position, ...lying]] = [own?.data?.scene, carried];
  const dice = position.kind === "position" ? position.table.dice : [];
  const isSame = scene?.seats?.length === 2 && scene.seats[1].gaps && isSameLine(carried, scene, 1);
  const isMyAttack = scene?.mover === 0 && scene.action === "attack";
  if (own && isSame && (!dice.length || (isMyAttack && scene.dice.every((face, at) => face === dice[at])))) {
    record.resume(own);
    /** @type {import("../messages.js").TableEvent[]} */
    const rolled = dice.slice(scene.dice.length).map((face) => ({ kind: "die", face }));
    if (rolled.length + lying.length) record.add(...rolled, ...lying);
  } else record.takeOver(carried, own && !own.finished ? _("Your last table is in the menu, under Your tables.") : "");
}

async function begin() {
  let complaint = adoptEarlierTables() ? "" : _("The stored position was damaged, so the table starts afresh.");
  try {
    const fields = readLink();
    if (fields) return await visit(fields);
  } catch (error) {
    complaint = _("This link cannot be opened. {why}", { why: reason(error) });
  }
  /** @type {import("../advisor/record.js").Entry | undefined} */
  const own = toResume(KIND);
  const carried = carriedHere();
  if (carried.length) takeOver(carried, own);
  else if (own) record.resume(own);
  else record.start();
  if (complaint) record.complain(complaint);
  ask("warm-up", { rules: record.saved.house.rules }).catch(() => {});
}

/** That line goes along if there is only one, and it fits. */
function followOneLine() {
  const { scene, saved } = record;
  const [seat, another] = scene.opponents;
  const { cards = [], gaps = [] } = scene.seats[seat] ?? {};
  const isBetweenQuestions = scene.waiting === "roll" || scene.waiting === "place";
  const fits = cards.length + gaps.length <= MOST_CARDS && alikeHere(saved.house.rules, rulesInForce().rules);
  carryOver(seat && !another && isBetweenQuestions && fits ? attackOn(scene, seat, scene.setup.deal) : [], false);
}

setMenu(() => {
  const changes = changesHere(record.saved.house);
  return [
    menuItem("clear", _("New table"), () => newTable()),
    menuItem("set-up-menu", _("Set up a different table"), () => askSetup(newTable)),
    menuItem("one-line", _("Follow only their line"), followOneLine),
    menuItem("tables", _("Your tables"), () => storedTables(record)),
    menuItem("players", _("Players"), () => players(record)),
    menuItem("seen", _("Other cards seen"), () => cardsSeen(record)),
    logItem(),
    menuItem("share", _("Share"), () => share(record)),
    changes.length > 0 && h("p.fine", {}, _("This table’s house rules: {changes}.", { changes: changes.join(". ") })),
  ];
});
watchEngine(draw);
watch(() => record.checkShelf());
watchLinks(begin);
begin();
