import assert from "node:assert/strict";
import { test } from "node:test";
import { desktopMoves } from "./support/cli.js";
import { colourOf, movesOf, Player, SIDEWAYS, TWO_PLAYERS, UPRIGHT } from "./support/player.js";

const MOVES = desktopMoves({ board: "classic", amber: "sharp", azure: "calm", seed: "7" });

function linkAfter(count) {
  return `board=classic&${TWO_PLAYERS}&seed=7&moves=${MOVES.slice(0, count)}`;
}

/** Everything that a player can see, except for the drifting backdrop. */
async function appearance(player, name) {
  const picture = await player.screenshotAtRest(name);
  const seen = await player.look();
  const colours = Object.keys(seen.cells).map((cell) => colourOf(picture, seen, cell));
  const { cells, buttons, labels, size } = seen;
  return { cells, buttons, labels, size, colours };
}

test("after rotating mid-cascade, and after having no size, the game looks like a fresh one at that size", async (t) => {
  const player = await Player.start(t, linkAfter(30));
  await player.tap(MOVES[30]);
  await player.resize(SIDEWAYS);
  await player.evaluate("game.style.display = 'none'");
  await player.nextFrame();
  await player.evaluate("game.style.display = ''");
  await player.until((seen) => !seen.isResting);
  const turned = await appearance(player, "turned");

  const fresh = await Player.start(t, linkAfter(31), { viewport: SIDEWAYS });
  assert.deepEqual(turned, await appearance(fresh, "sideways"));
  assert.deepEqual(new Set(turned.colours), new Set(["amber", "azure", "empty"]));

  await player.tap(MOVES[31]);
  await player.resize(UPRIGHT);
  assert.deepEqual(movesOf(await player.tap(MOVES[32])), MOVES.slice(0, 33));
});

for (const scale of [1.5, 3]) {
  test(`at scale factor ${scale} the canvas has every pixel, and each cell's centre picks that cell`, async (t) => {
    // The match fills the board.
    const moves = desktopMoves({ board: "small", amber: "calm", azure: "calm", seed: "1" });
    const player = await Player.start(t, `board=small&${TWO_PLAYERS}`, { scale });
    const size = [UPRIGHT.width * scale, UPRIGHT.height * scale];
    assert.deepEqual(await player.evaluate("[game.width, game.height]"), size);
    assert.deepEqual(await player.evaluate("[game.clientWidth, game.clientHeight]"), Object.values(UPRIGHT));
    const { cells } = await player.look();
    for (const move of moves) {
      await player.touch("touchStart", { x: cells[move][0] / scale, y: cells[move][1] / scale });
      await player.touch("touchEnd");
    }
    assert.deepEqual(movesOf(await player.untilEntered("result")), moves);

    const picture = await player.screenshotAtRest(`scale-${scale}`);
    const seen = await player.look();
    assert.deepEqual([seen.size, seen.resolution], [size, 1]);
    assert.notEqual(colourOf(picture, seen, moves.at(-1)), "empty");
  });
}

test("buttons and cells keep clear of notches, even when only the notch moves", async (t) => {
  const player = await Player.start(t, linkAfter(20), { viewport: SIDEWAYS });
  for (const [left, right] of [
    [120, 0],
    [0, 120],
  ]) {
    await player.until((seen) => seen.isResting);
    await player.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left, right, top: 0, bottom: 21 } });
    const isClear = ([x, y, width, height]) =>
      x >= left && x + width <= SIDEWAYS.width - right && y + height <= SIDEWAYS.height - 21;
    await player.until(({ buttons, cells, radius }) => {
      const boxes = Object.values(cells).map(([x, y]) => [x - radius, y - radius, 2 * radius, 2 * radius]);
      return Object.values(buttons).length > 0 && [...Object.values(buttons), ...boxes].every(isClear);
    });
  }
  await player.screenshot("notch");
});

test("slow frames lower the picture's resolution, and the picture at rest has all of it", async (t) => {
  const player = await Player.start(t, "amber=calm&azure=calm", { scale: 2 });
  await player.evaluate(`(function slowDown() {
    for (const start = performance.now(); performance.now() < start + 60; );
    if (spy.screen === "match") requestAnimationFrame(slowDown);
  })()`);
  await player.until((seen) => seen.resolution <= 0.5);
  await player.screenshot("straining");
  await player.tap("Menu");
  assert.equal((await player.until((seen) => seen.isResting)).resolution, 1);
});

test("after a lost graphics context the match carries on", async (t) => {
  const player = await Player.start(t, linkAfter(10));
  const { link } = await player.tap(MOVES[10]);
  const lose = () =>
    player.evaluate("spy.isOld = true; game.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()");
  await lose();
  assert.equal((await player.until((seen) => !seen.isOld && seen.hasEntered)).link, link);
  assert.deepEqual(movesOf(await player.tap(MOVES[11])), MOVES.slice(0, 12));

  await player.until((seen) => seen.isResting);
  await lose();
  assert.deepEqual(movesOf(await player.until((seen) => !seen.isOld)), MOVES.slice(0, 12));
  player.ignoreErrors(/CONTEXT_LOST_WEBGL/);
});
