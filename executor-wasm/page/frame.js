// Detects another site's frame, where storage may last only until the browser quits and other games may share it.

import { build } from "#page/build";
import { element } from "#page/elements";

function isInForeignFrame() {
  try {
    return top?.location.origin !== location.origin;
  } catch {
    // Another origin's address can't be read.
    return true;
  }
}

export const isFramed = isInForeignFrame();

/** The URL at which others can open the game, or nothing for a file. A portal may refuse visits to its frame's URL. */
export function publicAddress() {
  if (isFramed && build.address) return build.address;
  return location.protocol.startsWith("http") ? location.href.split(/[?#]/)[0] : undefined;
}

/** Shows a bar above the game, whose link opens what is on the board in a tab of its own. */
export function offerOwnTab() {
  const address = publicAddress();
  if (!isFramed || !address) return;
  const link = /** @type {HTMLAnchorElement} */ (element("own-tab"));
  const updateHref = () => (link.href = address + location.hash);
  updateHref();
  for (const type of ["pointerdown", "focus", "click"]) link.addEventListener(type, updateHref);
  element("stay").onclick = () => document.body.classList.remove("framed");
  document.body.classList.add("framed");
}
