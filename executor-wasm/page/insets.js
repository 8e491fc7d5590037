// How far notches and system bars reach into the page.

import { element } from "#page/elements";

/** Left, top, right and bottom, in CSS pixels. */
let notches = [0, 0, 0, 0];

/** @param {number} scale Physical pixels per CSS pixel. */
export function insets(scale) {
  return Float32Array.from(notches, (inset) => inset * scale);
}

/**
 * Only CSS can read the insets, so the style sheet sizes two empty elements by them.
 * @param {() => void} onChange
 */
export function watchInsets(onChange) {
  const probes = [element("near-insets"), element("far-insets")];
  const observer = new ResizeObserver(() => {
    notches = probes.flatMap((probe) => [probe.offsetWidth, probe.offsetHeight]);
    onChange();
  });
  probes.forEach((probe) => observer.observe(probe));
}
