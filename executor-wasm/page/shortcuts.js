// Spares the first frame some of the work that the engine asks of WebGL.

/**
 * As it starts, the engine makes 70 MB of shadow maps, which the game gives up at once. So meanwhile a texture that
 * comes with no pixels gets only one.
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

/**
 * The engine puts its library of 400 lines before every shader, whether that uses it or not.
 * @param {string} source
 */
function withoutUnusedLibrary(source) {
  const [start, end] = [source.indexOf("// Shared functions"), source.indexOf("// end of include")];
  const isUnused = 0 < start && start < end && !/\b(S_|PI\b)/.test(source.slice(end));
  return isUnused ? source.slice(0, start) + source.slice(end) : source;
}

/**
 * The engine waits to hear of each shader and each frame buffer before it makes the next. Told at once that all is
 * well, it waits only for a program, which still fails if a shader is faulty, but says less of why and where.
 * Returns what ends this.
 * @param {WebGL2RenderingContext} gl
 */
export function trustGraphics(gl) {
  /** @type {Partial<WebGL2RenderingContext>} */
  const shortcuts = {
    shaderSource: (shader, source) =>
      WebGL2RenderingContext.prototype.shaderSource.call(gl, shader, withoutUnusedLibrary(source)),
    getShaderParameter: () => true,
    getShaderInfoLog: () => "",
    checkFramebufferStatus: () => gl.FRAMEBUFFER_COMPLETE,
  };
  Object.assign(gl, shortcuts);
  return () => Object.keys(shortcuts).forEach((name) => Reflect.deleteProperty(gl, name));
}
