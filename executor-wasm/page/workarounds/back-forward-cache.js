// Hides the browser's back-forward cache from winit.
//
// Reason: winit reports the cache as a suspend and a resume, after which Fyrox makes a second canvas.
// Needless once: the engine resumes on the canvas that it was given.
// Test: "the match plays on after the player has left the page and come back", in tests/browser/resting.test.js.

/** Listeners that are added after this call get no `pagehide` or `pageshow`. */
export function hidePageTransitions() {
  for (const type of ["pagehide", "pageshow"]) {
    addEventListener(type, (event) => event.stopImmediatePropagation());
  }
}
