import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { packOf, shipped } from "./support/cli.js";
import { drop, Player, TWO_PLAYERS, until } from "./support/player.js";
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

/** A PNG of one colour. */
function plainPicture(colour) {
  const picture = new PNG({ width: 8, height: 8 });
  picture.data.fill(Buffer.from([...colour, 255]));
  return PNG.sync.write(picture);
}

function countOf({ data }, colour) {
  const isNear = (_, at) => at % 4 === 0 && colour.every((each, channel) => Math.abs(data[at + channel] - each) < 40);
  return data.filter(isNear).length;
}

test("a pack's backdrop, weather and portrait show in a browser", async (t) => {
  const [sky, face, petals] = [
    [120, 120, 120],
    [200, 60, 140],
    [20, 200, 20],
  ];
  const weather = `(prefab: "prefabs/weather/petals.rgs", amount: 2, size: 3, speed: 1, recolour: true, colour: "#14c814")`;
  const pack = packOf("Volcano", {
    "sky.png": plainPicture(sky),
    "face.png": plainPicture(face),
    "volcano.theme": shipped("themes/night.theme").replace(
      "backdrop: (",
      `weather: ${weather}, backdrop: (picture: "sky.png",`,
    ),
    "vulcan.tier": shipped("tiers/calm.tier").replace("rank:", 'portrait: "face.png", rank:'),
    "crater.board": shipped("boards/small.board").replace(
      '"Small",',
      '"Crater", theme: "volcano", opponent: "vulcan",',
    ),
  });
  const player = await Player.start(t);
  await drop(player, "volcano.zip", pack);
  await player.untilEntered("pack");
  await player.tap("Play");
  await player.untilEntered("match");
  await until(async () => {
    const picture = await player.screenshotAtRest("volcano");
    return countOf(picture, sky) > 20_000 && countOf(picture, petals) > 100 && countOf(picture, face) > 400;
  });
});
