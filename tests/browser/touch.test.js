import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { movesOf, Player, TWO_PLAYERS } from "./support/player.js";

test("a finger aims as the mouse does: press, slide, release", async (t) => {
  const player = await Player.start(t, TWO_PLAYERS);
  await player.touch("touchStart", await player.find("e2"));
  assert.ok((await player.nextFrame()).labels.Gain);
  await player.screenshot("aiming");
  await player.touch("touchMove", { x: 195, y: 130 });
  const cancelled = await player.lift();
  assert.deepEqual([movesOf(cancelled), cancelled.labels.Gain], [[], undefined]);

  await player.touch("touchStart", await player.find("e5"));
  await player.touch("touchMove", await player.find("e2"));
  assert.deepEqual(movesOf(await player.lift()), ["e2"]);

  // Mouse events that follow a touch closely are taken for its echo.
  await player.until((seen) => seen.isResting);
  const { x, y } = await player.find("e8");
  await player.page.mouse.click(x, y);
  assert.deepEqual(movesOf(await player.untilMoves(2)), ["e2", "e8"]);
});

test("a second finger, a cancelled touch or lost focus makes no move, and an echoed tap makes one", async (t) => {
  const player = await Player.start(t, TWO_PLAYERS);
  const [cell, other] = [await player.find("e2"), await player.find("e8")];
  const press = async () => {
    await player.touch("touchStart", cell);
    await player.until((seen) => seen.labels.Gain);
  };
  await press();
  await player.touch("touchStart", cell, other);
  assert.deepEqual(movesOf(await player.lift()), [], "a second finger");
  await press();
  assert.deepEqual(movesOf(await player.lift("touchCancel")), [], "a cancelled touch");
  await press();
  await player.evaluate("game.blur()");
  assert.deepEqual(movesOf(await player.lift()), [], "lost focus");

  // The echo lands on a cell that the other side may play, so that it would show.
  await player.evaluate(`addEventListener("touchend", () => {
    const mouse = { pointerType: "mouse", clientX: ${other.x}, clientY: ${other.y}, button: 0 };
    for (const type of ["pointerdown", "pointerup"]) game.dispatchEvent(new PointerEvent(type, mouse));
  }, { once: true })`);
  assert.deepEqual(movesOf(await player.tap("e2")), ["e2"], "an echo");
  assert.deepEqual(movesOf(await player.tap("e8")), ["e2", "e8"]);
});

test("dragging, pinching and holding neither scroll, zoom, select nor open a menu", async (t) => {
  const player = await Player.start(t, TWO_PLAYERS);
  await player.evaluate("addEventListener('pointercancel', () => (spy.wasTakenOver = true))");
  const cell = await player.find("e5");
  await player.touch("touchStart", cell);
  for (const y of [380, 300, 200, 100]) await player.touch("touchMove", { x: cell.x, y });
  await player.lift();
  const spread = (gap) => [-gap, gap].map((offset) => ({ x: cell.x + offset, y: cell.y }));
  await player.touch("touchStart", ...spread(20));
  for (const gap of [50, 100, 150]) await player.touch("touchMove", ...spread(gap));
  await player.lift();

  await player.touch("touchStart", await player.find("e2"));
  await sleep(1500);
  const seen = await player.lift();
  assert.deepEqual([movesOf(seen), seen.wasTakenOver], [["e2"], undefined]);
  const page = "[scrollX, scrollY, visualViewport.scale, visualViewport.offsetTop, String(getSelection())]";
  assert.deepEqual(await player.evaluate(page), [0, 0, 1, 0, ""]);
  assert.equal(await player.evaluate("game.dispatchEvent(new MouseEvent('contextmenu', { cancelable: true }))"), false);
});
