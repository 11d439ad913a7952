// Odds, as it starts: it follows one enemy line, and loads no engine.

import { feltPage, show } from "#shared/board/board.js";
import { menuItem, openSheet, refreshSheet, setMenu } from "#shared/board/sheet.js";
import { byId, upTo } from "#shared/dom.js";
import { fetchOwn } from "#shared/edition.js";
import { _, pgettext } from "#shared/language.js";
import { ruleData } from "#shared/rule-data.js";
import { nameInForce, thisGame } from "#shared/rules-in-force.js";
import { watch } from "#shared/shelf.js";
import { numberKeys } from "../board/keypads.js";
import { houseInForce } from "../companion/keypad.js";
import { carriedHere, followsBothSides } from "../companion/sides.js";
import { OneLine } from "../quick/line.js";
import { Memory } from "../quick/memory.js";
import { oneLineScreen } from "../quick/screen.js";
import { cardsDealt, MOST_CARDS } from "../quick/turn.js";

/** A page of the book that takes longer is not waited for. */
const PATIENCE_MS = 2500;
const title = [pgettext("tab", "Odds"), nameInForce(thisGame())].filter(Boolean).join(" · ");
/** @type {Map<string, Promise<Uint8Array>>} */
const pages = new Map();

/** @param {number[]} roll @returns {Promise<Uint8Array>} */
function loadPage(roll) {
  const name = roll.join("-");
  const load = async () => new Uint8Array(await (await fetchOwn(`data/book/${name}.bin`)).arrayBuffer());
  const page = pages.get(name) ?? load();
  pages.set(name, page);
  page.catch(() => pages.delete(name));
  return Promise.race([page, new Promise((_, giveUp) => setTimeout(giveUp, PATIENCE_MS))]);
}

/** @param {OneLine} followed */
function askDeal(followed) {
  const { keypad } = followed;
  const choose = (/** @type {number} */ cards) =>
    followed.enter({ ...followed.table, deal: { cards, usual: keypad.deal } });
  openSheet(_("Cards dealt"), () =>
    numberKeys("deal", _("Cards in a new line"), upTo(MOST_CARDS), cardsDealt(followed.table, keypad), choose),
  );
}

/** @param {import("../messages.js").Companion} data */
function begin(data) {
  const { keypad } = houseInForce();
  const hasBook = Boolean(data.book) && data.book === byId("app").dataset.book;
  const followed = new OneLine(data, keypad, new Memory(data, keypad), hasBook ? loadPage : null, () => {
    show(oneLineScreen(followed, title));
    refreshSheet(followed.problem);
  });
  const showWorking = () => import("../quick/working.js").then((working) => working.showWorking(followed));
  setMenu(() => [
    followed.scene.seats[1].cards.length > 0 && menuItem("working", _("How the chances were counted"), showWorking),
    menuItem("deal", _("Cards dealt"), () => askDeal(followed)),
  ]);
  watch(() => followed.memory.catchUp() && followed.refresh());
  followed.add(...carriedHere());
}

function fail() {
  const main = { key: "retry", label: _("Try again"), act: () => location.reload() };
  show({
    stageKey: "failed",
    title,
    field: feltPage(_("The odds did not load")),
    message: _("Are you offline?"),
    main,
  });
}

if (followsBothSides()) location.replace("advisor.html");
else {
  const slow = () => show({ stageKey: "writing", title, field: feltPage(_("Working out your odds…")), busy: true });
  setMenu(() => null);
  ruleData(thisGame(), "companion", slow).then(begin, fail);
}
