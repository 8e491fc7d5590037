// The engine can't outlive its graphics context, so the page reloads. Its address leads back to the match.

import { showFailure, Trouble } from "#page/curtain";
import { say } from "#page/words";

/** After this many losses in a row, reloading again would only make the page flicker. */
const MOST_LOSSES = 3;
/** A context that has lasted this many milliseconds ends the row. */
const SETTLED = 30_000;

/**
 * The history entry carries this over a reload, even where storage is denied.
 * @type {{ losses?: number }}
 */
const carried = history.state ?? {};

export function reload() {
  reloadAfter(0);
}

export function afterLostContext() {
  const losses = 1 + (performance.now() < SETTLED ? (carried.losses ?? 0) : 0);
  if (losses >= MOST_LOSSES) {
    showFailure(new Trouble(say("page-graphics-lost")), reload);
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
