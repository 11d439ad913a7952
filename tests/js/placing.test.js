import assert from "node:assert/strict";
import { test } from "node:test";
import { pencilled } from "../../generator/fieldmanual/builtin/generals_gamble/web/advisor/pencil.js";
import { fromStacks, inHand, placing } from "../../generator/fieldmanual/builtin/generals_gamble/web/board/placing.js";

const dice = [6, 6, 2];

/** Where the dice lie after taps on cards, each a seat and a place. */
function afterTaps(...taps) {
  let laid = inHand(dice, 1);
  const change = (next) => {
    laid = next;
  };
  for (const tap of taps)
    placing({ dice, sides: 6, defending: false, numbers: [1, 2, 3, 4, 5] }, laid, change).tapCard(...tap);
  return laid;
}

test("equal dice go to different stacks", () => {
  assert.deepEqual(fromStacks(dice, 1, [[6, 2], [], [6]]).places, [0, 2, 0]);
});

test("each tap lays the next die, and one more lifts the last", () => {
  assert.deepEqual(afterTaps([1, 0], [1, 3], [1, 0]).places, [0, 3, 0]);
  assert.deepEqual(afterTaps([1, 0], [1, 3], [1, 0], [1, 0]).places, [0, 3, -1]);
});

test("dice lie on one line only", () => {
  const { seat, places } = afterTaps([1, 0], [2, 4]);
  assert.deepEqual([seat, places.filter((place) => place >= 0)], [2, [4]]);
});

test("dice tapped in before the engine has loaded stop at a whole roll", () => {
  const taps = [1, 2, 3, 4].map((face) => ({ kind: "die", face }));
  assert.deepEqual(pencilled({ deal: 5, attack_dice: 3 }, undefined, taps).dice, [1, 2, 3]);
});
