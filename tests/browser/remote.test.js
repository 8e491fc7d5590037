import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { desktopMoves } from "./support/cli.js";
import { colourOf, SIDEWAYS, until } from "./support/player.js";
import { RemotePlayer, RemoteGame } from "./support/remote.js";

const WIDE = { width: 900, height: 700 };
const TWO_PLAYERS = ["--amber", "human", "--azure", "human"];

test("a browser without WebGL plays a whole match by touch, hears it, and then is sent nothing", async (t) => {
  const moves = desktopMoves({ board: "classic", amber: "sharp", azure: "calm", seed: "7" });
  const served = await RemoteGame.start(t, ["--seed", "7"]);
  const player = await RemotePlayer.join(t, served);
  assert.equal(await player.evaluate("document.createElement('canvas').getContext('webgl2')"), null);
  await player.screenshot("remote-menu");
  // Quick match comes after the campaign and its map.
  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await player.page.keyboard.press(key);
  // A touch beside the board puts the keyboard's cursor away.
  await player.page.touchscreen.tap(20, 180);
  await player.findBoard();
  for (let index = 0; index < moves.length; index += 2) {
    await player.untilMoves(index);
    // A touch during the computer's animation only ends the animation.
    await player.page.touchscreen.tap(20, 180);
    await player.tap(moves[index]);
    if (index === 24) {
      await player.untilMoves(26);
      const picture = await player.screenshotAtRest("remote-middle");
      const owners = Object.keys(player.board.cells).map((cell) => colourOf(picture, player.board, cell));
      const marks = owners.map((owner) => ({ amber: "x", azure: "o", empty: "." })[owner]);
      assert.equal(marks.join(""), served.replay().position.slice(0, -2).replaceAll("/", ""));
    }
  }
  assert.deepEqual(await player.untilMoves(moves.length), moves);
  await player.screenshotAtRest("remote-result");
  assert.deepEqual(served.replay().moves, moves);
  assert.ok((await player.look()).loudBlocks >= moves.length / 2);

  await player.page.keyboard.press("r");
  await until(() => readFileSync(served.record, "utf8").includes("azure human"));
});

test("a dropped connection comes back to the same match, and a newer page takes it over", async (t) => {
  const served = await RemoteGame.start(t, TWO_PLAYERS);
  const first = await RemotePlayer.join(t, served, { viewport: WIDE });
  await first.findBoard();
  const click = (cell) => first.page.mouse.click(first.find(cell).x, first.find(cell).y);
  await click("e2");
  await first.untilMoves(1);

  served.isDown = true;
  served.disconnect();
  await first.untilStatus(/connection is lost/);
  await first.screenshot("remote-lost");
  served.isDown = false;
  await first.untilShown();
  await click("e8");
  await first.untilMoves(2);
  first.ignoreErrors(/WebSocket connection/);

  // A right click cancels this move, so undoing, on a Russian layout, leaves one.
  await first.page.mouse.move(first.find("e5").x, first.find("e5").y);
  await first.page.mouse.down();
  await first.page.mouse.down({ button: "right" });
  await first.page.mouse.up({ button: "right" });
  await first.page.mouse.up();
  await first.devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key: "я", code: "KeyZ" });
  await until(() => served.replay().moves.length === 1);
  await first.page.keyboard.press("Control+Shift+Z");
  assert.deepEqual(await first.untilMoves(2), ["e2", "e8"]);

  const second = await RemotePlayer.join(t, served, { scale: 2 });
  await first.untilStatus(/moved to another window/);
  await first.screenshot("remote-replaced");
  assert.deepEqual(await second.evaluate("[game.width, game.height]"), [780, 1688]);
  await second.page.setViewportSize(SIDEWAYS);
  await until(async () => (await second.evaluate("game.width")) === 1688);
  await second.screenshot("remote-sideways");
  // A new page gets a screen reader's elements too.
  await second.page.getByRole("button", { name: "e8, azure, last move" }).waitFor();
  await second.page.getByRole("button", { name: "Undo" }).dispatchEvent("click");
  await until(() => served.replay().moves.length === 1);

  await first.page.getByRole("button", { name: "Play here" }).click();
  await first.untilShown();
  await second.untilStatus(/moved to another window/);
  const picture = await first.screenshotAtRest("remote-wide");
  assert.deepEqual(
    ["e2", "e8"].map((cell) => colourOf(picture, first.board, cell)),
    ["amber", "empty"],
  );
});

test("a link is copied without the token, and one that is pasted is played", async (t) => {
  const served = await RemoteGame.start(t, [...TWO_PLAYERS, "--seed", "5", "--moves", "e2"]);
  const player = await RemotePlayer.join(t, served);
  await player.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.page.keyboard.press("c");
  const link = await until(() => player.evaluate("navigator.clipboard.readText()"));
  assert.equal(link, "#board=classic&amber=human&azure=human&seed=5&moves=e2");

  await player.evaluate(`navigator.clipboard.writeText("${link},e8")`);
  await player.page.keyboard.press("v");
  await until(() => served.replay().moves.length === 2);
  await player.evaluate("navigator.clipboard.writeText('x'.repeat(100_000))");
  await player.page.keyboard.press("v");
  await until(async () => (await player.look()).announced.includes("Remote play takes nothing over 64 KB."));
});

test("a name is typed into the page's own field, and its letters are no shortcuts", async (t) => {
  const player = await RemotePlayer.join(t, await RemoteGame.start(t, []));
  const button = (name) => player.page.getByRole("button", { name });
  for (const name of ["Matches", /^You$/, /^Your name/]) await button(name).dispatchEvent("click");
  await player.page.getByRole("textbox").pressSequentially("<b>Zoë m");
  await player.screenshot("remote-name");
  await player.page.keyboard.press("Enter");
  await button(/^<b>Zoë m/).waitFor();
});

test("a late answer to Tab doesn't take the focus back to where it was", async (t) => {
  const served = await RemoteGame.start(t, []);
  const player = await RemotePlayer.join(t, served);
  await served.untilStill();
  await player.evaluate(
    `window.visited = []; addEventListener("focusin", ({ target }) => visited.push(target.textContent))`,
  );
  const release = served.holdReplies();
  for (let presses = 0; presses < 2; presses++) {
    await player.page.keyboard.press("Tab");
    await served.untilStill();
  }
  release();
  await served.untilStill();
  const visited = await player.evaluate("visited");
  assert.deepEqual([visited.length, visited.at(-1)], [2, "Map"]);
});
