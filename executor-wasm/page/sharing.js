// Records, links, designs and packs on their way to and from the clipboard and files.

import { offerToCopy } from "#page/copying-field";
import { say } from "#page/words";

/** The game refuses anything larger than an export may be, so there is no use in reading much more. */
const MOST_BYTES = 64_000_001;

/** For each thing that can be copied: the message that says it was, and the one that asks the player to. */
const COPYING = new Map([
  ["Link", ["page-link-copied", "page-copy-link"]],
  ["Result", ["page-result-copied", "page-copy-result"]],
]);
const COPYING_A_RECORD = ["page-record-copied", "page-copy-record"];

/** @typedef {Pick<import("#game").Mailbox, "file" | "pasted" | "tip">} Recipient */

export class Sharing {
  /** @type {() => Recipient} */
  #mailbox;
  /** It stays in the document, since iOS may collect one that isn't there before a file is picked. */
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
   * @param {string} what "Link", "Record" or "Result".
   * @param {string} text
   */
  async copy(what, text) {
    const [copied = "", byHand = ""] = COPYING.get(what) ?? COPYING_A_RECORD;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      if (await this.#offerOnSheet({ text })) return;
      if (!offerToCopy(say(byHand), text)) return;
    }
    this.#mailbox().tip(say(copied));
  }

  /**
   * On a phone this opens the share sheet, and elsewhere it copies.
   * @param {string} url
   * @param {string} greeting
   */
  async send(url, greeting) {
    if (url.startsWith("http") && (await this.#offerOnSheet({ text: greeting, url }))) return;
    return this.copy("Link", url);
  }

  /**
   * The same, for a puzzle's result.
   * @param {string} text
   */
  async shareResult(text) {
    if (!(await this.#offerOnSheet({ text }))) await this.copy("Result", text);
  }

  /**
   * Resolves to whether the player has seen the share sheet.
   * @param {ShareData} message
   */
  async #offerOnSheet(message) {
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
   * On a phone this opens the share sheet, since a chat app's browser drops a download in silence.
   * @param {string} name
   * @param {string} text
   */
  async save(name, text) {
    // As plain text, a phone would add `.txt` to its name.
    const file = new File([text], name, { type: "application/octet-stream" });
    if (await this.#offerOnSheet({ files: [file] })) return;
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  open() {
    // Otherwise the same file again would be no change.
    this.#picker.value = "";
    this.#picker.click();
  }

  /** @param {string} text */
  #takeText(text) {
    this.#mailbox().pasted(text.slice(0, MOST_BYTES));
  }

  /** @param {File} file */
  async #takeFile(file) {
    try {
      this.#mailbox().file(file.name, new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
    } catch {
      this.#mailbox().tip(say("page-file-unreadable", { name: file.name }));
    }
  }
}
