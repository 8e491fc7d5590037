// Native programs that end with their test, and a proxy to put in front of one.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { atEnd } from "./ending.js";

/** Reads an environment variable that `cargo xtask test --web` sets. */
export function requireEnv(variable) {
  assert.ok(process.env[variable], `${variable} must be set, as it is under \`cargo xtask test --web\``);
  return process.env[variable];
}

/** Starts a program. With a pattern, it waits for the first line that it prints which matches. */
export async function start(test, program, flags, env, pattern) {
  const child = spawn(program, flags, { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(child, "exit");
  const kill = (signal) => child.kill(signal) && ended;
  atEnd(test, () => kill("SIGTERM"));
  if (!pattern) return { kill };
  for await (const line of createInterface(child.stdout)) if (pattern.test(line)) return { line, kill };
  assert.fail(`${program} ended without printing ${pattern}`);
}

/** A folder that lasts as long as the tests do. */
export function freshFolder() {
  const folder = mkdtempSync(join(tmpdir(), "bloom-"));
  process.once("exit", () => rmSync(folder, { recursive: true, maxRetries: 5 }));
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

/** Forwards to a port on loopback, and counts the bytes that come back. A test can disconnect it. */
export class TcpProxy {
  bytesSent = 0;
  isDown = false;
  #sockets = new Set();
  #clients = new Set();

  async listen(test, port) {
    this.port = port;
    const server = createServer((client) => this.#forward(client));
    await once(server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${server.address().port}/`;
    atEnd(test, () => {
      server.close();
      this.disconnect();
    });
    return this;
  }

  #forward(client) {
    if (this.isDown) return client.destroy();
    const upstream = connect(this.port, "127.0.0.1").on("data", (bytes) => (this.bytesSent += bytes.length));
    client.pipe(upstream).pipe(client);
    this.#clients.add(client);
    for (const socket of [client, upstream]) {
      this.#sockets.add(socket.setNoDelay().on("error", () => [client, upstream].forEach((end) => end.destroy())));
    }
  }

  /** Holds back what is sent to the clients, until the returned function is called. */
  holdReplies() {
    const clients = [...this.#clients];
    clients.forEach((client) => client.cork());
    return () => clients.forEach((client) => client.uncork());
  }

  disconnect() {
    this.#sockets.forEach((socket) => socket.destroy());
  }
}
