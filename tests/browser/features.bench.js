// The page's side of `cargo xtask bench`. It takes one command a line, as JSON, and answers each with a line of JSON.

import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Host } from "./support/host.js";
import { launchOptions, Player, until } from "./support/player.js";

const [site, home] = process.argv.slice(2);
/** The size of the desktop game's window. */
const WINDOW = { width: 900, height: 700 };

/** Runs in the page, and stores each of the host's files where the game keeps it. */
async function storeFiles(names) {
  const request = indexedDB.open("bloom");
  request.onupgradeneeded = () => request.result.createObjectStore("packs");
  await new Promise((resolve) => (request.onsuccess = resolve));
  for (const [name, text] of await (await fetch("texts")).json()) localStorage.setItem(`bloom:${name}`, text);
  for (const name of names) {
    const zip = new Uint8Array(await (await fetch(name)).arrayBuffer());
    const transaction = request.result.transaction("packs", "readwrite");
    transaction.objectStore("packs").put(zip, name);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }
  request.result.close();
}

/** Copies a desktop's home folder into the browser's storage, and leaves the browser on a blank page. */
async function fillStorage({ host, page }) {
  const files = readdirSync(home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const names = files.map((file) => relative(home, join(file.parentPath, file.name)));
  const packs = names.filter((name) => name.startsWith("packs/"));
  const texts = names.filter((name) => !packs.includes(name)).map((name) => [name, read(name).toString()]);
  host.files.set("blank.html", `<link rel="icon" href="data:,">`).set("texts", JSON.stringify(texts));
  for (const name of packs) host.files.set(encodeURI(name), read(name));
  await page.goto(`${host.url}blank.html`);
  await page.evaluate(storeFiles, packs);
  await page.goto("about:blank");
}

function read(name) {
  return readFileSync(join(home, name));
}

/** Runs in the page, and returns the middle of the first enabled button whose name starts with a match of `pattern`. */
function findButton(pattern) {
  const buttons = [...document.querySelectorAll("#mirror button:not([aria-disabled])")];
  const box = buttons.find((button) => button.textContent.search(pattern) === 0)?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Runs in the page, and returns the screen's heading and texts, a line each, once they have been drawn. */
function readTexts() {
  const texts = [...document.querySelectorAll("#mirror h1, #mirror p")].map((it) => it.textContent).join("\n");
  if (texts && texts !== window.lastTexts) {
    // Reading a pixel waits until the frame has really been drawn.
    const gl = document.querySelector("canvas").getContext("webgl2");
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }
  return (window.lastTexts = texts);
}

test("the page's rows", async (t) => {
  const host = await Host.start(t, pathToFileURL(`${site}/`));
  // The flag undoes the tests' reluctance to optimise the game.
  const player = await Player.create(t, { host, viewport: WINDOW, launch: launchOptions(["--js-flags="]) });
  const browser = await player.context.browser().newBrowserCDPSession();
  const call = (inPage, argument) => player.evaluate(`(${inPage})(${JSON.stringify(argument)})`);
  const drag = (type, file) =>
    player.devtools.send("Input.dispatchDragEvent", {
      type,
      x: 100,
      y: 100,
      data: { items: [], files: [file], dragOperationsMask: 1 },
    });

  let saved = "";
  player.page.on("download", async (download) => {
    await download.path();
    saved += `\nSaved ${download.suggestedFilename()}`;
  });

  const commands = {
    fillStorage: () => fillStorage(player),
    open: () => player.page.goto(host.url, { waitUntil: "commit" }).then(() => null),
    async hold(name) {
      await player.untilEntered();
      const describe = () => `the button ${name}`;
      await player.touch("touchStart", await until(() => call(findButton, name), describe));
      await player.nextFrame();
    },
    // Waiting for the browser to confirm the touch would add a frame to the time.
    release: () => void player.touch("touchEnd"),
    async drop(file) {
      for (const type of ["dragEnter", "dragOver", "drop"]) await drag(type, file);
    },
    // There is nothing to read while the page loads.
    read: async () => (await call(readTexts).catch(() => "")) + saved,
    async renderers() {
      const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
      return processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
    },
  };
  for await (const line of createInterface(process.stdin)) {
    const [name, argument] = JSON.parse(line);
    console.log(JSON.stringify((await commands[name](argument)) ?? null));
  }
});
