// Notes that packs are being tried, so that the next visit can tell if the game stopped meanwhile.

/** In localStorage, which is written at once. It is not one of the game's files. */
const MARK = "bloom trying packs";

/** Lets go of the lock by which other tabs know that this one is still trying. */
let release = () => {};
let isOn = false;
let hasFailed = false;

/** @param {boolean} isMarked */
function mark(isMarked) {
  try {
    if (isMarked) localStorage.setItem(MARK, "");
    else localStorage.removeItem(MARK);
  } catch {
    // Without storage the game just starts as usual.
  }
}

/** Resolves to whether an earlier visit stopped in its trial. Only one visit hears of that. */
export async function takeFailure() {
  try {
    if (localStorage.getItem(MARK) === null) return false;
    // A page that isn't secure has no locks.
    const locks = await navigator.locks?.query();
    if (locks?.held?.some(({ name }) => name === MARK) || localStorage.getItem(MARK) === null) return false;
  } catch {
    return false;
  }
  mark(false);
  return true;
}

/**
 * Begins or ends the trial.
 * @param {boolean} isWanted
 */
export function set(isWanted) {
  if (isWanted === isOn || hasFailed) return;
  isOn = isWanted;
  mark(isOn);
  release();
  if (!isOn) return;
  const ended = new Promise((resolve) => (release = () => resolve(undefined)));
  navigator.locks?.request(MARK, { mode: "shared" }, () => ended).catch(() => {});
}

/**
 * The game has stopped. The mark then stays, whatever becomes of the page.
 * @param {boolean} mayBePacks Whether packs may be the cause even outside a trial.
 */
export function fail(mayBePacks) {
  hasFailed ||= isOn || mayBePacks;
  if (hasFailed) mark(true);
  release();
}

// A page that can still say that it is leaving hasn't hung, and a phone may end a hidden one unasked.
addEventListener("pagehide", () => isOn && !hasFailed && mark(false));
document.addEventListener("visibilitychange", () => isOn && !hasFailed && mark(!document.hidden));
