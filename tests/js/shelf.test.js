import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { further, keep, list, remove } from "../../docs/assets/js/shelf.js";
import { adoptEarlierGames } from "../../docs/assets/js/shelf-earlier.js";
import { recall, recallObject, remember } from "../../docs/assets/js/storage.js";
import { newDevice } from "./browser.js";

const summary = { title: "Ada v Bo", detail: "Turn 1", finished: false };
const copy = (letters, id = "one") => ({ kind: "pig", id, ...summary, log: [...letters], data: {} });
const logs = () => list("pig").map(({ log }) => log.join(""));
beforeEach(newDevice);

test("the longer copy wins if it begins with the shorter, and otherwise both are kept", () => {
  const verdicts = ["a", "abc", "abc", "ab", "abd", "abde"].map((letters) => keep(copy(letters)).verdict);
  assert.deepEqual(verdicts, ["new", "longer", "same", "shorter", "forked", "longer"]);
  assert.deepEqual(logs().sort(), ["abc", "abde"]);
  assert.equal(Object.keys(localStorage).length, 2);
  assert.equal(further("one", [..."abd"]).log.length, 4);
  remove(copy("abde"));
  assert.deepEqual(logs(), ["abc"]);
});

test("a copy that is no news is not written", () => {
  keep(copy("ab"), 5);
  keep(copy("ab"), 6);
  keep(copy("a"), 7);
  assert.equal(list("pig")[0].touched, 5);
});

test("a full store keeps the last state that it took", () => {
  keep(copy("a", "full"));
  const before = { ...localStorage };
  Object.defineProperty(localStorage, "setItem", { value: () => assert.fail("full") });
  assert.equal(keep(copy("ab", "full")).stored, false);
  assert.deepEqual([logs(), { ...localStorage }], [["ab"], before]);
  remove(copy("ab", "full"));
});

test("an entry of format 2 gives way to its successor, unless a page of that edition has played on", () => {
  const plant = (data) =>
    remember(
      "shelf:1-2",
      JSON.stringify({ format: 2, id: "1-2", kind: "pig", revision: 1, touched: 1, ...summary, data }),
    );
  plant("1.a");
  const [{ id }] = list("pig");
  keep(copy("ab", id));
  assert.deepEqual([logs(), recall("shelf:1-2")], [["ab"], null]);
  plant("1.ac");
  keep(copy("abd", id));
  assert.deepEqual(logs(), ["abd", ""]);
});

test("a game from format 1 comes over once", () => {
  for (const _ of [1, 2]) {
    remember("game:pig", "a");
    adoptEarlierGames("pig");
  }
  assert.deepEqual([list("pig").map(({ data }) => data), recall("game:pig")], [["a"], null]);
});

test("what cannot be read is set aside, not lost", () => {
  remember("practice", "{");
  assert.equal(recallObject("practice", Boolean), undefined);
  assert.equal(recall("practice:damaged"), "{");
});
