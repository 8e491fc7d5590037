import assert from "node:assert/strict";
import { test } from "node:test";
import { movesOf, Player, TWO_PLAYERS, until } from "./support/player.js";

const LINK = `board=small&${TWO_PLAYERS}&seed=5&moves=c3`;

const untilAddress = (player, end) => until(async () => (await player.evaluate("location.href")).endsWith(end));

async function goInHistory(player, steps, screen) {
  await player.evaluate(`history.go(${steps})`);
  return player.untilEntered(screen);
}

test("the address follows the match, and Back closes the screen in front", async (t) => {
  const player = await Player.start(t, "seed=5");
  await player.taps("Options TwoPlayers Play e2");
  await untilAddress(player, `#board=classic&${TWO_PLAYERS}&seed=5&moves=e2`);
  await player.taps("More Settings NextTheme");
  await goInHistory(player, -1, "more");
  await goInHistory(player, -1, "match");
  await goInHistory(player, -1, "menu");
  await untilAddress(player, "/");
  assert.deepEqual(movesOf(await goInHistory(player, 1, "match")), ["e2"]);

  // A screen that its own button has closed leaves no stale entry in the history.
  await player.taps("Help Back More Back e8");
  await untilAddress(player, "moves=e2,e8");
  await player.taps("Help Back Undo a5");
  await player.evaluate("history.forward()");
  await player.until((seen) => seen.isResting);
  assert.deepEqual([movesOf(await player.look()), (await player.storedMatches()).length], [["e2", "a5"], 1]);
  await goInHistory(player, -1, "menu");

  await player.taps("Puzzles Path");
  await until(() => player.evaluate("location.hash"));
  assert.equal((await player.reload()).screen, "puzzle");
});

test("Back, Forward and a reload return to a match as it was left, in its theme", async (t) => {
  const player = await Player.start(t, `${LINK}&theme=dawn`);
  const played = `${LINK},c2,b3&theme=dawn`;
  await player.taps("c2 b3");
  await player.evaluate(`location.hash = "board=medium&moves=d4,d3"`);
  await player.until((seen) => seen.link.includes("medium"));
  await player.evaluate("history.back()");
  await player.until((seen) => seen.link === played);
  await player.evaluate("history.forward()");
  await player.until((seen) => seen.link.includes("medium"));

  await player.evaluate("history.back()");
  await player.until((seen) => seen.link === played);
  await player.taps("More Settings");
  assert.deepEqual([(await player.reload()).screen, (await player.look()).link], ["match", played]);
  assert.equal((await player.storedMatches()).length, 2);
});

test("a link that a chat has mangled opens, a copied one has no tracker, and the middle button pastes nothing", async (t) => {
  const player = await Player.create(t);
  await player.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open(`${player.host.url}?fbclid=x#${LINK.replaceAll("&", "&amp;")}> see you`);
  await untilAddress(player, `#${LINK}`);
  await player.page.keyboard.press("c");
  await player.until((seen) => seen.labels.Notice === "Link copied.");
  assert.equal(await player.evaluate("navigator.clipboard.readText()"), `${player.host.url}#${LINK}`);

  await player.evaluate(
    `navigator.clipboard.writeText("#board=large"); addEventListener("paste", () => (spy.pasted = true))`,
  );
  const { x, y } = await player.find("c2");
  await player.page.mouse.click(x, y, { button: "middle" });
  const seen = await player.nextFrame();
  assert.deepEqual([seen.link, seen.pasted], [LINK, undefined]);
});

test("a double tap on a button that changes the screen presses nothing on the next", async (t) => {
  const player = await Player.start(t, LINK);
  const { x, y } = await player.find("More");
  // The page times the taps itself, since a busy machine would stretch the gap between them.
  await player.evaluate(`(async () => {
    const tap = () => ["pointerdown", "pointerup"].forEach((type) => game.dispatchEvent(
      new PointerEvent(type, { pointerType: "touch", pointerId: 2, isPrimary: true, clientX: ${x}, clientY: ${y - 15} }),
    ));
    spy.realNow = performance.now.bind(performance);
    let now = performance.now();
    performance.now = () => now;
    tap();
    now += 200;
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    tap();
    performance.now = () => Math.max(now, spy.realNow());
  })()`);
  await player.until((seen) => seen.isResting);
  assert.equal((await player.look()).screen, "more");
});

test("any exception through the game shows the failure page, and trying again brings the match back", async (t) => {
  const player = await Player.start(t, LINK);
  await player.evaluate(`Date.prototype.getTimezoneOffset = () => { throw new TypeError("no such thing"); }`);
  await player.page.keyboard.press("h");
  assert.match(await player.untilFailed(), /^Bloom has stopped: no such thing/);
  await player.evaluate("spy.isOld = true; retry.click()");
  assert.equal((await player.until((seen) => !seen.isOld)).link, LINK);
  player.ignoreErrors(/no such thing/);
});
