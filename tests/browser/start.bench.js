// Times a first visit's first frame. With another build's `dist/web` in BLOOM_OTHER_SITE, the two take turns.

import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { Host } from "./support/host.js";
import { launchOptions, Player } from "./support/player.js";

const VISITS = 5;
const LINKS = { loopback: undefined, "10 Mbit/s": { downloadThroughput: 10e6 / 8, uploadThroughput: -1, latency: 40 } };

const other = process.env.BLOOM_OTHER_SITE;
const sites = { "this site": undefined, ...(other && { "the other": pathToFileURL(`${other}/`) }) };

async function firstFrame(t, folder, link) {
  const host = await Host.start(t, folder);
  // A browser of its own remembers no compiled code, and the flag undoes the tests' reluctance to optimise it.
  const player = await Player.create(t, { host, launch: launchOptions(["--js-flags="]) });
  // A visitor's browser is already running, graphics and all.
  await player.evaluate("document.createElement('canvas').getContext('webgl2').finish()");
  await sleep(1000);
  if (link) await player.devtools.send("Network.emulateNetworkConditions", { offline: false, ...link });
  await player.page.goto(host.url);
  const { firstFrameAt } = await player.until((seen) => seen.firstFrameAt);
  await player.context.browser().close();
  return Math.round(firstFrameAt);
}

for (const [name, link] of Object.entries(LINKS)) {
  test(`the first frame over ${name}`, async (t) => {
    const times = Object.values(sites).map(() => []);
    for (let visit = 0; visit < VISITS; visit++) {
      for (const [index, folder] of Object.values(sites).entries())
        times[index].push(await firstFrame(t, folder, link));
    }
    const medians = times.map((each) => each.toSorted((a, b) => a - b)[VISITS >> 1]);
    Object.keys(sites).forEach((site, at) => t.diagnostic(`${site}: ${medians[at]} ms, the median of ${times[at]}`));
    if (other) t.diagnostic(`ratio ${(medians[0] / medians[1]).toFixed(2)}`);
  });
}
