import assert from "node:assert/strict";
import { test } from "node:test";
import { paperFor } from "../../docs/assets/js/paper-size.js";
import { fromFormat1, NO_PICK, pickOf, rulesUnder, withChoice } from "../../docs/assets/js/picks.js";

const ORIGINAL = { title: "Site", "a.dice": 2, "a.cap": 18, "b.goal": 13 };
const setting = (key) => ({ key, game: key[0], original: ORIGINAL[key], label: "", says: {}, needs: "" });
const siteWith = (changes) => ({
  rules: { ...ORIGINAL, ...changes },
  original_title: "Site",
  sayings: { settings: ["a.dice", "a.cap", "b.goal"].map(setting) },
  variants: [{ game: "a", id: "long", brief: { "a.dice": 3, "a.cap": 14 } }],
});
const [plain, club] = [siteWith({}), siteWith({ "a.cap": 20, "b.goal": 7 })];

test("a pick holds only what it changes, so a later edition's other changes come through", () => {
  const rules = { ...ORIGINAL, "a.dice": 4 };
  assert.equal(pickOf(plain, "b", rules), undefined);
  const pick = withChoice(NO_PICK, "a", pickOf(plain, "a", rules));
  assert.deepEqual(pick.games, { a: { changes: { "a.dice": 4 } } });
  assert.deepEqual(rulesUnder(club, pick), { ...club.rules, "a.dice": 4 });
});

test("a variant is known by its rules, replaces a club's, and takes changes on top", () => {
  const long = { "a.dice": 3, "a.cap": 14 };
  assert.deepEqual(pickOf(plain, "a", long), { variant: "long", changes: {} });
  const changed = pickOf(club, "a", { ...long, "a.dice": 5 }, "long");
  assert.deepEqual(changed, { variant: "long", changes: { "a.dice": 5 } });
  assert.deepEqual(rulesUnder(club, withChoice(NO_PICK, "a", changed)), { ...club.rules, "a.dice": 5, "a.cap": 14 });
});

test("own rules outlast any number of other choices, and only an edit replaces them", () => {
  const [first, second, third] = [4, 5, 6].map((dice) => ({ changes: { "a.dice": dice } }));
  const choices = [first, { variant: "long", changes: {} }, second, undefined];
  const pick = choices.reduce((soFar, each) => withChoice(soFar, "a", each), NO_PICK);
  assert.deepEqual([pick.games, pick.aside], [{}, { a: [second, first] }]);
  const edited = withChoice(withChoice(pick, "a", first), "a", third, true);
  assert.deepEqual(edited, { format: 3, games: { a: third }, aside: { a: [second] } });
});

test("format 1 keeps the games that it changed, its title, and a choice of the original at a club", () => {
  const one = fromFormat1(club, { rules: { ...ORIGINAL, title: "Ours", "a.dice": 4 } });
  assert.deepEqual(rulesUnder(club, one), { title: "Ours", "a.dice": 4, "a.cap": 18, "b.goal": 7 });
  assert.deepEqual(rulesUnder(club, fromFormat1(club, { rules: ORIGINAL })), ORIGINAL);
});

test("the paper goes by the place", () => {
  const papers = ["en", "en-AU", "es-MX", "es", "fr-CA", "", "not a tag"].map(paperFor);
  assert.deepEqual(papers, ["letter", "a4", "letter", "a4", "letter", "a4", "a4"]);
});
