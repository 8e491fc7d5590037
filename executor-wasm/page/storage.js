// The game's corner of localStorage. A failure is thrown as a sentence, for the console.

const PREFIX = "bloom:";

/** Firefox would interrupt the match with a question, and it deletes nothing for its age. */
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
function explained(act) {
  try {
    return act();
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    throw isFull ? "the storage is full" : "the browser denies this page its storage";
  }
}

/** @param {string} name */
export function read(name) {
  return explained(() => localStorage.getItem(PREFIX + name) ?? undefined);
}

/**
 * @param {string} name
 * @param {string} text
 */
export function write(name, text) {
  explained(() => localStorage.setItem(PREFIX + name, text));
  askToPersist();
}

/** @param {string} name */
export function remove(name) {
  explained(() => localStorage.removeItem(PREFIX + name));
}

/** @param {(name: string) => void} onChange Hears the name of each file that another tab writes. */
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
    // The game hears of denied storage when it reads its settings.
    return [];
  }
}
