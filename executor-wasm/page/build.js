// The description of this build that `xtask/pack` writes into the page.

/**
 * @typedef {object} Module A gzipped wasm module.
 * @property {string} url
 * @property {number} size The file's size in bytes.
 * @property {number} inflatedSize The size that arrives if the host sends it with `Content-Encoding: gzip`.
 */

/**
 * @typedef {object} Build
 * @property {Module} game
 * @property {Module} worker
 * @property {string} workerScript
 * @property {string | null} address Where the game is published, if its data says.
 * @property {{ version: string, files: string[] }} [site] What to cache for offline play. `bloom.html` has none.
 */

/** @type {Build} */
export const build = JSON.parse(document.getElementById("build")?.textContent ?? "");
