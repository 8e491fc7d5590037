// The canvas: its graphics context and its size.

import { element } from "#page/elements";
import { PageError } from "#page/loading-screen";
import { say } from "#page/words";

export const canvas = /** @type {HTMLCanvasElement} */ (element("game"));

/** @type {WebGL2RenderingContext | null} */
export let context = null;

/**
 * Creates the WebGL context, which the engine later gets too. The engine's own would be multisampled, which the game
 * doesn't need, and would have no stencil buffer, which the widgets do.
 * @param {() => void} onLost
 */
export function createContext(onLost) {
  context = canvas.getContext("webgl2", { alpha: false, antialias: false, stencil: true });
  if (!context) throw new PageError(say("page-needs-webgl"));
  const extension = "EXT_color_buffer_float";
  if (!context.getExtension(extension)) throw new PageError(say("page-needs-extension", { extension }));
  canvas.addEventListener("webglcontextlost", onLost);

  // Flat shader inputs are equal at every vertex. On Metal, taking them from the last rewrites each draw's indices.
  const provoking = context.getExtension("WEBGL_provoking_vertex");
  provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
}

export function isContextLost() {
  return context?.isContextLost() ?? false;
}

/**
 * Sets only a size that differs, since any assignment clears the canvas.
 * @param {number} width
 * @param {number} height
 */
export function resize(width, height) {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}
