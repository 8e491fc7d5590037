// The player's packs, in IndexedDB. The game reads them synchronously, so all are held in memory too.

const DATABASE = "bloom";
const PACKS = "packs";
/** Some browsers never answer a request for the database, and the game must start all the same. */
const LOAD_TIMEOUT_MS = 4000;

/** @type {Map<string, Uint8Array>} */
let files = new Map();
/** Resolves once every transaction so far has ended. */
let queue = Promise.resolve();
const otherTabs = new BroadcastChannel("bloom packs");
const listeners = { onChange: () => {}, onFailure: () => {} };

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => request.result.createObjectStore(PACKS);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Resolves once the transaction is stored. Each has a connection of its own, since iOS closes one
 * that is left open in a background tab.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => void} act
 */
async function transactOnce(mode, act) {
  const database = await open();
  try {
    const transaction = database.transaction(PACKS, mode);
    act(transaction.objectStore(PACKS));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  } finally {
    database.close();
  }
}

/**
 * Runs a transaction after all earlier ones, and retries it once in case the connection was lost.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => void} act
 */
function transact(mode, act) {
  const done = queue.then(() => transactOnce(mode, act).catch(() => transactOnce(mode, act)));
  queue = done.catch(() => {});
  return done;
}

async function readAll() {
  /** @type {Map<string, Uint8Array>} */
  const stored = new Map();
  await transact("readonly", (store) => {
    const request = store.openCursor();
    request.onsuccess = () => {
      if (request.result) stored.set(String(request.result.key), request.result.value);
      request.result?.continue();
    };
  });
  files = stored;
  listeners.onChange();
}

/** Reads all packs into memory. Denied storage gives none, and the game reports it when it reads the settings. */
export function load() {
  const read = () => readAll().catch((error) => console.info("Bloom can't read its packs:", error));
  otherTabs.onmessage = read;
  return Promise.race([read(), new Promise((resolve) => setTimeout(resolve, LOAD_TIMEOUT_MS))]);
}

/**
 * @param {() => void} onChange Called when another tab has changed the packs.
 * @param {() => void} onFailure Called when a change couldn't be stored, and will last only as long as this page.
 */
export function watch(onChange, onFailure) {
  Object.assign(listeners, { onChange, onFailure });
}

export function names() {
  return [...files.keys()];
}

/** @param {string} name */
export function read(name) {
  return files.get(name);
}

/**
 * @param {string} name
 * @param {number} start
 * @param {Uint8Array} buffer
 */
export function readInto(name, start, buffer) {
  const part = files.get(name)?.subarray(start, start + buffer.length) ?? [];
  buffer.set(part);
  return part.length;
}

/**
 * @param {string} name
 * @param {Uint8Array | undefined} bytes `undefined` removes the file.
 */
export function write(name, bytes) {
  if (bytes) files.set(name, bytes);
  else if (!files.delete(name)) return;
  transact("readwrite", (store) => (bytes ? store.put(bytes, name) : store.delete(name))).then(
    () => otherTabs.postMessage(name),
    () => listeners.onFailure(),
  );
}
