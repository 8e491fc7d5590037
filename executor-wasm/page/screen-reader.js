// Keeps the document's focus and the game's focus ring on the same item, and forwards the mirror's clicks and keys.

import { buttonOf, idOf, mirror, updateMirror } from "#page/mirror";

/** @typedef {Pick<import("#game").Mailbox, "activate" | "focus">} Recipient */

/** The game acts on these itself, so the browser must not click as well. */
const CLICKING_KEYS = ["Enter", " "];

export class ScreenReader {
  #canvas;
  #mailbox;
  /** Whether the game shows its focus ring, or has been asked to. Moving the mouse hides the ring. */
  #hasRing = false;
  /** True while the page moves the focus to match the game, which needn't be told of that. */
  #isFollowing = false;
  /** @type {string[]} Where the player has moved the focus since the game last agreed. */
  #unconfirmed = [];

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => Recipient} mailbox
   */
  constructor(canvas, mailbox) {
    this.#canvas = canvas;
    this.#mailbox = mailbox;
    mirror.addEventListener("focusin", ({ target }) => this.#sendFocus(idOf(target)));
    mirror.addEventListener("focusout", ({ relatedTarget }) => idOf(relatedTarget) ?? this.#sendFocus(undefined));
    mirror.addEventListener("keydown", (event) => this.#forwardKey(event));
    mirror.addEventListener("keyup", (event) => CLICKING_KEYS.includes(event.key) && event.preventDefault());
    mirror.addEventListener("click", ({ target }) => {
      const id = idOf(target);
      if (id === undefined) return;
      // Only a screen reader can have clicked, and its player may want to find things by touch.
      mirror.classList.add("touchable");
      mailbox().activate(id);
    });
    // A screen reader swallows a sliding finger, so any pointer that arrives here is aiming at the canvas.
    mirror.addEventListener("pointermove", () => mirror.classList.remove("touchable"));
    // Only the browser handles Tab, so that it also goes backwards and out of the page.
    addEventListener("keydown", (event) => event.key === "Tab" && event.stopPropagation(), { capture: true });
  }

  /** @param {import("#game").Reading} reading */
  show(reading) {
    const isFirst = !mirror.isConnected;
    if (isFirst) this.#takeOverFromCanvas();
    const wasInMirror = mirror.contains(document.activeElement);
    const wasOnCanvas = document.activeElement === this.#canvas;
    this.#hasRing = reading.focus !== null;
    // Over a slow link, a reading may confirm a place that the player has already left.
    if (reading.focus !== null) {
      const confirmed = this.#unconfirmed.indexOf(reading.focus);
      this.#unconfirmed = confirmed < 0 ? [] : this.#unconfirmed.slice(confirmed + 1);
    }
    const isAhead = this.#unconfirmed.length > 0;
    this.#followGame(() => {
      updateMirror(reading);
      if (reading.focus !== null && !isAhead && (wasInMirror || wasOnCanvas)) {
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
  #followGame(change) {
    this.#isFollowing = true;
    change();
    this.#isFollowing = false;
  }

  /** @param {string | undefined} id */
  #sendFocus(id) {
    if (this.#isFollowing) return;
    this.#hasRing = id !== undefined;
    this.#unconfirmed = id === undefined ? [] : [...this.#unconfirmed, id];
    this.#mailbox().focus(id);
  }

  /**
   * Repeats a key on the canvas, the only place where the game listens for keys.
   * @param {KeyboardEvent} event
   */
  #forwardKey(event) {
    const { key, code, location, repeat, altKey, ctrlKey, metaKey, shiftKey } = event;
    const fields = { key, code, location, repeat, altKey, ctrlKey, metaKey, shiftKey, cancelable: true };
    const id = idOf(event.target);
    if (!this.#hasRing && id !== undefined) this.#sendFocus(id);
    // winit reports modifiers after the key that carries them, and gets no release from here, so a `keyup` goes first.
    this.#canvas.dispatchEvent(new KeyboardEvent("keyup", fields));
    const isLeftToBrowser = this.#canvas.dispatchEvent(new KeyboardEvent("keydown", fields));
    if (!isLeftToBrowser || (id !== undefined && CLICKING_KEYS.includes(key))) event.preventDefault();
  }
}
