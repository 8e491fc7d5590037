// Stands between the engine and Web Audio.
//
// The engine opens an AudioContext as it starts, and mixes a block whenever the last one ends. A
// browser allows no sound before a gesture, and a running context keeps a phone awake. So the
// engine gets a stand-in, which drops its blocks until a gesture and halts them while the game rests.

import { mirror } from "#page/mirror";

const BrowserContext = window.AudioContext;

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioContextOptions | undefined} */
let options;
/** When the last block that was handed to the context ends, by its clock. */
let busyUntil = 0;
let isAwake = false;
/** @type {Block[]} */
const halted = [];

/** Looks like an AudioBufferSourceNode. */
class Block {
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
      // The engine keeps two blocks under way.
      setTimeout(() => this.onended(), 2 * duration * 1000);
    } else {
      halted.push(this);
    }
  }
}

/** The part of AudioContext that the engine uses. */
class StandIn {
  currentTime = 0;
  destination = null;

  /** @param {AudioContextOptions} wanted */
  constructor(wanted) {
    options = wanted;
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
    return new Block();
  }

  async resume() {}

  async close() {}
}

function shouldRun() {
  return isAwake && !document.hidden;
}

function update() {
  if (shouldRun()) halted.splice(0).forEach((block) => block.start());
  // With no audio device these fail, and the game plays on in silence.
  (shouldRun() ? context?.resume() : context?.suspend())?.catch(() => {});
}

function onGesture() {
  // Not every press counts as a gesture: a finger's does only as it lifts.
  if (!options || !BrowserContext || navigator.userActivation?.isActive === false) return;
  context ??= new BrowserContext(options);
  isAwake = true;
  update();
}

/** @param {HTMLCanvasElement} canvas A gesture on it also wakes the game, which later says when it rests. */
export function install(canvas) {
  Object.assign(window, { AudioContext: StandIn });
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
