// The engine can't outlive its graphics context, so the page reloads into the same match.

import { showFailure, Trouble } from "#page/curtain";

/** After this many losses in a row, reloading again would only make the page flicker. */
const MOST_LOSSES = 3;
/** A context that has lasted this many milliseconds ends the row. */
const SETTLED = 30_000;

/**
 * The history entry carries this over a reload, even where storage is denied.
 * @type {{ link?: string, losses?: number }}
 */
const carried = history.state ?? {};

let link = carried.link;

export function startingLink() {
  return link ?? location.hash;
}

/** Whether the player reloaded the page. The page's own reload carries a link instead. */
export function isReload() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return carried.link === undefined && ["reload", "back_forward"].includes(arrival?.type);
}

/** @param {string | undefined} fragment */
export function remember(fragment) {
  link = fragment;
}

export function noteRunning() {
  history.replaceState(null, "");
}

export function reload() {
  reloadAfter(0);
}

export function afterLostContext() {
  const losses = 1 + (performance.now() < SETTLED ? (carried.losses ?? 0) : 0);
  if (losses >= MOST_LOSSES) {
    const advice = "This device keeps taking the graphics away. Close other tabs, and the match will carry on.";
    showFailure(new Trouble(advice), reload);
  } else if (document.hidden) {
    // A phone takes the context of a hidden page to free memory, and would take the next one too.
    document.addEventListener("visibilitychange", reload, { once: true });
  } else {
    reloadAfter(losses);
  }
}

/** @param {number} losses */
function reloadAfter(losses) {
  history.replaceState({ link, losses }, "");
  location.reload();
}
