import assert from "node:assert/strict";
import { test } from "node:test";
import { fraction, kills, percent } from "../../generator/fieldmanual/builtin/generals_gamble/web/quick/chances.js";

test("only the impossible reads 0%, only the certain 100%, and halves round up", () => {
  const chances = [0n, 4n, 125n, 145n, 996n, 1000n].map((top) => [top, 1000n]);
  assert.deepEqual(
    chances.map((chance) => percent(chance)),
    ["0%", "<1%", "13%", "15%", ">99%", "100%"],
  );
  assert.deepEqual([percent([1n, 10_000n], 1), percent([91n, 432n], 1)], ["<0.1%", "21.1%"]);
});

// Two low cards that fall to a 3, and two high ones that do not.
const data = {
  ranks: [
    { rank: "2", copies: 2, targets: [2] },
    { rank: "K", copies: 2, targets: [13] },
  ],
  verdicts: [0, 1, 2],
  ways: [[1]],
};
const down = { rank: "?", defense: 0 };

test("face-down cards are drawn without putting back", () => {
  assert.deepEqual(kills(data, [down, down], [[3], [3]]).map(fraction), ["1/6", "2/3", "1/6"]);
});

test("a card that has fallen cannot also be face down", () => {
  assert.deepEqual(kills(data, [down, { rank: "2", defense: 0, fallen: true }], [[3], []]).map(fraction), [
    "2/3",
    "1/3",
  ]);
});
