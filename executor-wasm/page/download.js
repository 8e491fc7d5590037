// Fetches the wasm modules, which travel gzipped whatever the host does, and reads them as they arrive.

import { PageError } from "#page/loading-screen";
import { say } from "#page/words";

/** A download that brings nothing for this long has failed. */
const STALL_TIMEOUT_MS = 30_000;
const GZIP_FIRST_BYTE = 0x1f;

/**
 * @typedef {import("#page/build").Module} Module
 * @typedef {{ url: string, received: Blob }} Download
 * @typedef {{ signal: AbortSignal, count: (bytes: number) => void }} Meter Counts in gzipped bytes.
 */

/**
 * Downloads both modules, and compiles the game's. The worker compiles its own module.
 * @param {import("#page/build").Build} build
 * @param {(fraction: number) => void} onProgress
 */
export async function download({ game, worker }, onProgress) {
  const stall = new AbortController();
  const startTimeout = () =>
    setTimeout(() => stall.abort(new PageError(say("page-download-stalled"))), STALL_TIMEOUT_MS);
  let done = 0;
  let timer = startTimeout();
  /** @type {Meter} */
  const meter = {
    signal: stall.signal,
    count(bytes) {
      clearTimeout(timer);
      timer = startTimeout();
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
    const isExplained = error instanceof PageError || error instanceof WebAssembly.CompileError;
    throw isExplained ? error : new PageError(say("page-download-broken"));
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
    throw new PageError(say("page-download-refused", { status: response.status, url: module.url }));
  }
  const [toKeep, toRead] = response.body.tee();
  const reader = toKeep.getReader();
  let chunk = (await reader.read()).value;
  const isGzipped = chunk?.[0] === GZIP_FIRST_BYTE;
  const size = isGzipped ? module.size : module.inflatedSize;
  const inflated = isGzipped ? toRead.pipeThrough(new DecompressionStream("gzip")) : toRead;
  // A compile error waits until the download has ended, since a broken download is the likelier cause.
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
  throw new PageError(say("page-download-damaged"));
}
