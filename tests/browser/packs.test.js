import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { packOf } from "./support/desktop.js";
import { drop, Player } from "./support/player.js";

function shipped(path) {
  return readFileSync(new URL(`../../data/${path}`, import.meta.url), "utf8");
}

const WINTER = packOf("Winter", {
  "themes/polar.theme": shipped("themes/night.theme").replace("Night", "Polar").replace("night.rgs", "polar.rgs"),
  "scenes/polar.rgs": shipped("scenes/reef.rgs"),
  "boards/lake.board": shipped("boards/small.board").replace('"Small",', '"Lake", theme: "polar",'),
  "lessons/thaw.lesson": shipped("lessons/bloom-capture.lesson").replace("Capture", "Thaw"),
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
  const { link } = await player.until((seen) => seen.announced.at(-1).startsWith("Azure plays") && seen.isResting);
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

test("a sound whose decoder the site leaves out is named, and the game plays on", async (t) => {
  const mp3Frame = Buffer.concat([Buffer.from([0xff, 0xfb, 0x90, 0x00]), Buffer.alloc(413)]);
  const pack = packOf("Loud", {
    "themes/loud.theme": shipped("themes/night.theme")
      .replace("Night", "Loud")
      .replace("hertz:", 'file: "thud.ogg", hertz:'),
    "thud.ogg": Buffer.concat(Array(9).fill(mp3Frame)),
    "boards/hall.board": shipped("boards/small.board").replace('"Small",', '"Hall", theme: "loud",'),
  });
  const player = await Player.start(t);
  await drop(player, "loud.zip", pack);
  await player.untilEntered("pack");
  await player.tap("Play");
  await player.until((seen) => /thud.ogg.*Ogg Vorbis or WAV/.test(seen.labels.Notice));
  await player.tap("Dismiss");
  await player.tap("c3");
  await player.until((seen) => seen.announced.at(-1).startsWith("Azure plays"));
  player.forgive(/thud.ogg/);
});
