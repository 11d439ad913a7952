// The stage of Quick odds after a tap on a card: it turned up, fell, held or was defended.

import { button } from "#shared/dom.js";
import { _, pgettext } from "#shared/language.js";
import { dicePad } from "../board/keypads.js";
import { named } from "./answer.js";
import { percent, removal, UNKNOWN, unseen } from "./chances.js";
import { label, rankKeys, row, waitingKey } from "./keys.js";
import { showOddsWorking } from "./sheets.js";
import * as turn from "./turn.js";

/** @import { Page, Picked } from "./keys.js" */

/** @param {Page} page @param {Picked} picked @param {boolean} hasRolled */
function aboutTheCard({ data, keypad, table: { line } }, { place, falling }, hasRolled) {
  const card = line[place];
  if (falling)
    return {
      headline: _("What was card {place}?", { place: place + 1 }),
      words: _("Knowing that makes the other odds truer."),
    };
  if (card.fallen) {
    const words = card.lying ? _("If so, tap what it really was.") : _("If it is still there, tap what it is.");
    return { headline: _("Is card {place} wrong?", { place: place + 1 }), words };
  }
  const chance = percent(removal(data, unseen(data, line), card, [], keypad.attack_dice), 1);
  const odds = _("A new roll, all on this card, removes it {chance} of the time.", { chance });
  if (card.rank !== UNKNOWN)
    return { headline: _("What happened to {card}?", { card: named(data, line, place) }), words: odds };
  const how = hasRolled ? _("If so, tap what it is.") : _("If it is still there, tap what it is.");
  return { headline: _("Did card {place} turn up?", { place: place + 1 }), words: `${how} ${odds}` };
}

/** @param {Page} page @param {Picked} picked @returns {import("./keys.js").Stage} */
export function tappedCard(page, picked) {
  const [{ data, keypad, table, enter, pick }, { place, falling }] = [page, picked];
  const card = table.line[place];
  const [isDown, afterAttack] = [card.rank === UNKNOWN, data.defense_after[card.defense]];
  const hasRolled = !table.typing && (table.dice.length === keypad.attack_dice || Boolean(table.spent));
  const changed = (/** @type {Partial<turn.Card>} */ change) => turn.changed(table, place, change, keypad);
  const fell = (/** @type {string} */ rank) => changed({ rank, defense: 0, fallen: true });
  /** Only an attack turns a card up, and an attack may take its die off. @param {string} rank */
  function shows(rank) {
    if (isDown && !card.fallen && hasRolled) return turn.reached(data, table, place, rank, keypad);
    if (card.lying) return turn.turnedUp(data, table, place, rank);
    return changed({ rank, defense: isDown && !table.typing ? afterAttack : card.defense, fallen: false });
  }
  const falls = () => (isDown ? pick({ place, falling: true }) : enter(fell(card.rank)));
  const holds = () => enter(changed({ defense: afterAttack }));
  const turnsDown = () => enter(changed({ rank: UNKNOWN, fallen: false }));
  const guard = (/** @type {number} */ face) => enter(changed({ defense: face === card.defense ? 0 : face }));
  const choices = falling
    ? button("not-seen", _("I did not see it"), () => enter(fell(UNKNOWN)), { class: "wide" })
    : [
        waitingKey("it-fell", _("It fell"), card.fallen ? undefined : falls),
        waitingKey("it-held", _("It held"), card.fallen || isDown ? undefined : holds),
        waitingKey("set-?", pgettext("button", "Face down"), card.fallen || !isDown ? turnsDown : undefined),
      ];
  const isDefensible = keypad.defense_dice > 0 && !falling && !card.fallen;
  return {
    stageKey: `card ${place} ${falling}`,
    ...aboutTheCard(page, picked, hasRolled),
    line: table.line.map(({ rank, defense, fallen }, at) => ({ rank, defense, fallen, marked: at === place })),
    upper: rankKeys(page, "set", falling ? fell : shows, place),
    middle: [
      row(
        choices,
        button("cancel", _("Cancel"), () => pick(null)),
      ),
      isDefensible && label(card.defense ? _("Its defense die. Tap it to take it off") : _("Its defense die")),
    ],
    lower: isDefensible && dicePad("defense", keypad.sides, guard, { defending: true, chosen: card.defense }),
    working: card.fallen ? undefined : () => showOddsWorking(data, table.line, [place], [], keypad.attack_dice),
  };
}
