// How far notches and system bars reach into the page.

import { element } from "#page/elements";

/** Left, top, right and bottom, in CSS pixels. */
let notches = [0, 0, 0, 0];

/** @param {number} scale Pixels to a CSS pixel. */
export function insets(scale) {
  return Float32Array.from(notches, (inset) => inset * scale);
}

/**
 * Only a style sheet knows the insets, so two empty elements have them for their sizes.
 * @param {() => void} onChange
 */
export function watchInsets(onChange) {
  const gauges = [element("near-insets"), element("far-insets")];
  const observer = new ResizeObserver(() => {
    notches = gauges.flatMap((gauge) => [gauge.offsetWidth, gauge.offsetHeight]);
    onChange();
  });
  gauges.forEach((gauge) => observer.observe(gauge));
}
