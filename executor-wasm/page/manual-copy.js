// A dialog to copy from by hand, for where the Clipboard API is denied, as in itch.io's frame.

import { say } from "#page/words";

/**
 * Tries to copy a text from a field, and returns whether that worked. If not, the dialog stays open with the text
 * selected.
 * @param {string} caption
 * @param {string} text
 */
export function copyThroughDialog(caption, text) {
  const dialog = Object.assign(document.createElement("dialog"), { id: "manual-copy", ariaLabel: caption });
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
  // `execCommand` needs a recent gesture, and no permission.
  const isCopied = document.execCommand("copy");
  if (isCopied) dialog.close();
  return isCopied;
}
