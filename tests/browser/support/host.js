// A static host on loopback, with the site under a sub-path and no headers but the type.

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { atEnd } from "./ending.js";

export const DIST = new URL("../../../dist/", import.meta.url);

const PATH = "/games/night%20garden/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png" };

export class Host {
  /** What is published, by name. A test may put a function of the response in a file's place. */
  files = new Map();
  /** The name of each file that was asked for. */
  requests = [];
  isDown = false;
  url = "";
  #server = createServer((request, response) => this.#answer(request, response)).unref();

  static async start(test, folder = new URL("web/", DIST)) {
    const host = new Host();
    for (const name of readdirSync(folder)) host.files.set(name, readFileSync(new URL(name, folder)));
    const server = host.#server;
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    host.url = `http://127.0.0.1:${server.address().port}${PATH}`;
    atEnd(test, () => server.close().closeAllConnections());
    return host;
  }

  get gameFile() {
    return [...this.files.keys()].find((name) => /^game-.*\.gz$/.test(name));
  }

  #answer(request, response) {
    if (this.isDown) return response.destroy();
    const name = request.url.split("?")[0].replace(PATH, "") || "index.html";
    const file = this.files.get(name);
    this.requests.push(name);
    if (!file) return response.writeHead(404).end("Not found");
    if (typeof file === "function") return file(response);
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(file);
  }
}
