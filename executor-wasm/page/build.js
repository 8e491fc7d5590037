// The description of this build that `xtask/pack` writes into the page.

/**
 * @typedef {object} File A gzipped wasm module, or a gzipped part of the data.
 * @property {string} url
 * @property {number} size The file's size in bytes.
 * @property {number} inflatedSize The size that arrives if the host sends it with `Content-Encoding: gzip`.
 */

/**
 * @typedef {object} Build
 * @property {File} game
 * @property {File} worker
 * @property {{ core: File, puzzles: File, languages: Record<string, File>, rest: File }} data
 * @property {string} workerScript
 * @property {string | null} address Where the game is published, if its data says.
 * @property {{ version: string, files: string[] }} [site] What to cache for offline play. `bloom.html` has none.
 */

/** @type {Build} */
export const build = JSON.parse(document.getElementById("build")?.textContent ?? "");
