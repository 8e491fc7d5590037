// The messages of `data/words/en/page.ftl`, which come inside the page.

import { element } from "#page/elements";

/** @type {Map<string, string>} */
const texts = new Map(Object.entries(JSON.parse(element("words").textContent ?? "")));

/**
 * A message as plain text, never to be used as HTML. One that no file has reads as its id.
 * @param {string} id
 * @param {Record<string, string | number>} variables
 */
export function say(id, variables = {}) {
  return (texts.get(id) ?? id).replace(/\{\$([\w-]+)\}/g, (slot, name) => String(variables[name] ?? slot));
}
