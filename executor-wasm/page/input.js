// Keeps the browser's own gestures off the canvas, and leaves it its shortcuts.

/** Keys that would open the browser's help, scroll or leave the page, and that a key map is likely to use. */
const GAME_KEYS = ["F1", "Backspace", " ", "ArrowUp", "ArrowDown"];

/** @param {HTMLCanvasElement} canvas */
export function guardInput(canvas) {
  // The style sheet stops scrolling and zooming. These stop the long-press menu, the mouse events
  // that follow a tap, and Safari's pinch and magnifier.
  for (const type of ["contextmenu", "touchstart", "gesturestart", "selectstart"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
  canvas.addEventListener("pointerdown", () => canvas.focus());
  canvas.addEventListener("keydown", (event) => GAME_KEYS.includes(event.key) && event.preventDefault());
}
