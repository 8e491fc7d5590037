import assert from "node:assert/strict";
import { test } from "node:test";
import { movesOf, Player, TWO_PLAYERS, until } from "./support/player.js";

const [CTRL, CMD, SHIFT] = [2, 4, 8];

test("keys on any layout, a right click, persistent storage, and copying where the clipboard is denied", async (t) => {
  const player = await Player.create(t);
  await player.context.addInitScript(`
    navigator.storage.persist = async () => (spy.asksToPersist = (spy.asksToPersist ?? 0) + 1);
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    addEventListener("copy", ({ target }) => (spy.copied = target.value.slice(target.selectionStart, target.selectionEnd)));
  `);
  await player.open(`${player.host.url}#${TWO_PLAYERS}&moves=e2,e8`);
  const pressKey = async (key, code, modifiers = 0) => {
    for (const type of ["keyDown", "keyUp"]) {
      await player.devtools.send("Input.dispatchKeyEvent", { type, key, code, modifiers });
    }
    return movesOf(await player.nextFrame()).length;
  };
  assert.equal(await pressKey("я", "KeyZ"), 1);
  assert.equal(await pressKey("z", "KeyZ", CMD | SHIFT), 2);
  assert.equal(await pressKey("Z", "KeyZ", CTRL), 1);
  assert.equal(await pressKey("Z", "KeyZ", CTRL | SHIFT), 2);
  assert.equal((await player.look()).asksToPersist, 1);

  const { mouse } = player.page;
  const { x, y } = await player.find("e5");
  await mouse.move(x, y);
  await mouse.down();
  await player.until((seen) => seen.labels.Gain);
  await mouse.down({ button: "right" });
  await player.until((seen) => !seen.labels.Gain);
  await mouse.up({ button: "right" });
  await mouse.up();
  assert.deepEqual(movesOf(await player.nextFrame()), ["e2", "e8"]);

  await pressKey("c", "KeyC");
  const { copied } = await player.until((seen) => seen.copied);
  assert.match(copied, /^http.*moves=e2,e8/);
  await player.evaluate("document.execCommand = () => false");
  await pressKey("c", "KeyC");
  assert.equal(await player.page.getByRole("textbox", { name: "Copy this link:" }).inputValue(), copied);
  await player.screenshot("manual-copy");
  await player.page.getByRole("dialog").getByRole("button").click();
  await until(() => player.evaluate("!document.querySelector('dialog')"));
  await player.evaluate("navigator.canShare = () => true; navigator.share = async ({ text }) => (spy.shared = text)");
  await pressKey("c", "KeyC");
  assert.equal((await player.until((seen) => seen.shared)).shared, copied, "a phone has its share sheet");
  assert.equal(await player.evaluate("document.querySelector('input[type=file]').isConnected"), true);
});

test("a stored full screen setting takes effect when the first finger lifts", async (t) => {
  const player = await Player.create(t);
  await player.context.addInitScript(
    `localStorage["bloom:player.profile"] = "(version: 1, settings: (full_screen: true))"`,
  );
  await player.open(`${player.host.url}#${TWO_PLAYERS}`);
  await player.touch("touchStart", await player.find("e2"));
  await player.until((seen) => seen.labels.Gain);
  await player.nextFrame();
  await player.lift();
  await until(() => player.evaluate("Boolean(document.fullscreenElement)"));
});

test("the browser's wish for reduced motion reaches the settings", async (t) => {
  const player = await Player.create(t);
  await player.page.emulateMedia({ reducedMotion: "reduce" });
  await player.open();
  await player.tap("Settings");
  assert.ok((await player.untilEntered("settings")).chosen.includes("ReducedMotion"));
  await player.screenshot("settings");
});
