// Records, links and designs on their way to and from the clipboard and files.

/** The game refuses anything over a megabyte, so there is no use in reading much more. */
const MOST_BYTES = 1_100_000;

/** @typedef {Pick<import("#game").Mailbox, "file" | "tip">} Recipient */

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
      if (files.length === 0) this.#takeText("what was dropped", event.dataTransfer?.getData("text") ?? "");
      for (const file of files) this.#takeFile(file);
    });
    addEventListener("paste", (event) => this.#takeText("the clipboard", event.clipboardData?.getData("text") ?? ""));
  }

  /**
   * @param {string} what
   * @param {string} text
   */
  async copy(what, text) {
    try {
      await navigator.clipboard.writeText(text);
      this.#mailbox().tip(`${what} copied.`);
    } catch {
      prompt(`${what} to copy:`, text);
    }
  }

  /** @param {string} fragment */
  copyLink(fragment) {
    this.copy("Link", `${location.href.split("#")[0]}#${fragment}`);
  }

  async paste() {
    let text;
    try {
      text = await navigator.clipboard.readText();
    } catch {
      text = prompt("Paste a link here:");
    }
    if (text !== null) this.#takeText("the clipboard", text);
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

  /**
   * @param {string} origin
   * @param {string} text
   */
  #takeText(origin, text) {
    this.#mailbox().file(origin, new TextEncoder().encode(text.slice(0, MOST_BYTES)));
  }

  /** @param {File} file */
  async #takeFile(file) {
    try {
      this.#mailbox().file(file.name, new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
    } catch {
      this.#mailbox().tip(`${file.name} can't be read.`);
    }
  }
}
