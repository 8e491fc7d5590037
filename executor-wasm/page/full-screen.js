// Enters and leaves full screen. Older Safari has the API under `webkit` names, and an iPhone has none.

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
  // A browser that has both events fires only the unprefixed one.
  for (const type of ["fullscreenchange", "webkitfullscreenchange"]) page.addEventListener(type, onChange);
}
