import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { desktopMoves } from "./support/cli.js";
import { firefox, webkit } from "./support/drivers.js";
import { DIST, Host } from "./support/host.js";
import { colourOf, movesOf, until } from "./support/player.js";

const MATCH = { board: "small", amber: "calm", azure: "calm", seed: "1" };
const MOVES = desktopMoves(MATCH);
const skip = process.platform !== "linux" && "these two are driven under Xvfb, which only Linux has";

/** Runs in the page before its own scripts. */
function watch() {
  const seen = (window.seen = { errors: [] });
  window.bloomObserver = (json) => Object.assign(seen, JSON.parse(json));
  const logError = (what) => seen.errors.push(String(what));
  addEventListener("error", ({ message }) => logError(message));
  addEventListener("unhandledrejection", ({ reason }) => logError(reason));
  console.error = console.warn = logError;
  console.log = (text) => /^\[(ERROR|WARNING)\]/.test(text) && logError(text);
}

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`${name} plays a match against the computer as the desktop does, across a reload`, { skip }, async (t) => {
    const host = await Host.start(t);
    const page = String(host.files.get("index.html"));
    host.files.set("index.html", Buffer.from(page.replace("</title>", `</title><script>(${watch})()</script>`)));
    const browser = await launch(t);
    const run = (script) => browser("run", { script, args: [] });
    const see = (check) => {
      let seen;
      const look = async () => {
        seen = JSON.parse(await run("return JSON.stringify(window.seen ?? { errors: [] })"));
        assert.deepEqual(seen.errors, []);
        return seen.hasEntered && check(seen) && seen;
      };
      return until(look, () => `${check}\n${JSON.stringify({ ...seen, cells: undefined })}`);
    };
    const click = ([x, y]) => {
      const move = { type: "pointerMove", x: Math.round(x), y: Math.round(y) };
      const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      return browser("act", { actions: [{ type: "pointer", id: "mouse", actions }] });
    };

    await browser("resize", { width: 500, height: 640 });
    await browser("open", { url: `${host.url}#${new URLSearchParams({ ...MATCH, amber: "human" })}` });
    for (let made = 0; made < MOVES.length; made += 2) {
      let seen = await see((seen) => movesOf(seen).length === made);
      if (made === 8) {
        // With no link to go by, the match can come only from the storage.
        await run("history.replaceState(null, '', location.pathname)");
        await browser("reload");
        const [x, y, width, height] = (await see((seen) => seen.buttons?.Continue)).buttons.Continue;
        await click([x + width / 2, y + height / 2]);
        seen = await see((seen) => seen.screen === "match" && movesOf(seen).length === made);
      }
      // A click during the computer's animation only ends the animation.
      await until(async () => {
        await click(seen.cells[MOVES[made]]);
        seen = await see(() => true);
        return movesOf(seen).length > made;
      });
    }
    const end = await see((seen) => seen.screen === "result" && seen.isResting);
    assert.deepEqual(movesOf(end), MOVES);

    const bytes = Buffer.from(await browser("screenshot"), "base64");
    mkdirSync(new URL("screenshots/", DIST), { recursive: true });
    writeFileSync(new URL(`screenshots/${name}.png`, DIST), bytes);
    const picture = PNG.sync.read(bytes);
    const count = (side) => Object.keys(end.cells).filter((cell) => colourOf(picture, end, cell) === side).length;
    assert.deepEqual([count("amber"), count("azure")], [end.labels.AmberScore, end.labels.AzureScore].map(Number));
  });
}
