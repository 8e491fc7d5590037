// Records, links and designs on their way to and from the clipboard and files.

import { say } from "#page/words";

/** The game refuses anything larger than an export may be, so there is no use in reading much more. */
const MOST_BYTES = 64_000_001;

/** @typedef {Pick<import("#game").Mailbox, "file" | "pasted" | "tip">} Recipient */

export class Sharing {
  /** @type {() => Recipient} */
  #mailbox;

  /** @param {() => Recipient} mailbox */
  constructor(mailbox) {
    this.#mailbox = mailbox;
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
   * @param {string} what "Link" or "Record".
   * @param {string} text
   */
  async copy(what, text) {
    const isLink = what === "Link";
    try {
      await navigator.clipboard.writeText(text);
      this.#mailbox().tip(say(isLink ? "page-link-copied" : "page-record-copied"));
    } catch {
      prompt(say(isLink ? "page-copy-link" : "page-copy-record"), text);
    }
  }

  /**
   * On a phone this opens the share sheet, and elsewhere it copies.
   * @param {string} url
   * @param {string} greeting
   */
  async send(url, greeting) {
    const message = { text: greeting, url };
    if (matchMedia("(pointer: coarse)").matches && url.startsWith("http") && navigator.canShare?.(message)) {
      try {
        return await navigator.share(message);
      } catch (error) {
        if (error instanceof DOMException && error.name === "AbortError") return;
      }
    }
    return this.copy("Link", url);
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
   * @param {string} name
   * @param {string} text
   */
  save(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  open() {
    const picker = Object.assign(document.createElement("input"), { type: "file" });
    picker.addEventListener("change", () => picker.files?.[0] && this.#takeFile(picker.files[0]));
    picker.click();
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
