// Makes winit work out the canvas's pixels from its CSS size and the pixel ratio, as it does on Safari.
//
// Reason: on an emulated device, Chromium reports `devicePixelContentBoxSize` at the wrong pixel ratio.
// Needless once: Chromium applies the emulated ratio to that size.
// Test: "at scale factor 3 the canvas has every pixel", in tests/browser/canvas.test.js.

export function hideDevicePixelSize() {
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
}
