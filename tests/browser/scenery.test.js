import assert from "node:assert/strict";
import { test } from "node:test";
import { Player, TWO_PLAYERS } from "./support/player.js";
import { RemotePlayer, RemoteGame } from "./support/remote.js";

const MOVES = "e2,e8,d3,f7";
const BLOCK = 65;

/** The mean red, green and blue of each block of a picture, in which a snowflake is lost. */
function blocks({ data, width, height }) {
  const across = Math.ceil(width / BLOCK);
  const means = new Array(3 * across * Math.ceil(height / BLOCK)).fill(0);
  for (let y = 0; y < height; y += 1) {
    for (let x = 0; x < width; x += 1) {
      const block = Math.floor(y / BLOCK) * across + Math.floor(x / BLOCK);
      for (const channel of [0, 1, 2]) means[3 * block + channel] += data[4 * (y * width + x) + channel] / BLOCK ** 2;
    }
  }
  return means;
}

function distance(one, other) {
  const [these, those] = [one, other].map(blocks);
  return these.reduce((sum, each, index) => sum + Math.abs(each - those[index]), 0) / these.length;
}

test("Winter's pictures and snow show in a browser as the desktop draws them for remote play", async (t) => {
  const player = await Player.start(t, `${TWO_PLAYERS}&moves=${MOVES}&theme=winter`);
  const inBrowser = await player.screenshotAtRest("winter");
  const night = await (await Player.start(t, `${TWO_PLAYERS}&moves=${MOVES}`)).screenshotAtRest("night");
  const served = await RemoteGame.start(t, ["--azure", "human", "--moves", MOVES, "--theme", "winter"]);
  const remote = await (await RemotePlayer.join(t, served)).screenshotAtRest("remote-winter");

  const [alike, unlike] = [remote, night].map((picture) => distance(inBrowser, picture));
  assert.ok(alike < 2 && unlike > 8, `${alike} from remote play, and ${unlike} from another theme`);

  await player.touch("touchStart", { x: 20, y: 150 });
  await player.lift();
  const later = await player.screenshotAtRest("winter-later");
  const moved = later.data.filter((each, index) => Math.abs(each - inBrowser.data[index]) > 40).length;
  assert.ok(moved > 500 && distance(later, inBrowser) < 2, `only the snow has moved, by ${moved}`);
});
