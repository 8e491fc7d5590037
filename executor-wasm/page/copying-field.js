// A field to copy from, where the browser keeps its clipboard from the page, as in itch.io's frame.

import { say } from "#page/words";

/**
 * Shows a text, selected, until the player closes it. Returns whether it could be copied for them
 * after all, and then nothing stays.
 * @param {string} caption
 * @param {string} text
 */
export function offerToCopy(caption, text) {
  const dialog = Object.assign(document.createElement("dialog"), { id: "copying-field", ariaLabel: caption });
  const label = Object.assign(document.createElement("label"), { textContent: caption });
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, rows: 4 });
  const button = Object.assign(document.createElement("button"), { textContent: say("page-close") });
  button.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  label.append(field);
  dialog.append(label, button);
  document.body.append(dialog);
  dialog.showModal();
  field.setSelectionRange(0, text.length);
  // The older way needs a recent gesture, and no permission.
  const isCopied = document.execCommand("copy");
  if (isCopied) dialog.close();
  return isCopied;
}
