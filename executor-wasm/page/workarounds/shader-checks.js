// Compiles the first frame's shaders without the engine's checks, and without its library where that is unused.
//
// Reason: Fyrox waits for the status of each shader and frame buffer before it makes the next, and puts 400 lines of
// shared functions before every shader. Both delay the first frame.
// Needless once: the engine checks only linked programs, and includes its library only where a shader calls it.
// Test: "the first frame waits for no unused shader, shader check or shadow map", in tests/browser/loading.test.js.

/** @param {string} source */
function withoutUnusedLibrary(source) {
  const [start, end] = [source.indexOf("// Shared functions"), source.indexOf("// end of include")];
  const isUnused = 0 < start && start < end && !/\b(S_|PI\b)/.test(source.slice(end));
  return isUnused ? source.slice(0, start) + source.slice(end) : source;
}

/**
 * Reports every shader and frame buffer as good, without asking. A faulty shader still fails when its program is
 * linked, but with a vaguer message. Returns the function that restores the checks.
 * @param {WebGL2RenderingContext} gl
 */
export function skipShaderChecks(gl) {
  /** @type {Partial<WebGL2RenderingContext>} */
  const overrides = {
    shaderSource: (shader, source) =>
      WebGL2RenderingContext.prototype.shaderSource.call(gl, shader, withoutUnusedLibrary(source)),
    getShaderParameter: () => true,
    getShaderInfoLog: () => "",
    checkFramebufferStatus: () => gl.FRAMEBUFFER_COMPLETE,
  };
  Object.assign(gl, overrides);
  return () => Object.keys(overrides).forEach((name) => Reflect.deleteProperty(gl, name));
}
