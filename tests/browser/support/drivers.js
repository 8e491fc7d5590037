// Firefox and WebKit, each on a display of its own, behind the few WebDriver commands that a match needs.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { atEnd } from "./ending.js";
import { until } from "./player.js";

/** Each command's name in Firefox's Marionette, and its method and path in WebDriver. */
const COMMANDS = {
  open: ["Navigate", "POST", "url"],
  reload: ["Refresh", "POST", "refresh"],
  run: ["ExecuteScript", "POST", "execute/sync"],
  act: ["PerformActions", "POST", "actions"],
  resize: ["SetWindowRect", "POST", "window/rect"],
  screenshot: ["TakeScreenshot", "GET", "screenshot"],
};

const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.startup.page": 0,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.ipc.processPrelaunch.enabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  // A test's page lives too briefly to repay optimising its wasm.
  "javascript.options.wasm_optimizingjit": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.trr.mode": 5,
};

/** An X display with a window manager and a home folder. Its programs end with the test. */
class Display {
  home = mkdtempSync(join(tmpdir(), "bloom-"));
  #env = {
    PATH: process.env.PATH,
    HOME: this.home,
    LIBGL_ALWAYS_SOFTWARE: "1",
    NO_AT_BRIDGE: "1",
    // WebKit interprets all the wasm that it can: compiling in the background may corrupt it (docs/web.md).
    JSC_thresholdForBBQOptimizeAfterWarmUp: "2000000000",
    JSC_useOMGJIT: "false",
  };
  #programs = [];

  static async open(test) {
    const display = new Display();
    atEnd(test, () => display.#close());
    const flags = "-displayfd 1 -nolisten tcp -noreset -screen 0 1024x900x24".split(" ");
    const [number] = await once((await display.start("Xvfb", flags, "pipe")).stdout, "data");
    display.#env.DISPLAY = `:${parseInt(number)}`;
    await display.start("openbox", ["--config-file", "/dev/null"]);
    return display;
  }

  /** Starts a program as the leader of a process group, so that its children end with it. */
  async start(program, flags, output = "ignore") {
    const child = spawn(program, flags, { env: this.#env, stdio: ["ignore", output, "ignore"], detached: true });
    await once(child, "spawn").catch(() =>
      assert.fail(`${program} is missing: \`cargo xtask test --web\` installs it`),
    );
    this.#programs.unshift(child);
    return child;
  }

  async #close() {
    for (const child of this.#programs) {
      if (child.exitCode !== null || child.signalCode !== null) continue;
      process.kill(-child.pid, child.spawnfile === "Xvfb" ? "SIGTERM" : "SIGKILL");
      await once(child, "exit");
    }
    rmSync(this.home, { recursive: true, maxRetries: 5 });
  }
}

/** A server on loopback that hangs up on everyone. */
async function refusingServer() {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

/** Marionette's messages are JSON, each after its length and a colon. */
async function* messagesOf(socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    for (let start; (start = bytes.indexOf(":") + 1) > 0;) {
      const end = start + parseInt(bytes.subarray(0, start));
      if (bytes.length < end) break;
      yield JSON.parse(bytes.subarray(start, end));
      bytes = bytes.subarray(end);
    }
  }
}

/** Starts Firefox. Resolves to a function that runs one of `COMMANDS`. */
export async function firefox(test) {
  const display = await Display.open(test);
  // Whatever Firefox still wants from the network goes to this, and no further.
  const { port } = (await refusingServer()).address();
  const proxy = { type: 1, http: "127.0.0.1", http_port: port, ssl: "127.0.0.1", ssl_port: port };
  const preferences = [
    ...Object.entries({ ...QUIET_FIREFOX, "marionette.port": 0 }),
    ...Object.entries({ ...proxy, failover_direct: false, allow_bypass: false }).map(([name, value]) => [
      `network.proxy.${name}`,
      value,
    ]),
  ];
  const lines = preferences.map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  writeFileSync(join(display.home, "user.js"), lines.join(""));
  await display.start("firefox", ["--no-remote", "--marionette", "--profile", display.home]);

  const portFile = join(display.home, "MarionetteActivePort");
  const socket = connect(await until(() => existsSync(portFile) && Number(readFileSync(portFile))), "127.0.0.1");
  const replies = messagesOf(socket.on("error", () => {}));
  await replies.next();
  const send = async (name, parameters) => {
    const json = JSON.stringify([0, 1, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = (await replies.next()).value;
    assert.equal(error, null);
    return result?.value;
  };
  await send("NewSession", {});
  return (command, parameters = {}) => send(COMMANDS[command][0], parameters);
}

/** Starts WebKitGTK's MiniBrowser, which makes no requests of its own. Resolves to a function like `firefox`'s. */
export async function webkit(test) {
  const display = await Display.open(test);
  // The driver can't pick a free port itself.
  const placeholder = await refusingServer();
  const { port } = placeholder.address();
  await once(placeholder.close(), "close");
  await display.start("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`]);

  const send = async (method, path, parameters) => {
    const body = method === "POST" ? JSON.stringify(parameters) : undefined;
    const reply = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body });
    const { value } = await reply.json();
    assert.ok(reply.ok, JSON.stringify(value));
    return value;
  };
  await until(() => send("GET", "status").catch(() => false));
  const { sessionId } = await send("POST", "session", { capabilities: {} });
  return (command, parameters = {}) => {
    const [, method, path] = COMMANDS[command];
    return send(method, `session/${sessionId}/${path}`, parameters);
  };
}
