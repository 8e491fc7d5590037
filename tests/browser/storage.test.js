// localStorage as the game's store. What the game stores, and how it reads old or damaged files, is in tests/flows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { movesOf, Player, TWO_PLAYERS, until } from "./support/player.js";

test("a reload straight after a move finds the match and the settings in localStorage", async (t) => {
  const player = await Player.start(t, `${TWO_PLAYERS}&moves=e2,e4`);
  await player.page.keyboard.press("m");
  await player.tap("e5");
  await until(() => player.evaluate("location.hash.endsWith('e5')"));
  // Without the link, the match can come only from the storage.
  await player.evaluate("history.replaceState(null, '', location.pathname)");
  assert.equal((await player.reload()).screen, "menu");
  assert.deepEqual(movesOf(await player.taps("Continue")), ["e2", "e4", "e5"]);
  await player.tap("More");
  assert.ok((await player.untilEntered("more")).buttons.Unmute);
});

test("when a really full storage is freed, the notice goes and the match is written", async (t) => {
  const player = await Player.start(t, TWO_PLAYERS);
  await player.evaluate(`for (let size = 1 << 22, index = 0; size > 0; index++) {
    try { localStorage["filler" + index] = "x".repeat(size); } catch { size >>= 1; }
  }`);
  assert.match((await player.tap("e5")).labels.Notice, /is full/);
  await player.screenshot("storage-full");
  assert.deepEqual(await player.storedMatches(), []);
  await player.evaluate(
    `Object.keys(localStorage).filter((key) => key.startsWith("filler")).forEach((key) => delete localStorage[key])`,
  );
  await player.until((seen) => !seen.labels.Notice);
  assert.match((await player.storedMatches())[0], /moves e5/);
});

test("where storage is denied, the game says so and plays", async (t) => {
  const player = await Player.create(t);
  await player.context.addInitScript(
    `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })`,
  );
  await player.open(`${player.host.url}#${TWO_PLAYERS}`);
  assert.deepEqual(movesOf(await player.tap("e5")), ["e5"]);
  assert.match((await player.look()).labels.Notice, /won't let the game save/);
});
