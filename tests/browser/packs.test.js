import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { packOf, shipped, zipOf } from "./support/cli.js";
import { drop, Player, until } from "./support/player.js";

/** Waits until IndexedDB holds this many files. */
function untilStored(player, count) {
  const counted = `new Promise((resolve) => {
    indexedDB.open("bloom").onsuccess = ({ target: { result: database } }) => {
      const request = database.transaction("packs").objectStore("packs").count();
      request.onsuccess = () => resolve(request.result, database.close());
    };
  })`;
  return until(async () => (await player.evaluate(counted)) === count);
}

const WINTER = packOf("Winter", {
  "themes/polar.theme": shipped("themes/night.theme").replace("Night", "Polar").replace("night.rgs", "polar.rgs"),
  "scenes/polar.rgs": shipped("scenes/reef.rgs"),
  "boards/lake.board": shipped("boards/small.board").replace('"Small",', '"Lake", theme: "polar",'),
  "lessons/thaw.lesson": shipped("lessons/bloom-capture.lesson").replace("Flip", "Thaw"),
});

test("a dropped pack is played at once, outlasts a reload, and is removed in every tab", async (t) => {
  const player = await Player.start(t);
  await drop(player, "winter.zip", WINTER.subarray(0, 900));
  await player.until((seen) => seen.labels.Notice?.includes("cut short"));
  await player.tap("Dismiss");
  await drop(player, "winter.zip", WINTER);
  assert.equal((await player.untilEntered("pack")).labels.PackContents, "Board: Lake\nTheme: Polar\n1 lesson");
  await player.screenshot("pack");
  await player.tap("Play");
  await player.untilEntered("match");
  await player.tap("c3");
  // The link to a match on a pack's board holds a packed record, whose moves can't be counted.
  const { link } = await player.until((seen) => seen.announced.at(-1).startsWith("Azure plays") && seen.isResting);
  await untilStored(player, 1);
  const reloaded = await player.reload();
  assert.deepEqual([reloaded.link, reloaded.labels.Notice], [link, undefined]);
  await player.taps("Menu More Packs Row1 Lessons");
  assert.equal((await player.untilEntered("lesson")).labels.LessonName, "Thaw");
  await player.taps("Leave Back");
  await player.screenshot("packs");

  const other = await player.newTab(player.host.url);
  await other.taps("More Packs Row1 Remove");
  await player.page.bringToFront();
  await player.until((seen) => seen.rows.length === 0);
});

/** A pack with a board and a theme. The theme is Night's, with `old` replaced. */
function hallPack(old, replacement, files) {
  return zipOf({
    "themes/loud.theme": shipped("themes/night.theme").replace("Night", "Loud").replace(old, replacement),
    "boards/hall.board": shipped("boards/small.board").replace('"Small",', '"Hall", theme: "loud",'),
    ...files,
  });
}

test("a damaged pack is refused, and one that is stored already plays without its damaged files", async (t) => {
  const pack = hallPack("night.rgs", "cycle.rgs", {
    "scenes/cycle.rgs": shipped("scenes/winter.rgs").replace("Item0[Index<u32:1>", "Item0[Index<u32:0>"),
  });
  const player = await Player.start(t);
  await drop(player, "hall.zip", pack);
  await player.until((seen) => seen.labels.Notice?.includes("Its scenes/cycle.rgs is damaged"));
  await player.screenshot("pack-refused");
  await player.evaluate(`import("#page/packs").then(({ write }) =>
    write("packs/1 hall.zip", Uint8Array.from(atob("${pack.toString("base64")}"), (it) => it.charCodeAt(0))))`);
  await untilStored(player, 1);
  await player.reload();
  await player.taps("More Packs Row1 Play");
  await player.until((seen) => /cycle.rgs, which can't be used/.test(seen.labels.Notice));
  await player.tap("Dismiss");
  await player.tap("c3");
  await player.until((seen) => seen.announced.at(-1).startsWith("Azure plays"));
  player.ignoreErrors(/cycle.rgs/);
});

test("a picture of 16 bits a channel is drawn", async (t) => {
  const [width, pink] = [8, [200, 60, 140, 255]];
  const samples = Uint16Array.from({ length: 4 * width * width }, (_, index) => 257 * pink[index % 4]);
  const deep = PNG.sync.write({ width, height: width, data: Buffer.from(samples.buffer) }, { bitDepth: 16 });
  const player = await Player.start(t);
  await drop(player, "hall.zip", hallPack("cell: (", 'cell: (picture: "deep.png",', { "deep.png": deep }));
  await player.untilEntered("pack");
  await player.taps("Play");
  const [picture, { cells, labels }] = [await player.screenshotAtRest("pack-deep-picture"), await player.look()];
  const [x, y] = cells.c3.map(Math.round);
  const [red, green] = picture.data.subarray(4 * (y * picture.width + x));
  assert.ok(red > 2 * green && labels.Notice === undefined, `${red} ${green} ${labels.Notice}`);
});

test("after a visit that stopped with packs, they are left out until they are tried again", async (t) => {
  const player = await Player.start(t);
  // As iOS does in a background tab, this closes a connection to the database under the page.
  await player.evaluate(`{
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...parameters) {
      if (!spy.hasClosed) this.close();
      spy.hasClosed = true;
      return transaction.apply(this, parameters);
    };
  }`);
  await drop(player, "winter.zip", WINTER);
  await player.untilEntered("pack");
  await untilStored(player, 1);
  assert.equal((await player.reload()).screen, "menu", "a visit that ends well changes nothing");
  await player.evaluate(`setTimeout(() => { throw new WebAssembly.RuntimeError("unreachable"); })`);
  await player.untilFailed();
  player.ignoreErrors(/unreachable/);
  const { screen, labels } = await player.reload();
  assert.deepEqual([screen, labels.Remark.slice(0, 26)], ["packs", "The game stopped last time"]);
  await player.screenshot("packs-left-out");
  await player.taps("Row1");
  await player.screenshot("pack-left-out");
  await player.tap("Retry");
  await player.until((seen) => seen.labels.PackContents.startsWith("Board: Lake"));
});
