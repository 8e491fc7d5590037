// Fetches the wasm modules, which travel gzipped whatever the host does.

import { Trouble } from "#page/curtain";
import { say } from "#page/words";

/** A download that brings nothing for this many milliseconds has failed. */
const PATIENCE = 30_000;
const GZIP = [0x1f, 0x8b];
const WASM = [0x00, 0x61, 0x73, 0x6d];

/**
 * @typedef {import("#page/build").Module} Module
 * @typedef {{ url: string, received: Blob, wasm: ArrayBuffer }} Download
 */

/**
 * @param {Module[]} modules
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Download[]>}
 */
export async function download(modules, onProgress) {
  const total = modules.reduce((sum, module) => sum + module.size, 0);
  const stall = new AbortController();
  const giveUpLater = () => setTimeout(() => stall.abort(new Trouble(say("page-download-stalled"))), PATIENCE);
  let done = 0;
  let timer = giveUpLater();
  /** @param {number} bytes */
  const count = (bytes) => {
    clearTimeout(timer);
    timer = giveUpLater();
    done += bytes;
    onProgress(Math.min(done / total, 1));
  };
  try {
    return await Promise.all(
      modules.map(async (module) => {
        const received = await receive(module, stall.signal, count);
        return { url: module.url, received, wasm: await inflate(module, received) };
      }),
    );
  } catch (error) {
    throw error instanceof Trouble ? error : new Trouble(say("page-download-broken"));
  } finally {
    clearTimeout(timer);
    stall.abort();
  }
}

/**
 * @param {Module} module
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} count Counts in gzipped bytes.
 */
async function receive(module, signal, count) {
  const response = await fetch(module.url, { signal });
  if (!response.ok || !response.body) {
    throw new Trouble(say("page-download-refused", { status: response.status, url: module.url }));
  }
  const reader = response.body.getReader();
  const chunks = [];
  for (let chunk; (chunk = (await reader.read()).value);) {
    chunks.push(chunk);
    count(chunk.length * (chunks[0][0] === GZIP[0] ? 1 : module.size / module.inflatedSize));
  }
  return new Blob(chunks);
}

/**
 * @param {Module} module
 * @param {Blob} received
 */
async function inflate(module, received) {
  const damaged = new Trouble(say("page-download-damaged"));
  const head = new Uint8Array(await received.slice(0, WASM.length).arrayBuffer());
  const startsWith = (/** @type {number[]} */ magic) => magic.every((byte, index) => head[index] === byte);
  if (startsWith(WASM) && received.size === module.inflatedSize) return received.arrayBuffer();
  if (!startsWith(GZIP)) throw damaged;
  const inflating = received.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(inflating).arrayBuffer().catch(() => Promise.reject(damaged));
}
