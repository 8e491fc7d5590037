// Shrinks the shadow maps that the engine allocates as it starts.
//
// Reason: Fyrox makes 70 MB of them before the game can switch shadows off, which delays the first frame.
// Needless once: the renderer takes its quality settings when it is made, or allocates shadow maps on first use.
// Test: "the first frame waits for no unused shader, shader check or shadow map", in tests/browser/loading.test.js.

/**
 * Runs `startEngine`. Meanwhile, a texture that is allocated without pixels gets a size of 1 by 1.
 * @template T
 * @param {WebGL2RenderingContext} gl
 * @param {() => T} startEngine
 */
export function withoutShadowMaps(gl, startEngine) {
  /** @param {unknown[]} parameters */
  gl.texImage2D = (...parameters) => {
    if (!parameters[8]) parameters.splice(3, 2, 1, 1);
    Reflect.apply(WebGL2RenderingContext.prototype.texImage2D, gl, parameters);
  };
  try {
    return startEngine();
  } finally {
    Reflect.deleteProperty(gl, "texImage2D");
  }
}
