// A marker that is stored while packs load, so that the next visit can tell whether the game crashed meanwhile.

/** The marker's key in localStorage, which is written synchronously, and the name of its Web Lock. */
const KEY = "bloom trying packs";

/** Releases the lock that tells other tabs that the marker belongs to a live page. */
let releaseLock = () => {};
let isOn = false;
let hasCrashed = false;

/** @param {boolean} isMarked */
function store(isMarked) {
  try {
    if (isMarked) localStorage.setItem(KEY, "");
    else localStorage.removeItem(KEY);
  } catch {
    // Without storage the game just starts as usual.
  }
}

/** Resolves to whether an earlier visit left the marker behind, and removes it. */
export async function takeCrash() {
  try {
    if (localStorage.getItem(KEY) === null) return false;
    // A page that isn't secure has no locks.
    const locks = await navigator.locks?.query();
    if (locks?.held?.some(({ name }) => name === KEY) || localStorage.getItem(KEY) === null) return false;
  } catch {
    return false;
  }
  store(false);
  return true;
}

/**
 * Sets or clears the marker.
 * @param {boolean} isWanted
 */
export function set(isWanted) {
  if (isWanted === isOn || hasCrashed) return;
  isOn = isWanted;
  store(isOn);
  releaseLock();
  if (!isOn) return;
  const ended = new Promise((resolve) => (releaseLock = () => resolve(undefined)));
  navigator.locks?.request(KEY, { mode: "shared" }, () => ended).catch(() => {});
}

/**
 * Keeps the marker for the next visit, if packs may have caused the crash.
 * @param {boolean} mayBePacks Whether packs may be the cause even though the marker isn't set.
 */
export function recordCrash(mayBePacks) {
  hasCrashed ||= isOn || mayBePacks;
  if (hasCrashed) store(true);
  releaseLock();
}

// Neither is a crash: a page that gets `pagehide` hasn't hung, and a phone may kill a hidden page at any time.
addEventListener("pagehide", () => isOn && !hasCrashed && store(false));
document.addEventListener("visibilitychange", () => isOn && !hasCrashed && store(!document.hidden));
