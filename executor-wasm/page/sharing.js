// Moves links, records, designs and packs in and out by the clipboard, the share sheet, files and drops.

import { copyThroughDialog } from "#page/manual-copy";
import { say } from "#page/words";

/** One more than the largest export, so that the game can tell that a file is too large. */
const MAX_BYTES = 64_000_001;

/** For each thing that can be copied: the message that says it was, and the one that asks the player to. */
const COPY_MESSAGES = new Map([
  ["Link", ["page-link-copied", "page-copy-link"]],
  ["Result", ["page-result-copied", "page-copy-result"]],
]);
const RECORD_COPY_MESSAGES = ["page-record-copied", "page-copy-record"];

/** @typedef {Pick<import("#game").Mailbox, "file" | "pasted" | "tip">} Recipient */

export class Sharing {
  /** @type {() => Recipient} */
  #mailbox;
  /** The file input stays in the document, since iOS may collect one that isn't there before a file is picked. */
  #picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });

  /** @param {() => Recipient} mailbox */
  constructor(mailbox) {
    this.#mailbox = mailbox;
    document.body.append(this.#picker);
    this.#picker.addEventListener("change", () => this.#picker.files?.[0] && this.#takeFile(this.#picker.files[0]));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      const files = event.dataTransfer?.files ?? [];
      if (files.length === 0) this.#takeText(event.dataTransfer?.getData("text") ?? "");
      for (const file of files) this.#takeFile(file);
    });
    addEventListener("paste", (event) => this.#takeText(event.clipboardData?.getData("text") ?? ""));
  }

  /**
   * Offers a friend's link or a puzzle's result on a phone's share sheet. Anything else is copied.
   * @param {import("#game").ShareKind} kind
   * @param {string} text
   * @param {string} [greeting] Goes before a friend's link.
   */
  async share(kind, text, greeting) {
    if (kind === "LinkForFriend") {
      if (text.startsWith("http") && (await this.#tryShareSheet({ text: greeting, url: text }))) return;
      return this.copy("Link", text);
    }
    if (kind === "Result" && (await this.#tryShareSheet({ text }))) return;
    return this.copy(kind, text);
  }

  /**
   * Copies a text and says so. Where the clipboard is denied, it tries the share sheet and then a dialog.
   * @param {string} what "Link", "Record" or "Result".
   * @param {string} text
   */
  async copy(what, text) {
    const [copied = "", byHand = ""] = COPY_MESSAGES.get(what) ?? RECORD_COPY_MESSAGES;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      if (await this.#tryShareSheet({ text })) return;
      if (!copyThroughDialog(say(byHand), text)) return;
    }
    this.#mailbox().tip(say(copied));
  }

  /**
   * Resolves to whether the player has seen the share sheet.
   * @param {ShareData} message
   */
  async #tryShareSheet(message) {
    if (!matchMedia("(pointer: coarse)").matches || !navigator.canShare?.(message)) return false;
    try {
      await navigator.share(message);
      return true;
    } catch (error) {
      return error instanceof DOMException && error.name === "AbortError";
    }
  }

  async paste() {
    let text;
    try {
      text = await navigator.clipboard.readText();
    } catch {
      text = prompt(say("page-paste-here"));
    }
    if (text !== null) this.#takeText(text);
  }

  /**
   * Downloads a text as a file. A phone gets the share sheet, since a chat app's browser silently drops downloads.
   * @param {string} name
   * @param {string} text
   */
  async save(name, text) {
    // As plain text, a phone would add `.txt` to its name.
    const file = new File([text], name, { type: "application/octet-stream" });
    if (await this.#tryShareSheet({ files: [file] })) return;
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  open() {
    // Otherwise picking the same file again would fire no `change`.
    this.#picker.value = "";
    this.#picker.click();
  }

  /** @param {string} text */
  #takeText(text) {
    this.#mailbox().pasted(text.slice(0, MAX_BYTES));
  }

  /** @param {File} file */
  async #takeFile(file) {
    try {
      this.#mailbox().file(file.name, new Uint8Array(await file.slice(0, MAX_BYTES).arrayBuffer()));
    } catch {
      this.#mailbox().tip(say("page-file-unreadable", { name: file.name }));
    }
  }
}
