// Fetches the modules and the data, which travel compressed whatever the host does, and reads them as they arrive.

import { PageError } from "#page/loading-screen";
import { ownServer } from "#page/sockets";
import { say } from "#page/words";

/** A download that brings nothing for this long has failed. */
const STALL_TIMEOUT_MS = 30_000;
const GZIP_FIRST_BYTE = 0x1f;

/**
 * @typedef {import("#page/build").File} File
 * @typedef {{ url: string, received: Blob }} Download
 * @typedef {{ signal: AbortSignal, count: (bytes: number) => void }} Meter Counts in gzipped bytes.
 */

/**
 * Downloads a wasm module and some parts of the data, and joins the parts into one bundle.
 * @template T
 * @param {File} module
 * @param {(wasm: Response) => Promise<T>} read
 * @param {File[]} parts
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<{ wasm: T, data: Blob, downloads: Download[] }>}
 */
export async function download(module, read, parts, onProgress) {
  const total = parts.reduce((sum, part) => sum + part.size, module.size);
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
      onProgress(Math.min(done / total, 1));
    },
  };
  try {
    const [wasm, ...data] = await Promise.all([
      receive(module, meter, read),
      ...parts.map((part) => receive(part, meter, (bundle) => bundle.arrayBuffer())),
    ]);
    return { wasm: wasm.value, data: new Blob(data.map(({ value }) => value)), downloads: [wasm, ...data] };
  } catch (error) {
    const isExplained = error instanceof PageError || error instanceof WebAssembly.CompileError;
    throw isExplained ? error : new PageError(say("page-download-broken"));
  } finally {
    clearTimeout(timer);
    stall.abort();
  }
}

/**
 * Returns where to fetch a file. A static host has it gzipped, and a `bloom-server` chooses the encoding itself.
 * @param {File} file
 */
export function urlOf({ url }) {
  return ownServer() ? url.replace(/\.gz$/, "") : url;
}

/**
 * @template T
 * @param {File} file
 * @param {Meter} meter
 * @param {(inflated: Response) => Promise<T>} read
 * @returns {Promise<Download & { value: T }>}
 */
async function receive(file, { signal, count }, read) {
  const url = urlOf(file);
  const response = await fetch(url, { signal });
  if (!response.ok || !response.body) {
    throw new PageError(say("page-download-refused", { status: response.status, url }));
  }
  const [toKeep, toRead] = response.body.tee();
  const reader = toKeep.getReader();
  let chunk = (await reader.read()).value;
  const isGzipped = chunk?.[0] === GZIP_FIRST_BYTE;
  const size = isGzipped ? file.size : file.inflatedSize;
  const inflated = isGzipped ? toRead.pipeThrough(new DecompressionStream("gzip")) : toRead;
  // A compile error waits until the download has ended, since a broken download is the likelier cause.
  const reading = Promise.allSettled([
    read(new Response(inflated, { headers: { "Content-Type": "application/wasm" } })),
  ]);

  const chunks = [];
  for (; chunk; chunk = (await reader.read()).value) {
    chunks.push(chunk);
    count((chunk.length * file.size) / size);
  }
  const received = new Blob(chunks);
  const [outcome] = await reading;
  if (received.size === size) {
    if (outcome.status === "fulfilled") return { url, received, value: outcome.value };
    // The file is whole, and this browser can't run it.
    if (outcome.reason instanceof WebAssembly.CompileError) throw outcome.reason;
  }
  throw new PageError(say("page-download-damaged"));
}
