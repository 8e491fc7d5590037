// What covers the canvas until the first frame, and after a failure.

import { element } from "#page/elements";

/** A failure whose message is written for the player. */
export class Trouble extends Error {}

const curtain = element("curtain");

export function requireFeatures() {
  const missing = ["WebAssembly", "DecompressionStream", "Worker"].filter((name) => !(name in window));
  if (missing.length > 0) {
    throw new Trouble(`Bloom needs ${missing.join(" and ")}, which this browser lacks or has turned off.`);
  }
}

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  element("progress").setAttribute("aria-valuenow", String(Math.floor(share * 100)));
  curtain.style.setProperty("--progress", String(share));
}

export function showStarting() {
  element("status").textContent = "Starting…";
}

export function lift() {
  if (curtain.dataset.state === "loading") curtain.dataset.state = "lifted";
}

/**
 * Only the first failure is shown, since later ones follow from it.
 * @param {unknown} error
 * @param {() => void} retry
 */
export function showFailure(error, retry) {
  if (curtain.dataset.state === "failed") return;
  curtain.dataset.state = "failed";
  const cause = error instanceof Error ? error.message : String(error);
  element("failure").textContent = error instanceof Trouble ? cause : `Bloom has stopped: ${cause}`;
  element("retry").onclick = retry;
  element("retry").focus();
}
