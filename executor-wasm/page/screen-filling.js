// Full screen, which older Safari has under other names and an iPhone hasn't at all.

/**
 * @typedef {object} SafariDocument
 * @property {boolean} [webkitFullscreenEnabled]
 * @property {Element | null} [webkitFullscreenElement]
 * @property {() => void} [webkitExitFullscreen]
 */

/** @type {Document & SafariDocument} */
const page = document;
/** @type {HTMLElement & { webkitRequestFullscreen?: () => void }} */
const root = document.documentElement;

export function canFillScreen() {
  const hasRequest = Boolean(root.requestFullscreen ?? root.webkitRequestFullscreen);
  return hasRequest && (page.fullscreenEnabled ?? page.webkitFullscreenEnabled ?? true);
}

export function isFillingScreen() {
  return Boolean(page.fullscreenElement ?? page.webkitFullscreenElement);
}

/** @param {boolean} isWanted */
export async function fillScreen(isWanted) {
  try {
    if (isWanted) await (root.requestFullscreen ?? root.webkitRequestFullscreen).call(root);
    else await (page.exitFullscreen ?? page.webkitExitFullscreen).call(page);
  } catch {
    // A browser may refuse for reasons of its own, and the game plays as well in a window.
  }
}

/** @param {() => void} onChange */
export function watchScreenFilling(onChange) {
  // A browser that has both names tells only the listener with the plain one.
  for (const type of ["fullscreenchange", "webkitfullscreenchange"]) page.addEventListener(type, onChange);
}
