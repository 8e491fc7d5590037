// The canvas: how many pixels it asks for, and the frames drawn on it.

import { element } from "#page/elements";
import { insets } from "#page/insets";

export const canvas = /** @type {HTMLCanvasElement} */ (element("game"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

/** The most pixels to a CSS pixel. More would cost more in bytes and delay than they show. */
const MOST_SCALE = 2;

/**
 * @param {import("#protocol").Limits} limits
 * @returns {import("#protocol").FromPage}
 */
export function viewport({ side, pixels, leastScale }) {
  const width = canvas.clientWidth;
  const height = canvas.clientHeight;
  const fitting = [side / Math.max(width, height), Math.sqrt(pixels / (width * height))];
  const scale = Math.min(devicePixelRatio, MOST_SCALE, ...fitting);
  return {
    type: "viewport",
    size: [width, height].map((length) => Math.floor(length * scale)),
    scale: Math.max(scale, leastScale),
    insets: Array.from(insets(scale), Math.floor),
  };
}

/**
 * Returns the pixel of the frame that lies under a pointer.
 * @param {PointerEvent} event
 */
export function pixelAt({ clientX, clientY }) {
  const at = [(clientX * canvas.width) / canvas.clientWidth, (clientY * canvas.height) / canvas.clientHeight];
  return at.map((place) => Math.round(Math.max(-1, Math.min(place, 30_000))));
}

/**
 * Draws the tiles in a packet, whose format is in `../src/codec.rs`.
 * @param {ArrayBuffer} packet
 */
export async function draw(packet) {
  const numbers = new DataView(packet);
  const [width, height, side, count] = [0, 2, 4, 6].map((offset) => numbers.getUint16(offset, true));
  const sheet = await createImageBitmap(new Blob([packet.slice(8 + 2 * count)], { type: "image/jpeg" }));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  /** @type {(index: number, pixelsAcross: number) => [number, number, number, number]} */
  const tile = (index, pixelsAcross) => {
    const across = Math.ceil(pixelsAcross / side);
    return [(index % across) * side, Math.floor(index / across) * side, side, side];
  };
  for (let place = 0; place < count; place += 1) {
    context.drawImage(sheet, ...tile(place, sheet.width), ...tile(numbers.getUint16(8 + 2 * place, true), width));
  }
  sheet.close();
}
