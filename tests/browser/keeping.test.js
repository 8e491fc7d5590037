import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { desktopMoves } from "./support/desktop.js";
import { drop, movesOf, Player, TWO_PLAYERS, until } from "./support/player.js";

const MOVES = desktopMoves({ board: "classic", amber: "sharp", azure: "calm", seed: "7" });
const BOARD = readFileSync(new URL("../../data/boards/small.board", import.meta.url), "utf8");

const NO_FULL_SCREEN = `for (const name of ["requestFullscreen", "webkitRequestFullscreen", "webkitRequestFullScreen"]) {
  delete Element.prototype[name];
}`;

function sample(name) {
  return readFileSync(new URL(`../../game/content/tests/samples/${name}`, import.meta.url), "utf8");
}

test("a reload mid-cascade brings back that move, the history and the settings", async (t) => {
  const player = await Player.start(t, `${TWO_PLAYERS}&moves=${MOVES.slice(0, 30)}`);
  await player.page.keyboard.press("m");
  await player.tap(MOVES[30]);
  assert.deepEqual(movesOf(await player.reload()), MOVES.slice(0, 31));
  assert.deepEqual(movesOf(await player.tap("Undo")), MOVES.slice(0, 30));

  await player.tap("Menu");
  assert.equal((await player.reload()).screen, "menu");
  await player.screenshot("continue");
  await player.tap("Continue");
  assert.deepEqual(movesOf(await player.tap("Redo")), MOVES.slice(0, 31));
  await player.tap("More");
  assert.ok((await player.untilEntered("more")).buttons.Unmute);
});

test("a damaged match gets a sentence and is kept, and the game plays", async (t) => {
  const player = await Player.start(t, `${TWO_PLAYERS}&moves=e2`);
  const cut = await player.evaluate(`{
    const key = Object.keys(localStorage).find((key) => key.endsWith(".match"));
    localStorage[key] = localStorage[key].slice(0, 60);
  }`);
  await player.page.goto("about:blank");
  assert.match((await player.open()).labels.Notice, /^A saved match can't be read/);
  await player.tap("Play");
  const seen = await player.tap("e3");
  assert.deepEqual([movesOf(seen), seen.labels.Notice], [["e3"], undefined]);
  assert.ok((await player.stored()).includes(cut));
});

test("both matches of the first release's save come over, with its settings and its tally", async (t) => {
  const player = await Player.arrive(t);
  const old = { "bloom:match.save": sample("v1.save"), "bloom:player.settings": sample("v1.settings") };
  await player.context.addInitScript(`if (!localStorage.length) Object.assign(localStorage, ${JSON.stringify(old)})`);
  // That sample asks for full screen, and this is an iPhone.
  await player.context.addInitScript(NO_FULL_SCREEN);
  assert.equal((await player.open()).labels.ContinueLine, "You and Calm · Small · move 4");
  await player.reload();
  const { rows } = await player.taps("Matches");
  assert.deepEqual(
    rows.map((row) => row.Status),
    ["Calm's turn, move 4", "Calm's turn, move 2"],
  );
  assert.equal((await player.taps("Tally")).labels.Earlier, "Calm: 3 won, 1 lost");
  const { labels, buttons } = await player.taps("Back Back Settings");
  assert.deepEqual([labels.ThemeName, buttons.FullScreen], ["Dawn", undefined]);
  await player.page.keyboard.press("f");
  assert.equal((await player.taps("Back")).screen, "menu");
});

test("when a really full storage is freed, the notice goes and the match is written", async (t) => {
  const player = await Player.start(t, TWO_PLAYERS);
  await player.evaluate(`for (let size = 1 << 22, index = 0; size > 0; index++) {
    try { localStorage["filler" + index] = "x".repeat(size); } catch { size >>= 1; }
  }`);
  assert.match((await player.tap("e5")).labels.Notice, /is full/);
  await player.screenshot("storage-full");
  assert.deepEqual(await player.stored(), []);
  await player.evaluate(
    `Object.keys(localStorage).filter((key) => key.startsWith("filler")).forEach((key) => delete localStorage[key])`,
  );
  await player.until((seen) => !seen.labels.Notice);
  assert.match((await player.stored())[0], /moves e5/);
});

test("an export brings the matches and the added board to another device", async (t) => {
  const player = await Player.start(t, `${TWO_PLAYERS}&moves=e2`);
  await drop(player, "mine.board", BOARD.replace("Small", "Mine"));
  await player.until((seen) => seen.labels.BoardName === "Mine");
  await player.taps("NewMatch c3 Menu Matches");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.tap("Export")]);
  assert.equal(download.suggestedFilename(), "bloom.matches");

  const other = await Player.start(t, "", { host: player.host });
  await other.tap("Matches");
  const [picker] = await Promise.all([other.page.waitForEvent("filechooser"), other.tap("Open")]);
  await picker.setFiles(await download.path());
  assert.deepEqual((await other.until((seen) => seen.rows.length > 0)).rows, (await player.look()).rows);
  await other.evaluate(`location.hash = "board=mine"`);
  await other.untilEntered("match");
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
  await friend.until((seen) => /bad\.record.*Move 2/.test(seen.labels.Notice));
});

test("on a phone the export goes to the share sheet, and opens under the name that the phone gives it", async (t) => {
  const player = await Player.start(t, `${TWO_PLAYERS}&moves=e5`);
  await player.evaluate(`Object.assign(navigator, {
    canShare: () => true,
    share: async ({ files: [file] }) => (spy.shared = [file.name, file.type, await file.text()]),
  }), 0`);
  await player.taps("Menu Matches Export");
  const [name, type, text] = (await player.until((seen) => seen.shared)).shared;
  assert.deepEqual([name, type], ["bloom.matches", "application/octet-stream"]);
  const other = await Player.start(t, "", { host: player.host });
  await drop(other, `${name}.txt`, text);
  await other.until((seen) => seen.rows.length === 1);
});
