// What the packer wrote into the page.

/**
 * @typedef {object} Module A gzipped wasm module.
 * @property {string} url
 * @property {number} size Its bytes.
 * @property {number} inflatedSize Its bytes if the host has the browser inflate it on the way.
 */

/**
 * @typedef {object} Build
 * @property {Module} game
 * @property {Module} worker
 * @property {string} workerScript
 * @property {string | null} address Where the game is published, if its data says.
 * @property {{ version: string, files: string[] }} [site] The single file has none.
 */

/** @type {Build} */
export const build = JSON.parse(document.getElementById("build")?.textContent ?? "");
