// The canvas: its graphics context and its size.

import { Trouble } from "#page/curtain";
import { element } from "#page/elements";
import { say } from "#page/words";

export const canvas = /** @type {HTMLCanvasElement} */ (element("game"));

/** @type {WebGL2RenderingContext | null} */
export let context = null;

/**
 * The engine later gets this same context. Its own would be multisampled, which the game doesn't
 * need, and would have no stencil, which the widgets do.
 * @param {() => void} onLost
 */
export function open(onLost) {
  context = canvas.getContext("webgl2", { alpha: false, antialias: false, stencil: true });
  if (!context) throw new Trouble(say("page-needs-webgl"));
  const extension = "EXT_color_buffer_float";
  if (!context.getExtension(extension)) throw new Trouble(say("page-needs-extension", { extension }));
  canvas.addEventListener("webglcontextlost", onLost);

  // The shaders' flat values are alike at every corner. On Metal, taking the last one's rewrites each draw's indices.
  const provoking = context.getExtension("WEBGL_provoking_vertex");
  provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);

  // Where a device is emulated, Chromium gives this size at the wrong pixel ratio. Without it,
  // winit multiplies the CSS size by the ratio, as it does on Safari.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");

  // If winit heard of the back-forward cache, the engine would come back on a canvas of its own.
  for (const type of ["pagehide", "pageshow"]) {
    addEventListener(type, (event) => event.stopImmediatePropagation());
  }
}

export function isLost() {
  return context?.isContextLost() ?? false;
}

/**
 * Setting a size clears the canvas, even if it is the same.
 * @param {number} width
 * @param {number} height
 */
export function fit(width, height) {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}
