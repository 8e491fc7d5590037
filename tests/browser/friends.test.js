import assert from "node:assert/strict";
import { test } from "node:test";
import { desktopMoves } from "./support/desktop.js";
import { movesOf, Player } from "./support/player.js";

const MOVES = desktopMoves({ board: "small", amber: "calm", azure: "sharp", seed: "1" });

test("with a match of my own, I play a friend by links across two tabs and a restart, and find both", async (t) => {
  const first = await Player.arrive(t);
  const friend = await Player.arrive(t, { host: first.host });
  await first.open();
  await first.taps("Play e2");
  const { link: own } = await first.untilMoves(2);
  await first.taps("Menu Friend");
  await first.chooseBoard("Small");
  assert.equal((await first.taps("Play")).labels.Advice, "You play amber.");

  let [me, url] = [first, ""];
  for (const [index, move] of MOVES.entries()) {
    const player = index % 2 === 0 ? me : friend;
    if (index === 4) {
      // The friend's link opens in a new tab, and the first one catches up by itself.
      me = await first.newTab(url);
      await first.untilMoves(4);
      await first.play(move);
      await me.untilMoves(5);
      url = await me.share("Send");
      await first.page.close();
      continue;
    }
    if (index === 10) await player.page.goto("about:blank");
    if (url) await player.open(url);
    await player.until((seen) => movesOf(seen).length === index && seen.screen === "match");
    await player.play(move);
    if (index === 6) await player.screenshot("by-link");
    if (index === MOVES.length - 1) await player.untilEntered("result");
    url = await player.share("Send");
  }
  await friend.open(url);
  const ends = await Promise.all([me, friend].map((player) => player.untilEntered("result")));
  assert.deepEqual(ends.map(movesOf), [MOVES, MOVES]);
  assert.deepEqual(ends.map((seen) => seen.labels.Winner).sort(), ["Friend wins", "You win"]);

  await me.page.goto("about:blank");
  await me.open();
  const { rows } = await me.taps("Matches");
  assert.deepEqual(
    rows.map((row) => row.Players),
    ["You and a friend", "You and Calm"],
  );
  await me.screenshot("matches");
  await me.taps("Row1 Review");
  await me.screenshot("review");
  assert.match((await me.look()).labels.Verdict, /With best play/);
  assert.equal((await me.taps("Back Back Row2 Continue")).link, own);
});
