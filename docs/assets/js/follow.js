// Makes a page of text follow the rules in force, by putting their telling in place of the one that it was built with.

import { byId, h, reason } from "./dom.js";
import { _ } from "./language.js";
import { isOwn } from "./picks.js";
import { builtVariant, choose, ownRules, pickedFor, site, thisGame } from "./rules-in-force.js";
import { told } from "./told.js";

const game = thisGame();
/** The named variant whose own page this is. */
const shown = document.body.dataset.variant;
const chooser = byId("rules-chooser");
const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));

/** Each named variant has a rules page of its own, so that its address is a link to it. */
const rulesPage = () => `${builtVariant(game)?.id ?? "rules"}.html`;

// Following a link chooses the variant. Back or a reload does not, since the choice may have changed meanwhile.
if (shown && visit?.type !== "reload" && visit?.type !== "back_forward") choose(game, { variant: shown, changes: {} });

/** @param {string} address @param {string} label @param {import("./picks.js").GamePick | undefined} picked @param {boolean} current */
function choice(address, label, picked, current) {
  const click = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    choose(game, picked);
    location.replace(address);
  };
  return h("a", { href: address, "aria-current": current || null, click }, label);
}

function offerChoices() {
  const [named, own] = [site.variants.filter((each) => each.game === game && each.built), ownRules(game)];
  if (!named.length && !own) return;
  const [picked, variant] = [pickedFor(game), builtVariant(game)];
  const isClubs = site.sayings.settings.some((each) => each.game === game && site.rules[each.key] !== each.original);
  chooser.replaceChildren(
    choice("rules.html", isClubs ? _("This site’s") : _("Original"), undefined, !picked),
    ...named.map(({ id, title }) => choice(`${id}.html`, title, { variant: id, changes: {} }, id === variant?.id)),
    own ? choice("rules.html", _("Your own"), own, Boolean(picked) && (isOwn(picked) || !variant)) : "",
  );
}

/** @param {HTMLElement} part */
async function retell(part) {
  const waiting = h(
    "p.note.retelling",
    { role: "status" },
    _("Writing out your rules. This takes a few seconds, once."),
  );
  try {
    /** @type {{ html: string }} */
    const { html } = await told(game, `told-${part.dataset.told}`, () => part.before(waiting));
    // The build's own templates wrote it, and they escape whatever a user typed.
    part.innerHTML = html;
    waiting.remove();
    // The place that the address names is a new element now.
    if (location.hash && visit?.type === "navigate") location.replace(location.hash);
  } catch (error) {
    const again = h("a", { href: "", click: () => location.reload() }, _("Try again"));
    waiting.replaceChildren(_("Your rules could not be shown. {why}", { why: reason(error) }), " ", again);
    part.before(waiting);
    part.hidden = true;
  }
}

async function follow() {
  if (chooser && rulesPage() !== `${shown ?? "rules"}.html`) {
    location.replace(rulesPage() + location.hash);
    return new Promise(() => {});
  }
  if (chooser) offerChoices();
  const part = /** @type {HTMLElement | null} */ (document.querySelector("[data-told]"));
  if (part && !shown && pickedFor(game)) await retell(part);
  document.documentElement.classList.remove("awaits-rules");
}

/** Settles once the page shows the rules in force. */
export const followed = follow();
