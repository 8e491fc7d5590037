// What a first visit fetches before its first frame, and what the game does until the rest has come.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Server } from "./support/online.js";
import { LOADING_SCREEN, movesOf, Player, until } from "./support/player.js";

/** Opens the page, and holds the rest of the data back until the returned function is called. */
async function openWithoutTheRest(player, fragment = "") {
  const { files, url } = player.host;
  const name = [...files.keys()].find((each) => /^rest-.*\.gz$/.test(each));
  const rest = files.get(name);
  const response = new Promise((resolve) => files.set(name, resolve));
  await player.page.goto(`${url}#${fragment}`);
  await player.until((seen) => seen.firstFrameAt);
  return async () => (await response).end(rest);
}

const loadingState = (player) => player.evaluate(`${LOADING_SCREEN}.dataset.state`);

/** Each request that began before the first frame, with the bytes that came for it. */
function earlyRequests(player) {
  return player.evaluate(`[...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
    .filter((entry) => entry.startTime < spy.firstFrameBeganAt)
    .map((entry) => [new URL(entry.name).pathname.split("/").pop() || "index.html", entry.encodedBodySize])`);
}

test("the largest first frame, a puzzle's in Russian, comes after at most 3.2 MB from a static host", async (t) => {
  const player = await Player.create(t, { locale: "ru" });
  await openWithoutTheRest(player, "puzzle=daily.1");
  const { screen, labels } = await player.look();
  assert.equal(screen, "puzzle");
  assert.match(Object.values(labels).join(), /[а-я]/);
  await until(async () => (await loadingState(player)) === "hidden");
  await player.screenshot("first-frame-ru");

  const zipped = ([name, size]) => Math.min(size, gzipSync(player.host.files.get(name)).length);
  const bytes = (await earlyRequests(player)).reduce((sum, request) => sum + zipped(request), 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(3_000_000 < bytes && bytes <= 3_200_000, `${bytes} bytes`);
});

test("bloom-server sends at most 2.6 MB before that frame, and the game then plays offline", async (t) => {
  const server = await Server.start(t);
  const player = await Player.start(t, "puzzle=daily.1", { host: server, locale: "ru" });
  const bytes = (await earlyRequests(player)).reduce((sum, [, size]) => sum + size, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(2_000_000 < bytes && bytes <= 2_600_000, `${bytes} bytes`);

  await until(() => player.evaluate(`caches.match("./").then(Boolean)`));
  await server.crash();
  await player.open(`${server.url}?again#amber=oracle&board=small`);
  await player.untilMoves(1);
  player.ignoreErrors(/Failed to load resource/);
});

test("a press before the rest has come shows the progress, and is then carried out", async (t) => {
  const player = await Player.create(t);
  const finish = await openWithoutTheRest(player);
  await until(async () => (await loadingState(player)) === "hidden");
  const [x, y, width, height] = (await player.until((seen) => seen.buttons?.Puzzles)).buttons.Puzzles;
  await player.touch("touchStart", { x: x + width / 2, y: y + height / 2 });
  assert.equal((await player.lift()).screen, "menu");
  assert.equal(await loadingState(player), "loading");
  await player.screenshot("first-frame-waiting");

  await finish();
  assert.ok((await player.untilEntered("puzzles")).buttons.Daily);
  assert.equal(await loadingState(player), "hidden");
});

test("Oracle waits for its networks, and then makes the move that it makes on a later visit", async (t) => {
  const link = "amber=oracle&seed=5";
  const player = await Player.create(t);
  const finish = await openWithoutTheRest(player, link);
  const seen = await player.nextFrame();
  assert.deepEqual([seen.screen, seen.questions], ["match", 0]);
  await finish();
  const first = movesOf(await player.untilMoves(1));

  await until(() => player.evaluate(`caches.match("./").then(Boolean)`));
  await player.evaluate("localStorage.clear()");
  await player.open(`${player.host.url}?again#${link}`);
  assert.deepEqual(movesOf(await player.untilMoves(1)), first);
});

test("if the rest can't be had, the page says so, and trying again works", async (t) => {
  const player = await Player.create(t);
  const { files } = player.host;
  const [name, worker] = [...files].find(([each]) => /^worker-.*\.gz$/.test(each));
  files.delete(name);
  await player.page.goto(player.host.url);
  assert.match(await player.untilFailed(), /answered 404 for worker-/);
  player.ignoreErrors(/Failed to load resource/);
  files.set(name, worker);
  await player.page.getByRole("button", { name: "Try again" }).tap();
  await player.untilEntered("menu");
});
