/** Runs in the page before its own scripts, and keeps what the tests ask about in `window.spy`. */
export function installSpy() {
  const spy = { frames: 0, announced: [], questions: 0, searches: 0, audioContexts: [], blocks: 0, loudBlocks: 0 };
  window.spy = spy;

  window.bloomObserver = (json) => {
    const report = JSON.parse(json);
    Object.assign(spy, report);
    if (report.hasEntered) spy.enteredAt ??= performance.now();
    if (report.screen && ++spy.frames === 1) {
      spy.firstFrameBeganAt = performance.now();
      queueMicrotask(timeFirstFrame);
    }
  };

  // Reading a pixel waits until the frame has really been drawn.
  function timeFirstFrame() {
    const gl = document.querySelector("canvas").getContext("webgl2");
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    spy.firstFrameAt = performance.now();
    spy.beforeFirstFrame = { ...counts };
  }

  addEventListener("DOMContentLoaded", () => {
    const note = ({ addedNodes }) => addedNodes.forEach((node) => spy.announced.push(node.textContent));
    const observer = new MutationObserver((changes) => changes.forEach(note));
    document.querySelectorAll("[aria-live]").forEach((live) => observer.observe(live, { childList: true }));
  });

  window.Worker = class extends Worker {
    #isSearching = false;

    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("message", () => this.#setSearching(false));
    }

    postMessage(message) {
      super.postMessage(message);
      if (typeof message !== "string") return;
      spy.questions += 1;
      this.#setSearching(true);
    }

    terminate() {
      super.terminate();
      this.#setSearching(false);
    }

    #setSearching(isSearching) {
      spy.searches += Number(isSearching) - Number(this.#isSearching);
      this.#isSearching = isSearching;
    }
  };

  window.AudioContext = class extends AudioContext {
    constructor(...parameters) {
      super(...parameters);
      const index = spy.audioContexts.push(this.state) - 1;
      this.addEventListener("statechange", () => (spy.audioContexts[index] = this.state));
    }
  };

  // The work that reaches WebGL, after the page's workarounds.
  const counts = (spy.gl = { programs: 0, shaderChars: 0, checks: 0, texels: 0 });
  for (const [name, note] of Object.entries({
    linkProgram: () => (counts.programs += 1),
    shaderSource: (_, source) => (counts.shaderChars += source.length),
    getShaderParameter: () => (counts.checks += 1),
    checkFramebufferStatus: () => (counts.checks += 1),
    texImage2D: (...parameters) => (counts.texels += parameters[3] * parameters[4]),
  })) {
    const original = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...parameters) {
      note(...parameters);
      return original.apply(this, parameters);
    };
  }

  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...parameters) {
    spy.blocks += 1;
    if (this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01)) spy.loudBlocks += 1;
    start.apply(this, parameters);
  };
}
