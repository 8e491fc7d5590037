// Native programs that end with their test, and a wire to put in front of one.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** What `cargo xtask test --web` has put in a variable. */
export function given(variable) {
  assert.ok(process.env[variable], `${variable} must be set, as it is under \`cargo xtask test --web\``);
  return process.env[variable];
}

/** Starts a program. With a pattern, it waits for the first line that it prints which matches. */
export async function start(test, program, flags, env, pattern) {
  const child = spawn(program, flags, { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(child, "exit");
  const kill = (signal) => child.kill(signal) && ended;
  test.after(() => kill("SIGTERM"));
  if (!pattern) return { kill };
  for await (const line of createInterface(child.stdout)) if (pattern.test(line)) return { line, kill };
  assert.fail(`${program} ended without a word`);
}

/** A folder that lasts as long as the tests do. */
export function freshFolder() {
  const folder = mkdtempSync(join(tmpdir(), "bloom-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

/** The variables for a desktop game with a display and a home of its own. */
export async function freshDesktop(test) {
  const { line } = await start(test, "Xvfb", "-displayfd 1 -nolisten tcp -noreset".split(" "), {}, /^\d+$/);
  return {
    DISPLAY: `:${line}`,
    WAYLAND_DISPLAY: undefined,
    WINIT_X11_SCALE_FACTOR: "1",
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    BLOOM_HOME: freshFolder(),
    LANGUAGE: "en",
  };
}

/** Leads to a port on loopback. A test can cut it, and it counts bytes. */
export class Wire {
  bytesSent = 0;
  isDown = false;
  #sockets = new Set();

  async lay(test, port) {
    this.port = port;
    const server = createServer((near) => this.#join(near));
    await once(server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${server.address().port}/`;
    test.after(() => {
      server.close();
      this.cut();
    });
    return this;
  }

  #join(near) {
    if (this.isDown) return near.destroy();
    const far = connect(this.port, "127.0.0.1").on("data", (bytes) => (this.bytesSent += bytes.length));
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) {
      this.#sockets.add(socket.setNoDelay().on("error", () => [near, far].forEach((end) => end.destroy())));
    }
  }

  cut() {
    this.#sockets.forEach((socket) => socket.destroy());
  }
}
