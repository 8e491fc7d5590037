// Keeps the document's focus and the game's ring on the same thing, and passes on what is done to the mirror.

import { buttonOf, idOf, mirror, reflect } from "#page/mirror";

/** @typedef {Pick<import("#game").Mailbox, "activate" | "focus">} Recipient */

/** The game acts on these itself, so the browser must not click as well. */
const CLICKING_KEYS = ["Enter", " "];

export class ScreenReader {
  #canvas;
  #mailbox;
  /** Whether the game shows its ring, or has been asked to. A mouse that moves puts it away. */
  #hasRing = false;
  /** Whether the focus is following the game, which needn't be told of that. */
  #isFollowing = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => Recipient} mailbox
   */
  constructor(canvas, mailbox) {
    this.#canvas = canvas;
    this.#mailbox = mailbox;
    mirror.addEventListener("focusin", ({ target }) => this.#tellFocus(idOf(target)));
    mirror.addEventListener("focusout", ({ relatedTarget }) => idOf(relatedTarget) ?? this.#tellFocus(undefined));
    mirror.addEventListener("keydown", (event) => this.#passKey(event));
    mirror.addEventListener("keyup", (event) => CLICKING_KEYS.includes(event.key) && event.preventDefault());
    mirror.addEventListener("click", ({ target }) => {
      const id = idOf(target);
      if (id === undefined) return;
      // Only a screen reader can have clicked, and its player may want to find things by touch.
      mirror.classList.add("touchable");
      mailbox().activate(id);
    });
    // A reader keeps a sliding finger to itself, so this one is aiming at the picture.
    mirror.addEventListener("pointermove", () => mirror.classList.remove("touchable"));
    // Tab is the browser's alone, so that it goes backwards too, and out of the page.
    addEventListener("keydown", (event) => event.key === "Tab" && event.stopPropagation(), { capture: true });
  }

  /** @param {import("#game").Reading} reading */
  show(reading) {
    const isFirst = !mirror.isConnected;
    if (isFirst) this.#takeOverFromCanvas();
    const wasInMirror = mirror.contains(document.activeElement);
    const wasOnCanvas = document.activeElement === this.#canvas;
    this.#hasRing = reading.focus !== null;
    this.#follow(() => {
      reflect(reading);
      if (reading.focus !== null && (wasInMirror || wasOnCanvas)) {
        buttonOf(reading.focus)?.focus({ preventScroll: true });
      } else if (isFirst || (wasInMirror && !mirror.contains(document.activeElement))) {
        mirror.querySelector("h1")?.focus({ preventScroll: true });
      }
    });
  }

  /** The canvas still takes the focus from a pointer, but is no longer a stop for Tab. */
  #takeOverFromCanvas() {
    // The engine has moved the canvas to the end of the body.
    document.querySelector("main")?.append(this.#canvas, mirror);
    this.#canvas.tabIndex = -1;
  }

  /** @param {() => void} change */
  #follow(change) {
    this.#isFollowing = true;
    change();
    this.#isFollowing = false;
  }

  /** @param {string | undefined} id */
  #tellFocus(id) {
    if (this.#isFollowing) return;
    this.#hasRing = id !== undefined;
    this.#mailbox().focus(id);
  }

  /**
   * The game hears keys only on its canvas.
   * @param {KeyboardEvent} event
   */
  #passKey(event) {
    const { key, code, location, repeat, altKey, ctrlKey, metaKey, shiftKey } = event;
    const fields = { key, code, location, repeat, altKey, ctrlKey, metaKey, shiftKey, cancelable: true };
    const id = idOf(event.target);
    if (!this.#hasRing && id !== undefined) this.#tellFocus(id);
    // The game learns of a modifier only after the key that came with it, and hears no release from here.
    this.#canvas.dispatchEvent(new KeyboardEvent("keyup", fields));
    const isLeftToBrowser = this.#canvas.dispatchEvent(new KeyboardEvent("keydown", fields));
    if (!isLeftToBrowser || (id !== undefined && CLICKING_KEYS.includes(key))) event.preventDefault();
  }
}
