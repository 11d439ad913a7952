import assert from "node:assert/strict";
import { test } from "node:test";
import { excerpt, searcher } from "../../docs/assets/js/search/rank.js";
import { useStemmer } from "../../docs/assets/js/search/words.js";

// The real stemmers come with a built site, and tests/questions.py is put to those.
useStemmer((word) => word.replace(/(?<=\w{3})(s|ing)$/, ""));

const passage = (game, title, text) => ({ url: `${game}#${title}`, game, title, text, asked: [], rule: true });
const search = searcher({
  passages: [
    passage("sea", "Hiring", "Draw a card."),
    passage("sea", "Ties", "The fort holds."),
    { ...passage("sea", "Sailing", "Move your ship, and mind ties."), number: "3.2" },
    { ...passage("farm", "Ties", "Share the harvest."), number: "3.2" },
  ],
  ignored: ["what", "on", "a", "the"],
  alike: [["tie", "draw", "same number"]],
  names: { sea: ["Harbour Raid"], farm: ["Big Farm"] },
});

for (const [question, reading, answer] of [
  ["what happens on a tie", "", "sea#Ties"],
  ["same number", "farm", "farm#Ties"],
  ["a draw in Big Farm", "sea", "farm#Ties"],
  ["harvset", "", "farm#Ties"],
  ["SAILS", "", "sea#Sailing"],
  ["3.2", "", "sea#Sailing"],
  ["rule 3.2", "farm", "farm#Ties"],
  ["Big Farm 3.2", "sea", "farm#Ties"],
  ["zebra", "", undefined],
]) {
  test(`“${question}” finds ${answer ?? "nothing"}`, () => assert.equal(search(question, reading)[0]?.url, answer));
}

test("the very word comes before a like one", () => {
  assert.deepEqual(
    search("tie", "sea").flatMap(({ game, title }) => (game === "sea" ? title : [])),
    ["Ties", "Sailing", "Hiring"],
  );
});

test("an excerpt reaches the word that was asked for", () => {
  const text = `First ${"word ".repeat(99)}zebras ${"word ".repeat(99)}`;
  assert.match(excerpt(text, "a zebra"), /^… (word )+zebras (word )+…$/);
  assert.match(excerpt(text, "lion"), /^First (word )+…$/);
});

const NOTES = {
  japanese: "同点のときは箱のコインを投げてください。引き分けのカードは缶に入れます。Diceゲーム",
  chinese: "平局时请抛硬币。",
  thai: "เหรียญอยู่ในกล่องสีแดง",
  korean: "동전은 상자에 있습니다.",
  hebrew: "המטבע נמצא בַּקֻּפְסָה 3 ליד Dan",
  persian: "بازی‌های‌رومیزی را در کیف ۱۲ بگذارید.",
  hindi: "सिक्का डिब्बे में है। शतरंजप्रतियोगिता कल क़िला",
  polish: "Moneta leży w Łodzi.",
};
const inScripts = searcher({
  passages: Object.entries(NOTES).map(([name, text]) => passage(name, "Note", text)),
  ignored: [],
  alike: [],
  names: {},
});

for (const [answer, questions] of Object.entries({
  japanese: ["コイン", "ｺｲﾝ", "こいん", "缶", "引き分け", "コインを投げる", "ゲーム", "dice"],
  chinese: ["硬币"],
  thai: ["กล่อง"],
  korean: ["상자"],
  hebrew: ["מטבע", "קפסה"],
  persian: ["رومیزی", "بازی های", "كيف", "12"],
  hindi: ["सिक्का", "प्रतियोगिता", "किला"],
  polish: ["lodzi"],
  nothing: ["将棋盤", "कील", "שולחן"],
})) {
  test(`${questions.join(", ")} find ${answer}`, () => {
    for (const question of questions) assert.equal(inScripts(question, "")[0]?.game ?? "nothing", answer, question);
  });
}

test("a long text with no spaces is cut to where the word is", () => {
  const text = `${"これは長い説明です。".repeat(60)}コインを投げます。${"これも説明です。".repeat(60)}`;
  assert.match(excerpt(text, "コイン"), /^… .{0,80}コインを.{100,260} …$/);
});
