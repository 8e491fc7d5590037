// The engine can't outlive its graphics context, so the page reloads. Its address leads back to the match.

import { PageError, showFailure } from "#page/loading-screen";
import { say } from "#page/words";

/** After this many losses in a row, reloading again would only make the page flicker. */
const MAX_LOSSES = 3;
/** A context that has lasted this long resets the count of losses. */
const STABLE_MS = 30_000;

/**
 * The history entry carries the count of losses over a reload, even where storage is denied.
 * @type {{ losses?: number }}
 */
const carried = history.state ?? {};

export function reload() {
  reloadAfter(0);
}

export function afterLostContext() {
  const losses = 1 + (performance.now() < STABLE_MS ? (carried.losses ?? 0) : 0);
  if (losses >= MAX_LOSSES) {
    showFailure(new PageError(say("page-graphics-lost")), reload);
  } else if (document.hidden) {
    // A phone takes the context of a hidden page to free memory, and would take the next one too.
    document.addEventListener("visibilitychange", reload, { once: true });
  } else {
    reloadAfter(losses);
  }
}

/** @param {number} losses */
function reloadAfter(losses) {
  history.replaceState({ ...history.state, losses }, "");
  location.reload();
}
