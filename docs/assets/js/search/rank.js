// Finds the passage that answers a question. The index is a few hundred passages, so each search reads them all.
import { mayBeWithin, stems } from "./words.js";

/**
 * @typedef {object} Passage
 * @property {string} url
 * @property {string} game
 * @property {string} where
 * @property {string} title
 * @property {string} text
 * @property {string[]} asked The questions that it answers, and other words for its subject.
 * @property {boolean} rule
 * @property {string} [number] The rule's.
 * @property {boolean} [follows_rules] Other rules have their own in its place.
 * @property {boolean} [study] It holds only for the edition's rules.
 * @property {boolean} [variant] Its title is a named variant's.
 * @property {string} [dir]
 * @property {string} [lang] Those of its text.
 */
/**
 * @typedef {object} Index
 * @property {Passage[]} passages
 * @property {string[]} ignored
 * @property {string[][]} alike Words and phrases that mean the same; the first stands for the rest.
 * @property {Record<string, string[]>} names The words that name each game.
 */

/** A word in a title or a question says more about a passage than one in its text. */
const WEIGHT = { title: 3, asked: 4, text: 1 };
/** For two words that follow each other in the question and in the passage, and for the question as a whole. */
const PAIR = 0.25;
const WHOLE = 1.5;
const FAVOUR = { answer: 1.6, reading: 3.2, everyGame: 2.4, named: 4.5, firstGame: 1.4 };
/** What a word counts for when it is only begun, or has a letter wrong. */
const GUESSED = 0.6;
/** What a question counts for when the name of a game in it is read as one more word. */
const NAME_AS_TERM = 0.6;
const SHORTEST_GUESS = 3;
const LONGEST_EXCERPT = 260;
const BEFORE_MATCH = 60;
/** A word, or where there are no spaces a clause. */
const PIECE = /[^\s、。，]{1,40}\p{M}*/gu;

/** With a space at each end, so that one is found in another only as whole words. @param {string} text */
const spaced = (text) => ` ${stems(text).join(" ")} `;

/** Whether one letter added, dropped, changed or swapped makes them the same. @param {string} typed @param {string} word */
function isSlip(typed, word) {
  const at = [...typed].findIndex((letter, place) => letter !== word[place]);
  if (at < 0 || typed.length <= SHORTEST_GUESS + 1) return false;
  const [ours, theirs] = [typed.slice(at), word.slice(at)];
  const swapped = ours[1] + ours[0] + ours.slice(2);
  return [ours.slice(1), swapped].includes(theirs) || [ours, ours.slice(1)].includes(theirs.slice(1));
}

/** The start of a text, or else the part where it first has a word of the query. @param {string} text @param {string} query */
export function excerpt(text, query) {
  if (text.length <= LONGEST_EXCERPT) return text;
  const wanted = stems(query).filter((word) => word.length > SHORTEST_GUESS || mayBeWithin(word));
  const isWanted = (/** @type {string} */ word) =>
    wanted.some((each) => (mayBeWithin(each) ? word.includes(each) : word === each));
  const pieces = [...text.matchAll(PIECE)];
  const at = pieces.find(([piece]) => stems(piece).some(isWanted))?.index ?? 0;
  const startBefore = (/** @type {number} */ place) => pieces.findLast(({ index }) => index <= place)?.index ?? 0;
  const from = at < LONGEST_EXCERPT - BEFORE_MATCH ? 0 : startBefore(at - BEFORE_MATCH);
  const end = from + LONGEST_EXCERPT;
  const rest = end < text.length ? `${text.slice(from, startBefore(end + 1)).trimEnd()} …` : text.slice(from);
  return from ? `… ${rest}` : rest;
}

/** With a game's passages under other rules in place of the edition's. @param {Passage[]} passages @param {string} game @param {Passage[]} others */
export function withOtherRules(passages, game, others) {
  const isReplaced = (/** @type {Passage} */ passage) => passage.follows_rules && passage.game === game;
  const first = passages.findIndex(isReplaced);
  return passages.flatMap((passage, at) => (at === first ? others : isReplaced(passage) ? [] : passage));
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
/** Each word with the next. @param {string[]} words */
const pairs = (words) => words.slice(1).map((word, at) => `${words[at]} ${word}`);

/** Turns stems into terms: the stems that matter, each in its usual form. */
class Vocabulary {
  /** @param {Index} index */
  constructor({ ignored, alike }) {
    this.noise = new Set(ignored.map((each) => stems(each).join(" ")));
    /** By a word or a phrase: the term that stands for it. */
    this.usual = new Map(
      alike.flatMap((group) => group.map((each) => [stems(each).join(" "), stems(group[0]).join("")])),
    );
  }

  /** The longest known phrase wins. @param {string[]} words */
  terms(words) {
    const isKnown = (/** @type {string} */ phrase) => this.usual.has(phrase) || this.noise.has(phrase);
    const [found, rest] = [/** @type {string[]} */ ([]), [...words]];
    while (rest.length) {
      const size = [3, 2].find((count) => count <= rest.length && isKnown(rest.slice(0, count).join(" ")));
      const phrase = rest.splice(0, size ?? 1).join(" ");
      if (this.usual.has(phrase) || !this.noise.has(phrase)) found.push(this.usual.get(phrase) ?? phrase);
    }
    return found;
  }
}

/**
 * A passage as it is searched: the terms of its title and questions, the weight of each term and pair of terms in it,
 * and its stems as they are spelt.
 * @param {Passage} passage @param {Vocabulary} vocabulary
 */
function indexed(passage, vocabulary) {
  const [title, text, ...asked] = [passage.title, passage.text, ...passage.asked].map((each) =>
    vocabulary.terms(stems(each)),
  );
  /** @type {Map<string, number>} */
  const weights = new Map();
  /** @param {string[]} words @param {number} weight */
  const note = (words, weight) => {
    for (const term of new Set([...words, ...pairs(words)])) weights.set(term, (weights.get(term) ?? 0) + weight);
  };
  note(title, WEIGHT.title);
  // The empty term keeps the end of one question from pairing with the start of the next.
  note(
    asked.flatMap((words) => [...words, ""]),
    WEIGHT.asked,
  );
  note(text, WEIGHT.text);
  return { passage, headings: [title, ...asked], weights, spelt: new Set(stems(`${passage.title} ${passage.text}`)) };
}

/** From 0 to 1: how nearly the question is this title or listed question. @param {string[]} heading @param {string[]} typed */
function likeness(heading, typed) {
  const shared = new Set(heading.filter((term) => typed.includes(term))).size;
  return shared / new Set([...heading, ...typed]).size || 0;
}

/** The game that a query names, and the query's stems without that name. @param {Index["names"]} names @param {string} query */
function splitOffGame(names, query) {
  const whole = spaced(query);
  const spellings = Object.entries(names).flatMap(([game, all]) => all.map((name) => [game, spaced(name)]));
  const [named, name] = spellings.find(([, each]) => whole.includes(each)) ?? [];
  return { named, rest: (name ? whole.replace(name, " ") : whole).split(" ").filter(Boolean) };
}

/** The rules whose number is in the query, that game's first. @param {Passage[]} passages @param {string} query @param {string} game */
function citedRules(passages, query, game) {
  const cited = query.match(/(?:^|\s)(\w+(?:\.\d\w*)+)/)?.[1].toLowerCase();
  const found = passages.filter(({ number }) => cited && number?.toLowerCase() === cited);
  return found.sort((one, other) => Number(other.game === game) - Number(one.game === game));
}

/** @param {Index} index */
export function searcher(index) {
  const { passages, names } = index;
  const vocabulary = new Vocabulary(index);
  const entries = passages.map((passage) => indexed(passage, vocabulary));
  /** @type {Map<string, number>} How many passages have each term. */
  const uses = new Map();
  for (const term of entries.flatMap(({ weights }) => [...weights.keys()])) uses.set(term, (uses.get(term) ?? 0) + 1);
  const known = [...new Set([...uses.keys(), ...vocabulary.usual.keys()])].filter(
    (term) => term && !term.includes(" "),
  );

  /** A word that no passage has may be the start of one, or a slip. @param {string} typed */
  function guesses(typed) {
    if (mayBeWithin(typed)) return known.filter((word) => word.includes(typed) || isSlip(typed, word));
    if (uses.has(typed) || typed.length < SHORTEST_GUESS) return [];
    const near = known.filter((word) => word.startsWith(typed) || isSlip(typed, word));
    return near.map((word) => vocabulary.usual.get(word) ?? word);
  }

  /**
   * Each term counts by its weight in the passage and its rarity. The sum is raised if the whole question is like one
   * of the passage's own, and lowered for each term that is missing.
   * @param {(typeof entries)[number]} entry @param {string[]} typed @param {string[][]} sought Each term, then its guesses.
   */
  function relevance({ headings, weights }, typed, sought) {
    const worth = (/** @type {string} */ term) =>
      Math.sqrt(weights.get(term) ?? 0) * Math.log(1 + entries.length / (uses.get(term) ?? 1));
    const ofTerms = sought.map(([term, ...others]) =>
      Math.max(worth(term), ...others.map((other) => GUESSED * worth(other))),
    );
    const ofPairs = pairs(typed).map((pair) => PAIR * worth(pair));
    const closest = Math.max(...headings.map((heading) => likeness(heading, typed)));
    const shareFound = ofTerms.filter(Boolean).length / ofTerms.length || 0;
    return (sum(ofTerms) + sum(ofPairs)) * ((1 + WHOLE * closest ** 2) * Math.sqrt(shareFound));
  }

  /** @param {string} game A passage's, or none. @param {string | undefined} named @param {string} reading */
  function favourOf(game, named, reading) {
    if (game === named) return FAVOUR.named;
    if (game && game === reading) return FAVOUR.reading;
    if (!game && reading && !named) return FAVOUR.everyGame;
    return !game || game === passages[0].game ? FAVOUR.firstGame : 1;
  }

  /** @param {string} query @param {string} reading The game whose page is open. */
  return (query, reading) => {
    const { named, rest } = splitOffGame(names, query);
    const cited = citedRules(passages, query, named ?? reading);
    if (cited.length) return cited;
    const [typed, whole] = [vocabulary.terms(rest), vocabulary.terms(stems(query))];
    // "What are the rules?" has no word that tells one passage from another, so it asks for the game itself.
    if (!whole.length && stems(query).length)
      return passages.filter(({ game }) => game === (reading || passages[0].game)).slice(0, 1);
    // A game's name says where to look, and alone asks for the game itself, unless it is also one of the game's terms.
    if (named && !typed.length) {
      const own = entries.filter(({ passage }) => passage.game === named);
      const defining = own.filter(({ headings }) => headings.some((heading) => likeness(heading, whole) === 1));
      return [...new Set([...defining, ...own])].map(({ passage }) => passage);
    }
    const seeking = (/** @type {string[]} */ terms) => [...new Set(terms)].map((term) => [term, ...guesses(term)]);
    const [sought, soughtWhole] = [seeking(typed), seeking(whole)];
    const asTyped = stems(query).filter((word) => !vocabulary.noise.has(word));
    const scored = entries.map((entry) => {
      const { passage, spelt } = entry;
      let score = relevance(entry, typed, sought);
      if (named && passage.rule) score = Math.max(score, NAME_AS_TERM * relevance(entry, whole, soughtWhole));
      if (passage.rule || passage.asked.length) score *= FAVOUR.answer;
      // With no questions listed to confirm it, a like word may have another sense: to draw a card is no tie.
      if (passage.rule && !passage.asked.length && !asTyped.some((word) => spelt.has(word))) score *= GUESSED;
      score *= favourOf(passage.game, named, reading);
      // The rules in force may say the opposite of a variant that is asked about by name.
      const leads = passage.variant === true && spaced(query).includes(spaced(passage.title));
      return { passage, score, leads };
    });
    return scored
      .filter(({ score }) => score > 0)
      .sort((first, second) => +second.leads - +first.leads || second.score - first.score)
      .map(({ passage }) => passage);
  };
}
