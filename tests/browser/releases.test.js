// The browser storage that earlier versions wrote, which `tests/fixtures/README.md` describes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Player } from "./support/player.js";

const NO_FULL_SCREEN = `for (const name of ["requestFullscreen", "webkitRequestFullscreen", "webkitRequestFullScreen"]) {
  delete Element.prototype[name];
}`;

/** Runs in the page. Fills localStorage, and IndexedDB from files in Base64, by database and object store. */
async function fillStorage(items, databases) {
  Object.assign(localStorage, items);
  for (const [name, stores] of Object.entries(databases)) {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => {
      for (const [storeName, files] of Object.entries(stores)) {
        const store = request.result.createObjectStore(storeName);
        const bytesOf = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
        for (const [key, text] of Object.entries(files)) store.put(bytesOf(text), key);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }
}

/** Gives a player the storage of a version, before the game first opens. */
async function installFixture(player, version) {
  const read = (path, encoding) => readFileSync(new URL(`../fixtures/${version}/${path}`, import.meta.url), encoding);
  const withFiles = (key, value) => (key.startsWith("packs/") ? read(value, "base64") : value);
  const stored = JSON.parse(read("browser.json", "utf8"), withFiles);
  // The game would call the online match's server, which is not the test's own.
  delete stored.localStorage["bloom:online/0000000000000001-0.match"];
  player.host.files.set("blank.html", '<link rel="icon" href="data:,">');
  await player.page.goto(`${player.host.url}blank.html`);
  await player.evaluate(
    `(${fillStorage})(${JSON.stringify(stored.localStorage)}, ${JSON.stringify(stored.indexedDB)})`,
  );
}

// Every version lays its storage out alike, and `tests/stored` opens the files of each.
test("a release's settings, matches, board and pack are found in the browser's storage", async (t) => {
  const player = await Player.create(t);
  await installFixture(player, "d98e08e");
  // The fixture asks for full screen, which an iPhone lacks.
  await player.context.addInitScript(NO_FULL_SCREEN);
  assert.equal((await player.open()).labels.Notice, undefined);
  const { labels, buttons } = await player.taps("Settings");
  assert.deepEqual([labels.LanguageName, buttons.FullScreen], ["Deutsch", undefined]);
  const { rows: added } = await player.taps("Back More Packs");
  assert.deepEqual(
    added.map((row) => row.PackName),
    ["Aurora", "Mine"],
  );
  const { rows } = await player.taps("Back Back Matches");
  assert.match(rows[0].Players, /Frost/);
});
