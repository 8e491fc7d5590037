// Plays the game's sounds. Before the first gesture a browser allows none: a looped sound
// waits for that gesture, and any other is dropped.

/** @typedef {{ voice: string, pitch: number, volume: number, channel: number, looped: boolean }} Sound */

/** How long a sound that is stopped takes to fade, in seconds. */
const FADE = 0.05;

/** @type {Map<string, AudioBuffer>} */
const tones = new Map();
/** For each channel, the function that stops its sound. @type {Map<number, () => void>} */
const stoppers = new Map();
/** Looped sounds that wait for the first gesture. @type {Map<number, Sound>} */
const waiting = new Map();

/** @type {AudioContext | undefined} */
let context;

for (const type of ["pointerup", "keydown", "click"]) {
  addEventListener(type, async () => {
    if (!(navigator.userActivation?.hasBeenActive ?? true)) return;
    await (context ??= new AudioContext()).resume();
    for (const sound of [...waiting.values()]) play(sound);
  });
}

/** @param {{ voice: string, rate: number, samples: string }} tone */
export function load({ voice, rate, samples }) {
  const bytes = atob(samples);
  const buffer = new AudioBuffer({ length: Math.max(bytes.length / 2, 1), sampleRate: rate });
  const channel = buffer.getChannelData(0);
  for (let index = 0; 2 * index < bytes.length; index++) {
    channel[index] = ((bytes.charCodeAt(2 * index) << 16) | (bytes.charCodeAt(2 * index + 1) << 24)) / 2 ** 31;
  }
  tones.set(voice, buffer);
}

/** @param {Sound} sound */
export function play(sound) {
  const { voice, pitch, volume, channel, looped } = sound;
  waiting.delete(channel);
  if (context?.state !== "running") {
    if (looped) waiting.set(channel, sound);
    return;
  }
  const source = new AudioBufferSourceNode(context, { buffer: tones.get(voice), playbackRate: pitch, loop: looped });
  const loudness = new GainNode(context, { gain: volume });
  source.connect(loudness).connect(context.destination);
  source.start();
  stoppers.set(channel, () => {
    const now = source.context.currentTime;
    loudness.gain.setValueAtTime(volume, now).linearRampToValueAtTime(0, now + FADE);
    source.stop(now + FADE);
  });
}

/** @param {number} channel */
export function stop(channel) {
  stoppers.get(channel)?.();
  stoppers.delete(channel);
  waiting.delete(channel);
}

export function stopAll() {
  for (const channel of [...stoppers.keys(), ...waiting.keys()]) stop(channel);
}
