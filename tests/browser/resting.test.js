import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launchOptions, movesOf, Player, TWO_PLAYERS } from "./support/player.js";

/** Asserts that there is no frame, sound or search for two seconds. */
async function assertQuiet(player) {
  const work = ({ frames, blocks, questions, searches }) => ({ frames, blocks, questions, searches });
  await player.until((seen) => seen.isResting && !seen.audioContexts.includes("running"));
  const before = work(await player.nextFrame());
  await sleep(2000);
  assert.deepEqual(work(await player.look()), { ...before, searches: 0 });
}

/** Fakes a hidden page, which a headless browser never has. It still gets animation frames, but must not draw. */
function setHidden(player, hidden) {
  return player.evaluate(`
    Object.defineProperty(document, "hidden", { value: ${hidden}, configurable: true });
    Object.defineProperty(document, "visibilityState", { value: "${hidden ? "hidden" : "visible"}", configurable: true });
    document.dispatchEvent(new Event("visibilitychange"))`);
}

test("a game that is left open does nothing, and answers the next touch with sound and no new shader", async (t) => {
  const player = await Player.start(t, "board=classic");
  await player.tap("e2");
  await player.untilMoves(2);
  await assertQuiet(player);
  const { loudBlocks, gl } = await player.look();
  await player.evaluate("{ const now = performance.now.bind(performance); performance.now = () => now() + 65_000 }");
  assert.deepEqual(movesOf(await player.tap("Undo")), []);
  await player.tap("e2");
  assert.equal((await player.until((seen) => seen.loudBlocks > loudBlocks)).gl.programs, gl.programs);
});

test("a hidden page stops drawing and thinking, and plays on when it is shown", async (t) => {
  const player = await Player.start(t, "board=large&amber=oracle&azure=oracle");
  await player.tap("Pace");
  await player.until((seen) => seen.searches === 1);
  await setHidden(player, true);
  assert.equal((await player.look()).searches, 0);
  await assertQuiet(player);
  const played = movesOf(await player.look()).length;
  await setHidden(player, false);
  await player.untilMoves(played + 1);
});

for (const gesture of ["press", "drag"]) {
  test(`the computer moves first in silence, and sound starts after a ${gesture}, with no backlog`, async (t) => {
    const player = await Player.start(t, "board=classic&amber=calm&azure=human&seed=1");
    await player.untilMoves(1);
    assert.deepEqual((await player.until((seen) => seen.isResting)).audioContexts, []);

    await player.touch("touchStart", { x: 20, y: 150 });
    if (gesture === "drag") await player.touch("touchMove", { x: 120, y: 150 });
    await player.lift();
    const unlocked = await player.until((seen) => seen.blocks > 4);
    assert.deepEqual([unlocked.audioContexts.length, unlocked.loudBlocks], [1, 0]);
    await player.tap("e8");
    await player.until((seen) => seen.loudBlocks > 0);
  });
}

test("the match plays on after the player has left the page and come back", async (t) => {
  const launch = { ...launchOptions(), ignoreDefaultArgs: ["--disable-back-forward-cache"] };
  const player = await Player.start(t, `${TWO_PLAYERS}&moves=e2`, { launch });
  await player.tap("e8");
  const elsewhere =
    '<link rel="icon" href="data:,"><body aria-live="off" onload="setTimeout(() => history.back(), 500)">';
  player.host.files.set("elsewhere.html", Buffer.from(elsewhere));
  await player.evaluate("document.onresume = () => (spy.isBack = true); location.href = 'elsewhere.html'");
  await player.until((seen) => seen.isBack);
  assert.deepEqual(movesOf(await player.tap("Undo")), ["e2"]);
  assert.equal(await player.evaluate("document.querySelectorAll('canvas').length"), 1);
});
