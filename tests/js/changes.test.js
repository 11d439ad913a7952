import assert from "node:assert/strict";
import { test } from "node:test";
import { changesIn, playAlike } from "../../docs/assets/js/changes.js";

const setting = (key, original, says, needs = "") => ({ key, game: key[0], original, label: "Label", says, needs });
const sayings = {
  settings: [
    setting("a.dice", 2, { 0: "No dice", other: "Roll {count:words} dice" }),
    setting("a.cap", 18, { other: "Stop at {count}" }, "a.dice"),
    setting("b.ties", "split", {}),
  ],
};

test("a change is worded from its value", () => {
  assert.deepEqual(changesIn(sayings, { "a.dice": 3, "a.cap": 1000 }), ["Roll three dice", "Stop at 1000"]);
  assert.deepEqual(changesIn(sayings, { "a.dice": 1000 }), ["Roll 1,000 dice"]);
  assert.deepEqual(changesIn(sayings, { "b.ties": "mine" }), ["Label: mine"]);
});

test("a change that nobody could notice, or to another game, is not said", () => {
  assert.deepEqual(changesIn(sayings, { "a.dice": 0, "a.cap": 9, "b.ties": "mine" }, "a"), ["No dice"]);
});

test("rules are alike when they play alike, whatever else is stored with them", () => {
  assert.ok(playAlike(sayings, { title: "Ours", "a.dice": 2 }, {}));
  assert.ok(playAlike(sayings, { "a.dice": 0, "a.cap": 9 }, { "a.dice": 0, "b.ties": "mine" }, "a"));
  assert.ok(!playAlike(sayings, { "a.dice": 3 }, { "a.dice": 1 }));
});
