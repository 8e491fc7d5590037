// Announces texts to screen readers, through an `aria-live` element.

import { element } from "#page/elements";

const MAX_ANNOUNCEMENTS = 4;

/**
 * Each text is a paragraph of its own, so that a quick reply doesn't cut off the move before it.
 * @param {string} text
 */
export function announce(text) {
  const region = element("announcer");
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region.children.length > MAX_ANNOUNCEMENTS) region.children[0].remove();
}
