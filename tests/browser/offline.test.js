import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { launchOptions, Player, until, UPRIGHT } from "./support/player.js";
import { freshFolder } from "./support/programs.js";

const NEXT = "0123456789abcdef";

/** Waits until the cache holds the page and this game, and no other game. */
function untilCached(player, gameFile) {
  const list = `navigator.serviceWorker.ready.then(async ({ scope }) => {
    const requests = await (await caches.open("bloom " + scope)).keys();
    return requests.map(({ url }) => url.slice(scope.length));
  })`;
  return until(async () => {
    const names = await player.evaluate(list);
    return names.includes("") && names.filter((name) => name.startsWith("game-")).join() === gameFile;
  });
}

/** Publishes the same game under another name and version, as a new build would. */
function publishNextVersion({ files, gameFile }) {
  const nextFile = `game-${NEXT}.wasm.gz`;
  const page = String(files.get("index.html"))
    .replace(gameFile, nextFile)
    .replace(/"version":"\w+"/, `"version":"next-${NEXT}"`);
  files.set("index.html", Buffer.from(page)).set(nextFile, files.get(gameFile)).delete(gameFile);
}

test("a first visit fetches each part of the game once, and then all of it plays offline", async (t) => {
  const player = await Player.start(t);
  const { host } = player;
  await untilCached(player, host.gameFile);
  const fetched = host.requests.filter((name) => name.endsWith(".gz"));
  assert.deepEqual(fetched.sort(), [...host.files.keys()].filter((name) => name.endsWith(".gz")).sort());

  host.isDown = true;
  assert.equal((await player.reload()).screen, "menu");
  await player.open(`${host.url}index.html?from=home#board=classic&theme=winter&azure=oracle`);
  await player.tap("e2");
  await player.untilMoves(2);
  assert.equal((await player.taps("Menu Settings NextLanguage")).labels.LanguageName, "Deutsch");
});

test("a later visit picks up a new version, which is cached only once it has arrived whole", async (t) => {
  const player = await Player.start(t);
  const { host } = player;
  const isNext = () => player.evaluate(`build.textContent.includes("${NEXT}")`);
  await untilCached(player, host.gameFile);
  publishNextVersion(host);

  const game = host.files.get(host.gameFile);
  host.files.set(host.gameFile, game.subarray(0, 100_000));
  await player.page.reload();
  await player.page.getByRole("button", { name: "Try again" }).waitFor();
  host.isDown = true;
  await player.reload();
  assert.equal(await isNext(), false);

  host.files.set(host.gameFile, game);
  host.isDown = false;
  await player.reload();
  assert.equal(await isNext(), true);
  await untilCached(player, host.gameFile);
  host.isDown = true;
  await player.reload();
  assert.equal(await isNext(), true);
});

test("the site can be installed to a home screen", async (t) => {
  // A private profile installs nothing.
  const context = await chromium.launchPersistentContext(freshFolder(), {
    ...launchOptions(),
    viewport: UPRIGHT,
    locale: "en",
  });
  const player = await Player.start(t, "", { context });
  const { errors, manifest } = await player.devtools.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], player.host.url, player.host.url]);
  assert.deepEqual(await player.devtools.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
});
