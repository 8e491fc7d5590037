import assert from "node:assert/strict";
import { test } from "node:test";
import { shippedPuzzles } from "./support/desktop.js";
import { Player } from "./support/player.js";

test("the worker refutes a wrong move and defends against a right one, and a reload keeps the progress", async (t) => {
  const [{ line }] = shippedPuzzles().filter(({ set }) => set === "path-block");
  const player = await Player.start(t);
  const { labels: before } = await player.taps("Puzzles");
  await player.taps(`Path ${line[1]}`);
  await player.until((seen) => seen.buttons.Retry && seen.isResting);
  await player.screenshot("puzzle-refuted");
  await player.taps(`Retry ${line[0]}`);
  await player.until((seen) => seen.buttons.NextPuzzle && seen.isResting);
  assert.equal((await player.reload()).screen, "puzzle");
  await player.open();
  const { labels: after } = await player.taps("Puzzles");
  assert.notDeepEqual(after, before);
});

test("the worker judges the swap, and the address carries it through a reload", async (t) => {
  const player = await Player.start(t, "azure=oracle&swap=1");
  await player.tap("e2");
  await player.until((seen) => seen.labels.AmberName === "Oracle");
  assert.equal((await player.reload()).labels.AzureName, "You");
  assert.equal((await player.taps("More Resign")).labels.Winner, "Oracle wins");
});
