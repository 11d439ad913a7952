// Answers a list of positions with the scripts of Odds on one line: JSON in, and JSON out. `quick_answers.py` runs it.
import { readFileSync } from "node:fs";
import { advise } from "../../generator/fieldmanual/builtin/generals_gamble/web/quick/advice.js";
import { answer } from "../../generator/fieldmanual/builtin/generals_gamble/web/quick/answer.js";
import { fraction, kills, percent, removal, unseen } from "../../generator/fieldmanual/builtin/generals_gamble/web/quick/chances.js";
import { differentWays } from "../../generator/fieldmanual/builtin/generals_gamble/web/quick/ways.js";

const replies = [];
for (const { data, pages, positions } of JSON.parse(readFileSync(0, "utf8"))) {
  const loadPage = pages && (async (roll) => Buffer.from(pages[roll.join("-")], "hex"));
  for (const { line, dice } of positions) {
    const { stacks, estimated } = await advise(data, line, dice, loadPage);
    const pool = unseen(data, line);
    const chances = line.map((card, place) => stacks[place].length > 0 && removal(data, pool, card, stacks[place]));
    replies.push({
      stacks,
      estimated,
      ...answer(data, line, stacks),
      remove: chances.map((chance) => (chance ? fraction(chance) : "0")),
      tags: chances.map((chance) => (chance ? percent(chance) : "")),
      kills: kills(data, line, stacks).map(fraction),
      before: line.map((card) => percent(removal(data, pool, card, [], dice.length), 1)),
      ways: differentWays(data, line, stacks),
    });
  }
}
console.log(JSON.stringify(replies));
