import assert from "node:assert/strict";
import { createDecipheriv, createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Exchange } from "../../docs/assets/js/live/exchange.js";
import { channelFor, newSecret, Opener, seal } from "../../docs/assets/js/live/sealed.js";

const secret = newSecret();
const { key, topic } = await channelFor("game", secret);

test("a message is AES-GCM under the documented key, and the topic tells nothing of it", async () => {
  const [piece] = await seal(key, { rematch: true });
  const bytes = Buffer.from(piece.split(".")[4], "base64");
  const cipher = createDecipheriv(
    "aes-256-gcm",
    createHash("sha256").update(`key game ${secret}`).digest(),
    bytes.subarray(0, 12),
  );
  cipher.setAuthTag(bytes.subarray(-16));
  assert.equal(`${cipher.update(bytes.subarray(12, -16))}${cipher.final()}`, '{"rematch":true}');
  assert.equal(topic, createHash("sha256").update(`topic game ${secret}`).digest("hex").slice(0, 32));
});

test("a long message goes in pieces that ntfy takes, and opens once, in any order", async () => {
  const message = { lines: Array.from({ length: 900 }, (_, at) => `Zoë ${at}`) };
  const [pieces, opener] = [await seal(key, message), new Opener(key)];
  assert.ok(pieces.length > 2 && pieces.every((piece) => Buffer.byteLength(piece) < 4096));
  const opened = [];
  for (const piece of [...pieces.toReversed(), ...pieces]) opened.push(await opener.take(piece));
  assert.deepEqual(opened.filter(Boolean), [message]);
});

test("whatever was not sealed with this key is ignored", async () => {
  const [ours] = await seal(key, { rematch: true });
  const [theirs] = await seal((await channelFor("other", secret)).key, { rematch: true });
  const altered = ours.slice(0, -8) + (ours.at(-8) === "A" ? "B" : "A") + ours.slice(-7);
  for (const junk of ["", "hello", '{"rematch":true}', "1.AAAAAAAAAAAA.0.1.=", theirs, altered, ours.slice(0, -4)]) {
    assert.equal(await new Opener(key).take(junk), undefined);
  }
});

test("messages of format 1 still add up to their game", async () => {
  const sample = (name) => JSON.parse(readFileSync(new URL(`../saved/${name}-format-1.json`, import.meta.url)));
  const sent = sample("relay");
  const channel = await channelFor(sent.id, sent.secret);
  const [opener, exchange] = [new Opener(channel.key), new Exchange()];
  for (const piece of sent.pieces) exchange.hear((await opener.take(piece)).news);
  assert.deepEqual([channel.topic, exchange.unknownTo([])], [sent.topic, [sample("game-log").lines]]);
});
