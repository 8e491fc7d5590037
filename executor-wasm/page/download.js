// Fetches the wasm modules, which travel gzipped whatever the host does, and reads them as they arrive.

import { Trouble } from "#page/curtain";
import { say } from "#page/words";

/** A download that brings nothing for this many milliseconds has failed. */
const PATIENCE = 30_000;
const GZIP_FIRST_BYTE = 0x1f;

/**
 * @typedef {import("#page/build").Module} Module
 * @typedef {{ url: string, received: Blob }} Download
 * @typedef {{ signal: AbortSignal, count: (bytes: number) => void }} Meter Counts in gzipped bytes.
 */

/**
 * The game is compiled here. The worker compiles its own module.
 * @param {import("#page/build").Build} build
 * @param {(share: number) => void} onProgress
 */
export async function download({ game, worker }, onProgress) {
  const stall = new AbortController();
  const giveUpLater = () => setTimeout(() => stall.abort(new Trouble(say("page-download-stalled"))), PATIENCE);
  let done = 0;
  let timer = giveUpLater();
  /** @type {Meter} */
  const meter = {
    signal: stall.signal,
    count(bytes) {
      clearTimeout(timer);
      timer = giveUpLater();
      done += bytes;
      onProgress(Math.min(done / (game.size + worker.size), 1));
    },
  };
  try {
    return await Promise.all([
      receive(game, meter, (wasm) => WebAssembly.compileStreaming(wasm)),
      receive(worker, meter, (wasm) => wasm.arrayBuffer()),
    ]);
  } catch (error) {
    const isExplained = error instanceof Trouble || error instanceof WebAssembly.CompileError;
    throw isExplained ? error : new Trouble(say("page-download-broken"));
  } finally {
    clearTimeout(timer);
    stall.abort();
  }
}

/**
 * @template T
 * @param {Module} module
 * @param {Meter} meter
 * @param {(wasm: Response) => Promise<T>} read
 * @returns {Promise<Download & { wasm: T }>}
 */
async function receive(module, { signal, count }, read) {
  const response = await fetch(module.url, { signal });
  if (!response.ok || !response.body) {
    throw new Trouble(say("page-download-refused", { status: response.status, url: module.url }));
  }
  const [toKeep, toRead] = response.body.tee();
  const reader = toKeep.getReader();
  let chunk = (await reader.read()).value;
  const isGzipped = chunk?.[0] === GZIP_FIRST_BYTE;
  const size = isGzipped ? module.size : module.inflatedSize;
  const inflated = isGzipped ? toRead.pipeThrough(new DecompressionStream("gzip")) : toRead;
  // Its failure is heard only once the download has ended, since a fault there is the truer cause.
  const reading = Promise.allSettled([
    read(new Response(inflated, { headers: { "Content-Type": "application/wasm" } })),
  ]);

  const chunks = [];
  for (; chunk; chunk = (await reader.read()).value) {
    chunks.push(chunk);
    count((chunk.length * module.size) / size);
  }
  const received = new Blob(chunks);
  const [outcome] = await reading;
  if (received.size === size) {
    if (outcome.status === "fulfilled") return { url: module.url, received, wasm: outcome.value };
    // The file is whole, and this browser can't run it.
    if (outcome.reason instanceof WebAssembly.CompileError) throw outcome.reason;
  }
  throw new Trouble(say("page-download-damaged"));
}
