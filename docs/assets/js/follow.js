// Makes a page of text follow the rules that it is read under, by putting their rendered part in place of its own.

import { byId, h, reason } from "./dom.js";
import { _ } from "./language.js";
import { renderOwnRules, ruleData } from "./rule-data.js";
import { rulesAddress } from "./rule-links.js";
import { allOwnRules, builtVariant, site, thisGame } from "./rules-in-force.js";
import { named, pickRead, problem } from "./rules-read.js";
import { isolated } from "./writing.js";

/** @import { GamePick } from "./picks.js" */

const game = thisGame();
const chooser = byId("rules-chooser");
const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));

/** It only turns to those rules, and puts none in force. @param {string} label @param {GamePick} [picked] */
function choice(label, picked) {
  const address = rulesAddress(game, picked);
  const click = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    location.replace(address);
  };
  return h("a", { href: address, "aria-current": address === rulesAddress(game, pickRead()) || null, click }, label);
}

/** @param {GamePick[]} sets */
function labelsOf(sets) {
  const names = sets.map(({ title, shared }) => isolated(title ?? "") || (shared ? _("Shared") : _("Your own")));
  return names.map((name, at) => {
    const earlier = names.slice(0, at).filter((each) => each === name).length;
    return earlier ? `${name} ${earlier + 1}` : name;
  });
}

function offerChoices() {
  const [variants, own] = [site.variants.filter((each) => each.game === game && each.built), allOwnRules(game)];
  if (!variants.length && !own.length) return;
  const isClubs = site.sayings.settings.some((each) => each.game === game && site.rules[each.key] !== each.original);
  chooser.replaceChildren(
    choice(isClubs ? _("This site’s") : _("Original")),
    ...variants.map(({ id, title }) => choice(title, { variant: id, changes: {} })),
    ...labelsOf(own).map((label, at) => choice(label, own[at])),
  );
}

/** @param {HTMLElement} part */
async function replacePart(part) {
  const waiting = h(
    "p.note.rendering",
    { role: "status" },
    _("Your rules are being written out. That takes a few seconds the first time."),
  );
  try {
    const [name, slow] = [`part-${part.dataset.part}`, () => part.before(waiting)];
    const { html } = /** @type {{ html: string }} */ (
      named?.picked ? (await renderOwnRules(game, named.picked, slow))[name] : await ruleData(game, name, slow)
    );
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
    document.querySelector("[data-key=use]")?.remove();
  }
}

async function follow() {
  const isVariantsPage = Boolean(document.body.dataset.variant);
  // A named variant has a rules page of its own.
  const page = chooser && pickRead() && (named || builtVariant(game)) ? rulesAddress(game, pickRead()) : "rules.html";
  if (!isVariantsPage && !page.startsWith("rules.html")) {
    location.replace(page + (problem ? location.search : "") + location.hash);
    return new Promise(() => {});
  }
  if (chooser) offerChoices();
  const part = /** @type {HTMLElement | null} */ (document.querySelector("[data-part]"));
  if (part && !isVariantsPage && pickRead()) await replacePart(part);
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("a.rule-link"))) {
    link.dataset.address = `${new URL(rulesAddress(game, pickRead()) + link.hash, location.href)}`;
  }
  document.documentElement.classList.remove("awaits-rules");
}

/** Settles once the page shows the rules that it is read under. */
export const followed = follow();
