// Under any order of plays, reloads, stale replies and repeated or late messages, no event that a player has seen is
// lost or changed, and all copies come to agree.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { Exchange } from "../../docs/assets/js/live/exchange.js";
import { openLink, takeIn } from "../../docs/assets/js/play/arrival.js";
import { copiesOf } from "../../docs/assets/js/shelf.js";
import { contains, Device, longest } from "./devices.js";

const settings = process.env.FIELDMANUAL_CASES === "fresh" ? { numRuns: 3000 } : { numRuns: 150, seed: 1 };

const IN_A_TAB = {
  move: (tab, pick) => tab.run((game) => game.scene?.waiting === "move" && game.move(`move ${pick % 2}`)),
  lead: (tab) => tab.run((game) => game.scene && game.look()),
  reply: (tab) => tab.reply(),
  tick: (tab) => tab.tick(),
  write: (tab) => tab.write(),
  hear: (tab) => tab.hear(),
  reload: (tab) => tab.reload(),
  // Without this, few runs would get beyond a move or two.
  async hurry(tab) {
    while (tab.replies.length || tab.timers.size) await tab.reply().then(tab.tick);
  },
};

/** Links, and a relay that may forget, repeat itself, and deliver out of order. */
function betweenDevices(links, relay) {
  const receive = (tab, lines) =>
    tab.run((game) => openLink(game, new URLSearchParams({ turn: JSON.stringify(lines) })));
  const fromRelay = async (tab) => {
    let logs;
    await tab.run(() => {
      logs = tab.exchange.unknownTo(copiesOf("g"));
    });
    for (const lines of logs) await receive(tab, lines).then(() => IN_A_TAB.hurry(tab));
  };
  const acts = {
    send: (tab) => tab.game.scene && links.push(tab.game.scene.lines),
    open: (tab, pick) => receive(tab, links.at(-1 - (pick % links.length))),
    post: (tab) =>
      tab.run(() => {
        const news = tab.exchange.due(copiesOf("g"));
        if (news) relay.push(news);
      }),
    async deliver(tab, pick) {
      if (relay.length) tab.exchange.hear(relay.at(-1 - (pick % relay.length)));
      await fromRelay(tab);
    },
    forget: (_, pick) => relay.splice(0, 1 + pick),
    async reconnect(tab) {
      tab.exchange = new Exchange();
      for (const news of relay) tab.exchange.hear(news);
      await fromRelay(tab);
    },
    // Whole turns, by each way, so that a game gets somewhere between the mishaps.
    async turnByLink(tab, pick) {
      for (const act of [acts.open, IN_A_TAB.hurry, IN_A_TAB.move, IN_A_TAB.hurry, acts.send])
        await act(tab, act === acts.open ? 0 : pick);
    },
    async turnLive(tab, pick) {
      for (const act of [acts.reconnect, IN_A_TAB.hurry, IN_A_TAB.move, IN_A_TAB.hurry, acts.post])
        await act(tab, pick);
    },
  };
  return acts;
}

const orders = (names, tabs) =>
  fc.array(fc.tuple(fc.constantFrom(...names, "move", "move", "hurry"), fc.nat(tabs - 1), fc.nat(3)), {
    minLength: 20,
    maxLength: 150,
    size: "max",
  });

function assertNothingLost(device) {
  for (const log of device.seen)
    assert.ok(
      device.kept.some((kept) => contains(kept, log)),
      `Lost:\n${log}`,
    );
  for (const { game } of device.tabs) {
    if (game.scene) assert.ok(device.kept.includes(game.scene.lines.join("\n")), "A tab has stayed behind.");
  }
}

test("three tabs of one device lose nothing, and all catch up", async () => {
  const seen = { forks: 0, moves: 0 };
  const run = async (order) => {
    const device = new Device(3, []);
    await device.tabs[0].run((game) => game.start({}));
    await device.settle();
    for (const tab of device.tabs) await tab.reload();
    for (const [name, tab, pick] of order) await IN_A_TAB[name](device.tabs[tab], pick);
    await device.settle();
    assertNothingLost(device);
    for (const log of device.kept) assert.ok(log === "alone" || device.made.some((made) => made.join("\n") === log));
    seen.forks += device.kept.length > 1 ? 1 : 0;
    seen.moves = Math.max(seen.moves, ...device.made.map((log) => log.length));
  };
  // Two tabs play the same computer's turn, and one looks again before its reply has come.
  const bothLead = "move 0,hurry 0,write 0,hear 2,hurry 2,lead 2,write 0,hear 2,reply 2,reload 0,tick 2,lead 2";
  const examples = [[bothLead.split(",").map((step) => [...step.split(" "), 0])]];
  await fc.assert(fc.asyncProperty(orders(Object.keys(IN_A_TAB), 3), run), { ...settings, examples });
  assert.ok(seen.forks > 5 && seen.moves > 8, `The runs were too tame: ${JSON.stringify(seen)}`);
});

for (const tabsEach of [1, 2]) {
  test(`two friends with ${tabsEach === 1 ? "a tab" : "two tabs"} each lose nothing to links or a relay, and come to agree`, async () => {
    let most = 0;
    const run = async (order) => {
      const [made, links, relay] = [[], [["apart"]], []];
      const devices = [new Device(tabsEach, made), new Device(tabsEach, made)];
      const acts = { ...IN_A_TAB, ...betweenDevices(links, relay) };
      for (const [seat, device] of devices.entries()) {
        await device.tabs[0].run(async (game) => takeIn(game, await game.read({ lines: links[0] }), { seat }));
        await device.settle();
        for (const tab of device.tabs) await tab.reload();
      }
      const tabs = devices.flatMap((device) => device.tabs);
      for (const [name, tab, pick] of order) await acts[name](tabs[tab], pick);
      for (const device of devices) await device.settle();
      // The phones wake, and the relay behaves.
      for (let heard = -1; heard !== relay.length; ) {
        heard = relay.length;
        assert.ok(heard < 500, "They never stop posting.");
        for (const tab of tabs) {
          await acts.reconnect(tab);
          await tab.device.settle();
          await acts.post(tab);
        }
      }
      for (const device of devices) assertNothingLost(device);
      assert.deepEqual(devices[0].kept, devices[1].kept);
      assert.deepEqual(devices[0].kept, longest(devices.flatMap(({ kept }) => kept)));
      // A seat that is on one tab only cannot go two ways.
      if (tabsEach === 1) assert.equal(devices[0].kept.length, 1);
      most = Math.max(most, ...made.map((log) => log.length));
    };
    const names = [...Object.keys(IN_A_TAB), ...Object.keys(betweenDevices())];
    await fc.assert(fc.asyncProperty(orders(names, 2 * tabsEach), run), settings);
    assert.ok(most > 8, `No game went beyond ${most} lines.`);
  });
}
