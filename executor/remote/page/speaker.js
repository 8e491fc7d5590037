// Plays the game's tones. Before the first gesture a browser allows no sound, and cues are dropped.

/** @type {Map<string, AudioBuffer>} */
const tones = new Map();

/** @type {AudioContext | undefined} */
let context;

for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => {
    if (navigator.userActivation?.hasBeenActive ?? true) (context ??= new AudioContext()).resume();
  });
}

/** @param {{ voice: string, rate: number, samples: string }} tone */
export function learn({ voice, rate, samples }) {
  const bytes = new DataView(Uint8Array.from(atob(samples), (letter) => letter.charCodeAt(0)).buffer);
  const buffer = new AudioBuffer({ length: bytes.byteLength / 2, sampleRate: rate });
  buffer.getChannelData(0).forEach((_, index, channel) => (channel[index] = bytes.getInt16(2 * index, true) / 32767));
  tones.set(voice, buffer);
}

/** @param {{ voice: string, pitch: number, volume: number }} cue */
export function play({ voice, pitch, volume }) {
  if (context?.state !== "running") return;
  const source = new AudioBufferSourceNode(context, { buffer: tones.get(voice), playbackRate: pitch });
  source.connect(new GainNode(context, { gain: volume })).connect(context.destination);
  source.start();
}
