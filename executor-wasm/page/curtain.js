// What covers the canvas until the first frame, and after a failure.

import { element } from "#page/elements";
import { say } from "#page/words";

/** A failure whose message is written for the player. */
export class Trouble extends Error {}

const curtain = element("curtain");

export function requireFeatures() {
  const feature = ["WebAssembly", "DecompressionStream", "Worker"].find((name) => !(name in window));
  if (feature) throw new Trouble(say("page-needs-feature", { feature }));
}

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  element("progress").setAttribute("aria-valuenow", String(Math.floor(share * 100)));
  curtain.style.setProperty("--progress", String(share));
}

export function showStarting() {
  element("status").dataset.say = "page-starting";
  element("status").textContent = say("page-starting");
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
  element("failure").textContent = error instanceof Trouble ? cause : say("page-stopped", { cause });
  element("retry").onclick = retry;
  element("retry").focus();
}
