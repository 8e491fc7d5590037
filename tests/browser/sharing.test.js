// The clipboard, the share sheet, downloads and the file picker. A whole match by link is in tests/flows/friends.rs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { drop, movesOf, Player, TWO_PLAYERS, until } from "./support/player.js";

const BOARD = readFileSync(new URL("../../data/boards/small.board", import.meta.url), "utf8");

test("a friend's link goes by the share sheet, and two tabs follow each other's moves", async (t) => {
  const me = await Player.start(t);
  const friend = await Player.create(t, { host: me.host });
  await me.taps("Friend Play");
  await me.play("e2");
  await friend.open(await me.share("Send"));
  await friend.until((seen) => seen.screen === "match" && movesOf(seen).length === 1);
  await friend.play("e8");

  const tab = await me.newTab(await friend.share("Send"));
  await me.untilMoves(2);
  await me.play("e5");
  assert.deepEqual(movesOf(await tab.untilMoves(3)), ["e2", "e8", "e5"]);
  assert.match(await tab.share("Send"), /moves=e2,e8,e5/);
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
  await player.tap("Files");
  await player.tap("CopyRecord");
  const record = await clipboard(/^bloom-record/);
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.tap("SaveRecord")]);
  assert.deepEqual(
    [download.suggestedFilename(), readFileSync(await download.path(), "utf8")],
    ["mine.record", record],
  );

  const friend = await Player.create(t, { host: player.host });
  await friend.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  assert.equal((await friend.open(copied)).link, link);
  const isOnClassic = (seen) => seen.screen === "match" && seen.link.startsWith("board=classic");
  await friend.evaluate(`navigator.clipboard.writeText("#board=classic&${TWO_PLAYERS}")`);
  await friend.tap("More");
  await friend.tap("Files");
  await friend.tap("Paste");
  await friend.until(isOnClassic);
  await friend.tap("More");
  await friend.tap("Files");
  const [picker] = await Promise.all([friend.page.waitForEvent("filechooser"), friend.tap("Open")]);
  await picker.setFiles(await download.path());
  await friend.until((seen) => seen.screen === "match" && seen.link === link);
  await drop(friend, "bad.record", record.replace("moves c3", "moves c3 c3"));
  await friend.until((seen) => /bad\.record.*Move 2/.test(seen.labels.Notice));
});

test("on a phone the export goes to the share sheet, and brings the matches and a board to another device", async (t) => {
  const player = await Player.start(t, `${TWO_PLAYERS}&moves=e2`);
  await drop(player, "mine.board", BOARD.replace("Small", "Mine"));
  await player.until((seen) => seen.labels.BoardName === "Mine");
  await player.evaluate(`Object.assign(navigator, {
    canShare: () => true,
    share: async ({ files: [file] }) => (spy.shared = [file.name, file.type, await file.text()]),
  }), 0`);
  await player.taps("NewMatch c3 Menu Matches");
  const { rows } = await player.untilEntered("matches");
  await player.taps("Files Export");
  const { shared } = await player.until((seen) => seen.shared);
  const [name, type, text] = shared;
  assert.deepEqual([name, type], ["bloom.matches", "application/octet-stream"]);

  const other = await Player.start(t, "", { host: player.host });
  // A phone may add this extension.
  await drop(other, `${name}.txt`, text);
  assert.deepEqual((await other.until((seen) => seen.rows.length > 0)).rows, rows);
  await other.evaluate(`location.hash = "board=mine"`);
  await other.untilEntered("match");
});
