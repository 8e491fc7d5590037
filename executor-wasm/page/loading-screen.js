// The loading screen, which covers the canvas until the first frame and after a failure.

import { element } from "#page/elements";
import { say } from "#page/words";

/** A failure whose message is written for the player. */
export class PageError extends Error {}

const overlay = element("loading-screen");

export function requireFeatures() {
  const feature = ["WebAssembly", "DecompressionStream", "Worker"].find((name) => !(name in window));
  if (feature) throw new PageError(say("page-needs-feature", { feature }));
}

/** @param {number} fraction From 0 to 1. */
export function showProgress(fraction) {
  element("progress").setAttribute("aria-valuenow", String(Math.floor(fraction * 100)));
  overlay.style.setProperty("--progress", String(fraction));
}

/** @param {string} message */
export function showStatus(message) {
  element("status").dataset.say = message;
  element("status").textContent = say(message);
}

/** Covers the game again at the first press, for as long as the game can't answer it. Returns how to end that. */
export function showAtFirstPress() {
  const waiting = new AbortController();
  const show = () => {
    if (overlay.dataset.state !== "hidden") return;
    showStatus("page-motto");
    overlay.dataset.state = "loading";
  };
  for (const type of ["pointerup", "keydown", "drop", "paste"])
    addEventListener(type, show, { signal: waiting.signal });
  return () => {
    waiting.abort();
    hide();
  };
}

export function hide() {
  if (overlay.dataset.state === "loading") overlay.dataset.state = "hidden";
}

/**
 * Only the first failure is shown, since later ones follow from it.
 * @param {unknown} error
 * @param {() => void} retry
 */
export function showFailure(error, retry) {
  if (overlay.dataset.state === "failed") return;
  overlay.dataset.state = "failed";
  const cause = error instanceof Error ? error.message : String(error);
  element("failure").textContent = error instanceof PageError ? cause : say("page-stopped", { cause });
  element("retry").onclick = retry;
  element("retry").focus();
}
