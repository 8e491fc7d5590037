import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { constants, gunzipSync } from "node:zlib";
import { atEnd } from "./support/ending.js";
import { DIST, Host } from "./support/host.js";
import { colourOf, launchOptions, Player, until } from "./support/player.js";

const inflateStart = (bytes) => gunzipSync(bytes, { finishFlush: constants.Z_SYNC_FLUSH });

for (const [host, headers, asReceived] of [
  ["a plain host", {}, (bytes) => bytes],
  ["a host that has the browser inflate the game", { "Content-Encoding": "gzip" }, inflateStart],
]) {
  test(`from ${host}, the title and true progress show during the download, and then the menu`, async (t) => {
    const player = await Player.create(t);
    const game = player.host.files.get(player.host.gameFile);
    const [, core] = [...player.host.files].find(([name]) => /^core-.*\.gz$/.test(name));
    const half = game.length >> 1;
    const shareOfGame = asReceived(game.subarray(0, half)).length / asReceived(game).length;
    const percent = Math.floor((100 * (shareOfGame * game.length + core.length)) / (game.length + core.length));
    let finish;
    player.host.files.set(player.host.gameFile, (response) => {
      response.writeHead(200, headers).write(game.subarray(0, half));
      finish = () => response.end(game.subarray(half));
    });
    await player.page.goto(player.host.url);
    const progress = async () => Number(await player.page.getByRole("progressbar").getAttribute("aria-valuenow"));
    // The browser may hold back the last few bytes.
    await until(async () => (await progress()) >= percent - 1);
    assert.ok(await player.page.getByRole("heading", { name: "Bloom" }).isVisible());
    await player.screenshot("loading");
    assert.ok((await progress()) <= percent);
    finish();
    await player.untilEntered("menu");
  });
}

test("the first frame waits for no unused shader, shader check or shadow map", async (t) => {
  const { beforeFirstFrame: gl } = await (await Player.start(t)).look();
  t.diagnostic(JSON.stringify(gl));
  assert.ok(gl.programs <= 11, `${gl.programs} programs`);
  // The library alone has 14,000 characters, and would come twice in each program.
  assert.ok(gl.shaderChars < 10_000 * gl.programs, `${gl.shaderChars} characters`);
  assert.equal(gl.checks, 0);
  assert.ok(gl.texels < 4_000_000, `${gl.texels} texels`);
});

test("a failed download says what is wrong, and trying again works", async (t) => {
  const player = await Player.create(t);
  const { files, gameFile } = player.host;
  const game = files.get(gameFile);
  const breakOff = (response) => response.write(game.subarray(0, 100_000), () => response.destroy());
  for (const [file, message] of [
    [undefined, /answered 404 for game-/],
    [Buffer.from("<!doctype html><title>Log in to the Wi-Fi</title>"), /damaged, or isn't the game/],
    [game.subarray(0, 100_000), /damaged/],
    [breakOff, /broke off/],
  ]) {
    files.set(gameFile, file);
    await player.page.goto(player.host.url);
    assert.match(await player.untilFailed(), message);
  }
  await player.screenshot("failed");
  player.ignoreErrors(/Failed to load resource/);
  files.set(gameFile, game);
  await player.page.getByRole("button", { name: "Try again" }).tap();
  await player.untilEntered("menu");
});

test("without WebGL2 the page says so, and stops the download", async (t) => {
  const player = await Player.create(t, { launch: launchOptions(["--disable-webgl2"]) });
  player.host.files.set(player.host.gameFile, () => {});
  const stopped = player.page.waitForEvent("requestfailed", (request) => request.url().endsWith(player.host.gameFile));
  await player.page.goto(player.host.url, { waitUntil: "commit" });
  await stopped;
  assert.match(await player.untilFailed(), /needs WebGL2/);
  await player.screenshot("no-webgl2");
});

test("the single file plays from a disk, alone and offline", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "bloom é "));
  atEnd(t, () => rmSync(folder, { recursive: true }));
  const file = join(folder, "my game.html");
  copyFileSync(new URL("bloom.html", DIST), file);

  const player = await Player.create(t);
  await player.context.setOffline(true);
  await player.open(pathToFileURL(file).href);
  await player.tap("Play");
  await player.untilEntered("match");
  await player.tap("e2");
  await player.until((seen) => seen.loudBlocks > 0);
  await player.untilMoves(2);
  assert.equal(colourOf(await player.screenshotAtRest("single-file"), await player.look(), "e2"), "amber");
});

test("the site names none of the builder's folders", async (t) => {
  const host = await Host.start(t);
  for (const [name, file] of host.files) {
    if (name.endsWith(".br")) continue;
    const bytes = name.endsWith(".gz") ? gunzipSync(file) : file;
    for (const folder of [join(homedir(), "/"), fileURLToPath(new URL("..", DIST)), ".cargo", ".rustup"]) {
      assert.ok(!bytes.includes(folder), `${name} names ${folder}`);
    }
  }
});
