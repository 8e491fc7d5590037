// The messages of `data/words/*/page.ftl`, which come inside the page, in the language of its `lang`.

import { element } from "#page/elements";

/** @type {Record<string, Record<string, string>>} */
const languages = JSON.parse(element("words").textContent ?? "");
/** @type {Map<string, string>} */
let texts = new Map();

/**
 * Returns a message as plain text, never to be used as HTML. An unknown message reads as its id.
 * @param {string} id
 * @param {Record<string, string | number>} variables
 */
export function say(id, variables = {}) {
  return (texts.get(id) ?? id).replace(/\{\$([\w-]+)\}/g, (slot, name) => String(variables[name] ?? slot));
}

/**
 * Changes the page's language, and with it each element whose `data-say` or `data-label` names a message.
 * @param {string} language A tag such as `de`.
 * @param {Record<string, string>} messages
 */
export function setLanguage(language, messages = languages[language] ?? languages.en) {
  texts = new Map(Object.entries(messages));
  document.documentElement.lang = language;
  for (const each of document.querySelectorAll("[data-say]")) {
    each.textContent = say(each.getAttribute("data-say") ?? "");
  }
  for (const each of document.querySelectorAll("[data-label]")) {
    each.setAttribute("aria-label", say(each.getAttribute("data-label") ?? ""));
  }
}

setLanguage(document.documentElement.lang);
