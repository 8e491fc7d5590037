import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { desktopMoves } from "./support/desktop.js";
import { movesOf, Player, TWO_PLAYERS, until } from "./support/player.js";

const MOVES = desktopMoves({ board: "classic", amber: "sharp", azure: "calm", seed: "7" });
const BOARD = readFileSync(new URL("../../data/boards/small.board", import.meta.url), "utf8");

function drop(player, name, text) {
  return player.evaluate(`{
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([${JSON.stringify(text)}], "${name}"));
    game.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }`);
}

test("a reload mid-cascade brings back that move, the history and the settings", async (t) => {
  const player = await Player.start(t, `${TWO_PLAYERS}&moves=${MOVES.slice(0, 30)}`);
  await player.page.keyboard.press("m");
  await player.tap(MOVES[30]);
  assert.equal((await player.reload()).screen, "menu");
  await player.screenshot("continue");
  await player.page.keyboard.press("Enter");
  assert.deepEqual(movesOf(await player.untilEntered("match")), MOVES.slice(0, 31));
  assert.deepEqual(movesOf(await player.tap("Undo")), MOVES.slice(0, 30));

  await player.reload();
  await player.tap("Continue");
  assert.deepEqual(movesOf(await player.tap("Redo")), MOVES.slice(0, 31));
  await player.tap("More");
  assert.ok((await player.untilEntered("more")).buttons.Unmute);
});

test("a damaged save is named and kept, and the game plays", async (t) => {
  const player = await Player.start(t, `${TWO_PLAYERS}&moves=e2`);
  const cut = await player.evaluate(`localStorage["bloom:match.save"] = localStorage["bloom:match.save"].slice(0, 60)`);
  await player.page.goto("about:blank");
  assert.match((await player.open()).labels.Notice, /match\.save/);
  await player.tap("Dismiss");
  await player.tap("Play");
  assert.deepEqual(movesOf(await player.tap("e3")), ["e3"]);
  assert.equal(await player.evaluate(`localStorage["bloom:match.save.kept-1"]`), cut);
});

for (const [trouble, cause, message] of [
  [
    "denied",
    `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })`,
    /denies/,
  ],
  ["full", `Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }`, /is full/],
]) {
  test(`where storage is ${trouble}, the game says so and plays`, async (t) => {
    const player = await Player.arrive(t);
    await player.context.addInitScript(cause);
    await player.open(`${player.host.url}#${TWO_PLAYERS}`);
    assert.deepEqual(movesOf(await player.tap("e5")), ["e5"]);
    assert.match((await player.look()).labels.Notice, message);
  });
}

test("reduced motion follows the browser until the player chooses", async (t) => {
  const player = await Player.arrive(t);
  await player.page.emulateMedia({ reducedMotion: "reduce" });
  await player.open();
  await player.tap("Settings");
  assert.ok((await player.untilEntered("settings")).chosen.includes("ReducedMotion"));
  await player.screenshot("settings");
  await player.tap("ReducedMotion");
  await player.reload();
  await player.tap("Settings");
  assert.ok(!(await player.untilEntered("settings")).chosen.includes("ReducedMotion"));
});

test("a dropped board is kept, and a match on it is copied, saved, pasted and opened", async (t) => {
  const player = await Player.start(t);
  await player.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = (pattern) =>
    until(async () => (await player.evaluate("navigator.clipboard.readText()")).match(pattern)?.input);
  await drop(player, "mine.board", BOARD.replace("Small", "Mine"));
  await player.until((seen) => seen.labels.BoardName === "Mine");
  await player.reload();
  await player.evaluate(`location.hash = "board=mine&${TWO_PLAYERS}&moves=c3"`);
  const { link } = await player.untilEntered("match");
  await player.tap("More");
  await player.tap("CopyLink");
  const copied = await clipboard(/#/);
  await player.tap("CopyRecord");
  const record = await clipboard(/^bloom-record/);
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.tap("SaveRecord")]);
  assert.deepEqual(
    [download.suggestedFilename(), readFileSync(await download.path(), "utf8")],
    ["mine.record", record],
  );

  const friend = await Player.arrive(t, { host: player.host });
  await friend.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  assert.equal((await friend.open(copied)).link, link);
  const isOnClassic = (seen) => seen.screen === "match" && seen.link.startsWith("board=classic");
  await friend.evaluate(`navigator.clipboard.writeText("#board=classic&${TWO_PLAYERS}")`);
  await friend.tap("More");
  await friend.tap("Paste");
  await friend.until(isOnClassic);
  await friend.tap("More");
  const [picker] = await Promise.all([friend.page.waitForEvent("filechooser"), friend.tap("Open")]);
  await picker.setFiles(await download.path());
  await friend.until((seen) => seen.screen === "match" && seen.link === link);
  await drop(friend, "bad.record", record.replace("moves c3", "moves c3 c3"));
  await friend.until((seen) => /bad\.record.*move 2/.test(seen.labels.Notice));
});
