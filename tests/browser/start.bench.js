// Times a first visit's first frame, and how long until its first screen has faded in and takes presses.
// With another build's `dist/web` in BLOOM_OTHER_SITE, the two take turns.

import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { Host } from "./support/host.js";
import { launchOptions, Player } from "./support/player.js";

const VISITS = 5;
const SWIFTSHADER = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
const CASES = {
  "Mesa over loopback": { flags: [] },
  "SwiftShader over loopback": { flags: SWIFTSHADER },
  "SwiftShader at 10 Mbit/s": {
    flags: SWIFTSHADER,
    link: { downloadThroughput: 10e6 / 8, uploadThroughput: -1, latency: 40 },
  },
};

const other = process.env.BLOOM_OTHER_SITE;
const sites = { "this site": undefined, ...(other && { "the other": pathToFileURL(`${other}/`) }) };

async function firstFrame(t, folder, { flags, link }) {
  const host = await Host.start(t, folder);
  // A browser of its own remembers no compiled code, and the flag undoes the tests' reluctance to optimise it.
  const launch = launchOptions(["--js-flags=", ...flags]);
  launch.env.MESA_SHADER_CACHE_DISABLE = "true";
  const player = await Player.create(t, { host, launch });
  // A visitor's browser is already running, graphics and all.
  await player.evaluate("document.createElement('canvas').getContext('webgl2').finish()");
  await sleep(1000);
  if (link) await player.devtools.send("Network.emulateNetworkConditions", { offline: false, ...link });
  await player.page.goto(host.url);
  const { firstFrameAt, enteredAt } = await player.untilEntered();
  await player.context.browser().close();
  return { "first frame": Math.round(firstFrameAt), ready: Math.round(enteredAt) };
}

for (const [name, conditions] of Object.entries(CASES)) {
  test(`a first visit with ${name}`, async (t) => {
    const visits = Object.values(sites).map(() => []);
    for (let visit = 0; visit < VISITS; visit++) {
      for (const [index, folder] of Object.values(sites).entries())
        visits[index].push(await firstFrame(t, folder, conditions));
    }
    for (const moment of Object.keys(visits[0][0])) {
      const times = visits.map((each) => each.map((visit) => visit[moment]));
      const medians = times.map((each) => each.toSorted((a, b) => a - b)[VISITS >> 1]);
      Object.keys(sites).forEach((site, at) =>
        t.diagnostic(`${moment}, ${site}: ${medians[at]} ms, the median of ${times[at]}`),
      );
      if (other) t.diagnostic(`${moment}: ratio ${(medians[0] / medians[1]).toFixed(2)}`);
    }
  });
}
