// The AI's Web Worker. screen-reader.test.js has it judge a puzzle's moves too.

import assert from "node:assert/strict";
import { test } from "node:test";
import { desktopMoves } from "./support/cli.js";
import { movesOf, Player } from "./support/player.js";

for (const match of [
  { board: "small", amber: "seedling", azure: "oracle", seed: "18446744073709551615" },
  { board: "blocks-4", amber: "ruthless", azure: "calm", seed: "3" },
]) {
  test(`${match.amber} and ${match.azure} play the desktop's moves on ${match.board}`, async (t) => {
    const player = await Player.start(t, new URLSearchParams(match));
    await player.tap("Pace");
    assert.deepEqual(movesOf(await player.untilEntered("result")), desktopMoves(match));
    await player.screenshot(`result-${match.board}`);
  });
}

test("frames go on while Oracle thinks, and the menu ends its search", async (t) => {
  const player = await Player.start(t, "board=classic&amber=oracle&azure=oracle");
  // A search may end between two looks, so the page itself counts the frames and presses the key.
  await player.evaluate(`(function watch(began) {
    if (!spy.searches || began?.questions !== spy.questions) began = { ...spy };
    if (spy.frames < began.frames + 3) return requestAnimationFrame(() => watch(began));
    game.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", code: "Escape" }));
    spy.searchesLeft = spy.searches;
  })()`);
  const paused = await player.untilEntered("menu");
  assert.equal(paused.searchesLeft, 0);
  await player.tap("Continue");
  await player.untilMoves(movesOf(paused).length + 1);
});

test("where a host forbids workers, the game says that the computer can't think", async (t) => {
  const player = await Player.create(t);
  const page = player.host.files.get("index.html");
  const headers = { "Content-Type": "text/html", "Content-Security-Policy": "worker-src 'self'" };
  player.host.files.set("index.html", (response) => response.writeHead(200, headers).end(page));
  await player.open(`${player.host.url}#amber=calm`);
  await player.until((seen) => seen.labels.Notice?.startsWith("The computer can't think"));
  player.ignoreErrors(/Content Security Policy/);
});

test("the worker judges the swap", async (t) => {
  const player = await Player.start(t, "azure=oracle&swap=1");
  await player.tap("e2");
  const { labels } = await player.until((seen) => seen.labels.AmberName === "Oracle");
  assert.equal(labels.AzureName, "You");
});
