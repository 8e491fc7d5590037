// `bloom --serve` on a display of its own, and a player whose browser has no WebGL.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launchOptions, LOADING_SCREEN, Player, until } from "./player.js";
import { freshDesktop, requireEnv, start, TcpProxy } from "./programs.js";

/** `bloom --serve`, behind a proxy. */
export class RemoteGame extends TcpProxy {
  static async start(test, flags = []) {
    const [served, env] = [new RemoteGame(), await freshDesktop(test)];
    served.record = join(env.BLOOM_HOME, "match.record");
    const serve = ["--serve", "0", "--record", served.record, ...flags];
    const printed = new URL((await start(test, requireEnv("BLOOM_GAME"), serve, env, /^http:\S+$/)).line);
    await served.listen(test, printed.port);
    served.url += printed.search;
    return served;
  }

  /** The match as the game has recorded it. */
  replay() {
    return JSON.parse(execFileSync(process.env.BLOOM_CLI, ["replay", this.record, "--json"], { encoding: "utf8" }));
  }

  /** Waits until nothing but heartbeats has been sent for a while. */
  untilStill() {
    return until(async () => {
      const before = this.bytesSent;
      await sleep(2000);
      return this.bytesSent - before < 100;
    });
  }
}

export class RemotePlayer extends Player {
  static async join(test, host, options = {}) {
    const launch = launchOptions(["--disable-gpu", "--disable-3d-apis"]);
    const player = await RemotePlayer.create(test, { ...options, host, launch });
    await player.page.goto(host.url);
    await player.untilShown();
    return player;
  }

  untilShown() {
    return until(() => this.evaluate(`${LOADING_SCREEN}.hidden`));
  }

  untilStatus(pattern) {
    return until(async () => pattern.test(await this.evaluate(`${LOADING_SCREEN}.innerText`)));
  }

  /** Waits until this many moves have been announced, and returns them. */
  untilMoves(count) {
    let announced;
    const look = async () => {
      ({ announced } = await this.look());
      const moves = announced.flatMap((text) => text.match(/plays (\w+)\./)?.[1] ?? []);
      return moves.length >= count && moves;
    };
    return until(look, () => `${count} moves\n${announced.join("\n")}`);
  }

  /** Takes a screenshot once no more frames arrive. */
  async screenshotAtRest(name) {
    await this.host.untilStill();
    return this.screenshot(name);
  }

  /** Finds the cells of `classic` from its two starting pieces, since this page has only pixels. */
  async findBoard() {
    const { data, width, height } = await this.screenshotAtRest("remote-start");
    const [amber, azure] = [1, -1].map((sign) => {
      const core = [];
      // The score lies above the board on a phone, and beside it in a wide window.
      const [top, right] = width > height ? [0, 0.66] : [0.17, 1];
      for (let y = Math.round(top * height); y < 0.87 * height; y += 1) {
        for (let x = 0; x < right * width; x += 1) {
          const [red, , blue] = data.subarray(4 * (y * width + x));
          if (Math.max(red, blue) > 235 && sign * (red - blue) > 40) core.push({ x, y });
        }
      }
      // A mote may be as bright, and would move a mean.
      const median = (axis) => core.map((point) => point[axis]).sort((a, b) => a - b)[core.length >> 1];
      return { x: median("x"), y: median("y") };
    });
    const [across, down] = [(azure.x - amber.x) / 4, (azure.y - amber.y) / 8];
    const cells = {};
    for (let row = 0; row < 9; row += 1) {
      for (let column = Math.max(0, 4 - row); column < Math.min(9, 13 - row); column += 1) {
        const centre = [amber.x + (column - 4 + row / 2) * across, amber.y + row * down];
        cells["abcdefghi"[column] + (row + 1)] = centre;
      }
    }
    this.board = { cells, radius: down / 1.5 };
  }

  find(cell) {
    const [x, y] = this.board.cells[cell];
    return { x: x / this.scale, y: y / this.scale };
  }
}
