// Prevents the browser's own gestures on the canvas. The browser's keyboard shortcuts still work.

/** Keys that would open the browser's help, scroll or leave the page, and that a key map is likely to use. */
const GAME_KEYS = ["F1", "Backspace", " ", "ArrowUp", "ArrowDown"];
const MIDDLE_BUTTON = 1;

/** @param {HTMLCanvasElement} canvas */
export function guardInput(canvas) {
  // The style sheet stops scrolling and zooming. These stop the long-press menu, the mouse events
  // that follow a tap, and Safari's pinch and magnifier.
  for (const type of ["contextmenu", "touchstart", "gesturestart", "selectstart"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
  canvas.addEventListener("pointerdown", () => canvas.focus());
  // The middle button would paste on Linux, and scroll elsewhere. Browsers differ in which event does it.
  for (const type of /** @type {const} */ (["mousedown", "pointerup", "mouseup", "auxclick"])) {
    canvas.addEventListener(type, (event) => event.button === MIDDLE_BUTTON && event.preventDefault());
  }
  canvas.addEventListener("keydown", (event) => {
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
    if (GAME_KEYS.includes(event.key) && !isShortcut) event.preventDefault();
  });
}
