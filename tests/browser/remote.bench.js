// Times remote play from a press in the page to the frame that shows it, and counts its bytes.

import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { desktopMoves } from "./support/cli.js";
import { until } from "./support/player.js";
import { RemotePlayer, RemoteGame } from "./support/remote.js";

const PRESSES = 40;
const IDLE_SECONDS = 20;

/** Runs in the page. A press shows once the cell under it has changed colour and a display frame is due. */
function installStopwatch() {
  const [canvas, { send }] = [document.querySelector("canvas"), WebSocket.prototype];
  const colourAt = ({ x, y }) => canvas.getContext("2d").getImageData(x, y, 1, 1).data;
  let press;
  Object.assign(window.spy, { delays: [], shown: 0 });
  addEventListener("pointerdown", (event) => (press = { event, colour: colourAt(event) }), true);
  WebSocket.prototype.send = function (text) {
    send.call(this, text);
    if (!text.includes("shown")) return;
    window.spy.shown += 1;
    if (!press || colourAt(press.event).every((value, index) => Math.abs(value - press.colour[index]) < 25)) return;
    const { timeStamp } = press.event;
    requestAnimationFrame(() => window.spy.delays.push(performance.now() - timeStamp));
    press = undefined;
  };
}

function summary(delays) {
  const sorted = delays.toSorted((one, other) => one - other);
  const at = (share) => sorted[Math.round(share * (sorted.length - 1))].toFixed(0);
  return `median ${at(0.5)} p95 ${at(0.95)} most ${at(1)}`;
}

test("remote play at 900x700 on loopback", async (t) => {
  const moves = desktopMoves({ board: "classic", amber: "sharp", azure: "calm", seed: "7" }).slice(0, PRESSES);
  const served = await RemoteGame.start(t, ["--amber", "human", "--azure", "human"]);
  const player = await RemotePlayer.join(t, served, { viewport: { width: 900, height: 700 } });
  await player.findBoard();
  await player.evaluate(`(${installStopwatch})()`);

  /** Each move follows the last after a pause of this many milliseconds. */
  async function play(cells, pause) {
    const [before, bytes, began] = [await player.look(), served.bytesSent, performance.now()];
    for (const [index, cell] of cells.entries()) {
      await player.touch("touchStart", player.find(cell));
      await until(async () => (await player.look()).delays.length > before.delays.length + index);
      await player.touch("touchEnd");
      await sleep(pause);
    }
    const [after, seconds] = [await player.look(), (performance.now() - began) / 1000];
    const rates = [served.bytesSent - bytes, after.shown - before.shown].map((count) => Math.round(count / seconds));
    return { delays: after.delays.slice(before.delays.length), rates };
  }
  const rested = await play(moves.slice(0, PRESSES / 2), 3500);
  const moving = await play(moves.slice(PRESSES / 2), 500);
  await served.untilStill();
  const bytes = served.bytesSent;
  await sleep(IDLE_SECONDS * 1000);

  player.ignoreErrors(/willReadFrequently/);
  t.diagnostic(`press_to_picture_ms from rest: ${summary(rested.delays)}`);
  t.diagnostic(`press_to_picture_ms while moving: ${summary(moving.delays)}`);
  t.diagnostic(`moving: ${moving.rates[0]} bytes and ${moving.rates[1]} frames a second`);
  t.diagnostic(`idle: ${((served.bytesSent - bytes) / IDLE_SECONDS).toFixed(1)} bytes a second`);
});
