// Gives the engine a fake AudioContext, which drops its sound until a gesture and pauses it while the game rests.
//
// Reason: Fyrox opens an AudioContext as it starts, and mixes a block whenever the last one ends. A browser allows no
// sound before a gesture, and a running context keeps a phone awake.
// Needless once: the game can open, suspend and resume the engine's audio device.
// Test: "a game that is left open does nothing" and "the computer moves first in silence", in
// tests/browser/resting.test.js.

import { mirror } from "#page/mirror";

const RealAudioContext = window.AudioContext;

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioContextOptions | undefined} */
let options;
/** When the last queued block ends, by the context's clock. */
let busyUntil = 0;
let isAwake = false;
/** @type {FakeSourceNode[]} */
const paused = [];

/** Plays one block of sound. It has the part of AudioBufferSourceNode that the engine uses. */
class FakeSourceNode {
  /** @type {AudioBuffer | null} */
  buffer = null;
  onended = () => {};

  connect() {}

  start() {
    const duration = this.buffer?.duration ?? 0;
    if (context) {
      const source = new AudioBufferSourceNode(context, { buffer: this.buffer });
      source.onended = () => this.onended();
      source.connect(context.destination);
      busyUntil = Math.max(busyUntil, context.currentTime);
      source.start(busyUntil);
      busyUntil += duration;
    } else if (shouldRun()) {
      // The engine keeps two blocks queued.
      setTimeout(() => this.onended(), 2 * duration * 1000);
    } else {
      paused.push(this);
    }
  }
}

/** The part of AudioContext that the engine uses. */
class FakeAudioContext {
  currentTime = 0;
  destination = null;

  /** @param {AudioContextOptions} requested */
  constructor(requested) {
    options = requested;
  }

  /**
   * @param {number} numberOfChannels
   * @param {number} length
   * @param {number} sampleRate
   */
  createBuffer(numberOfChannels, length, sampleRate) {
    return new AudioBuffer({ numberOfChannels, length, sampleRate });
  }

  createBufferSource() {
    return new FakeSourceNode();
  }

  async resume() {}

  async close() {}
}

function shouldRun() {
  return isAwake && !document.hidden;
}

function update() {
  if (shouldRun()) paused.splice(0).forEach((block) => block.start());
  // With no audio device these fail, and the game plays on in silence.
  (shouldRun() ? context?.resume() : context?.suspend())?.catch(() => {});
}

function onGesture() {
  // Not every press counts as a gesture: a touch counts only when the finger lifts.
  if (!options || !RealAudioContext || navigator.userActivation?.isActive === false) return;
  context ??= new RealAudioContext(options);
  isAwake = true;
  update();
}

/**
 * Replaces `window.AudioContext`. Call it before importing the game's bindings, which look that up as they load.
 * @param {HTMLCanvasElement} canvas
 */
export function install(canvas) {
  Object.assign(window, { AudioContext: FakeAudioContext });
  document.addEventListener("visibilitychange", update);
  for (const type of ["pointerdown", "pointerup", "touchend", "keydown"]) {
    canvas.addEventListener(type, onGesture, { capture: true });
  }
  mirror.addEventListener("click", onGesture);
}

/** @param {boolean} awake Whether the game may have something to play. */
export function setAwake(awake) {
  if (awake === isAwake) return;
  isAwake = awake;
  update();
}
