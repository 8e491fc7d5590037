// The game's files in localStorage. A failure is thrown as a string, for the console.

const PREFIX = "bloom:";

/** Firefox would interrupt the match with a prompt, and it doesn't delete storage for being old. */
let mayAskToPersist = !navigator.userAgent.includes("Firefox/");

/** Safari deletes a site's storage after a week without a visit, and any browser may when it lacks room. */
function askToPersist() {
  if (mayAskToPersist) navigator.storage?.persist?.().catch(() => {});
  mayAskToPersist = false;
}

/**
 * @template T
 * @param {() => T} act
 * @returns {T}
 */
function withPlainErrors(act) {
  try {
    return act();
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    throw isFull ? "the storage is full" : "the browser denies this page its storage";
  }
}

/** @param {string} name */
export function read(name) {
  return withPlainErrors(() => localStorage.getItem(PREFIX + name) ?? undefined);
}

/**
 * @param {string} name
 * @param {string} text
 */
export function write(name, text) {
  withPlainErrors(() => localStorage.setItem(PREFIX + name, text));
  askToPersist();
}

/** @param {string} name */
export function remove(name) {
  withPlainErrors(() => localStorage.removeItem(PREFIX + name));
}

/** @param {(name: string) => void} onChange Called with the name of each file that another tab writes. */
export function watch(onChange) {
  addEventListener("storage", ({ key }) => {
    // With no key, all of the storage has been cleared.
    if (key?.startsWith(PREFIX) ?? true) onChange(key?.slice(PREFIX.length) ?? "");
  });
}

export function storedNames() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    // The game reports denied storage when it reads its settings.
    return [];
  }
}
