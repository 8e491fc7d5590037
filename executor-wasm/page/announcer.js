// Reads the game out, through an `aria-live` element.

import { element } from "#page/elements";

const ANNOUNCEMENTS_KEPT = 4;

/**
 * Each text is a paragraph of its own, so that a quick reply doesn't cut off the move before it.
 * @param {string} text
 */
export function announce(text) {
  const region = element("announcer");
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region.children.length > ANNOUNCEMENTS_KEPT) region.children[0].remove();
}
