// Sends the game what the mouse, fingers and keys do, and enters or leaves full screen.

import { guardInput } from "#page/input";
import { canFillScreen, fillScreen, isFillingScreen, watchScreenFilling } from "#page/full-screen";
import { canvas, pixelAt } from "#remote/screen";

const RIGHT_BUTTON = 2;
const PHASES = /** @type {const} */ (["down", "move", "up", "cancel"]);

let wantsFullScreen = false;

/** @param {import("#protocol").Send} send */
export function listen(send) {
  guardInput(canvas);
  for (const phase of PHASES) {
    canvas.addEventListener(`pointer${phase}`, (event) => {
      const isMouse = event.pointerType === "mouse";
      if (isMouse && event.button === RIGHT_BUTTON) {
        return send({ type: "pointer", finger: null, phase: "cancel", at: pixelAt(event) });
      }
      if (isMouse && event.button > 0) return;
      // Capturing reports a release outside the window too.
      if (phase === "down" && event.isTrusted) canvas.setPointerCapture(event.pointerId);
      send({ type: "pointer", finger: isMouse ? null : event.pointerId >>> 0, phase, at: pixelAt(event) });
    });
  }
  canvas.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType === "mouse") send({ type: "pointer", finger: null, phase: "move", at: [-1, -1] });
  });
  canvas.addEventListener("keydown", ({ key, code, repeat, ctrlKey, metaKey, altKey, shiftKey }) => {
    if (altKey || (repeat && !key.startsWith("Arrow"))) return;
    send({ type: "keystroke", key: key === " " ? "Space" : key, code, command: ctrlKey || metaKey, shift: shiftKey });
  });
  canvas.addEventListener("blur", () => send({ type: "blur" }));
  canvas.addEventListener("pointerup", () => setFullScreen(wantsFullScreen));
  watchScreenFilling(() => {
    if (!isFillingScreen() && wantsFullScreen) send({ type: "leftFullScreen" });
  });
}

/**
 * Enters or leaves full screen. Entering needs a recent gesture, so each gesture tries again.
 * @param {boolean} isWanted
 */
export function setFullScreen(isWanted) {
  wantsFullScreen = isWanted;
  if (!canFillScreen() || isWanted === isFillingScreen()) return;
  if (!isWanted || (navigator.userActivation?.isActive ?? true)) fillScreen(isWanted);
}
