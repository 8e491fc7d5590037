import assert from "node:assert/strict";
import { test } from "node:test";
import { Host } from "./support/host.js";
import { Player, TWO_PLAYERS, until } from "./support/player.js";

const HOME = "https://example.org/bloom/";

test("in another site's frame the game offers its own tab, and its links lead to its public address", async (t) => {
  const [portal, player] = [await Host.start(t), await Player.create(t)];
  const { files, url } = player.host;
  files.set("index.html", String(files.get("index.html")).replace('"address":null', `"address":"${HOME}"`));
  const frame = `<iframe src="${url}#${TWO_PLAYERS}&moves=e5" style="position: fixed; inset: 0; border: 0"
    width="390" height="844"></iframe>`;
  portal.files.set(
    "index.html",
    `<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">${frame}`,
  );
  await player.page.goto(portal.url);
  player.ignoreErrors(/^asked for/);
  const game = player.page.frames()[1];
  const untilSeen = (check) => until(async () => ((spy) => check(spy) && spy)(await game.evaluate("spy")));
  const { link } = await untilSeen((spy) => spy.hasEntered && spy.isResting);
  await player.screenshot("framed");

  await game.focus("#own-tab");
  assert.equal(await game.getAttribute("#own-tab", "href"), `${HOME}#${link}`);
  const shared = await game.evaluate(`import("#page/address").then((it) => it.shareableUrl("${HOME}#${link}"))`);
  assert.equal(shared, `${HOME}#${link}`);
  await game.tap("#stay");
  await untilSeen((spy) => spy.size[1] === 844);
});
