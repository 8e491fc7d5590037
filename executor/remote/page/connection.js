// The socket: it connects again by itself, unless another page has taken over.

import { element } from "#page/elements";
import { mirror } from "#page/mirror";
import { say } from "#page/words";

/** Milliseconds before each further try. The last is repeated. */
const WAITS = [200, 500, 1000, 2000, 4000];

/**
 * @typedef {object} Listener
 * @property {() => void} open
 * @property {() => void} close
 * @property {(words: import("#protocol").ToPage) => void} words
 * @property {(packet: ArrayBuffer) => Promise<void>} frame Settles once the frame is on view.
 */

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** Frames are drawn in order, since each builds on the last. */
  #drawn = Promise.resolve();
  #failures = 0;
  #timer = 0;
  #limits;
  #listener;

  /**
   * @param {import("#protocol").Limits} limits
   * @param {Listener} listener
   */
  constructor(limits, listener) {
    this.#limits = limits;
    this.#listener = listener;
    element("retry").onclick = () => {
      show(say("page-connecting"));
      this.#connect();
    };
    this.#connect();
  }

  /** @type {import("#protocol").Send} */
  send = (message) => {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    const text = JSON.stringify(message);
    if (new Blob([text]).size <= this.#limits.messageBytes) return this.#socket.send(text);
    this.send({ type: "tip", text: say("page-too-large", { kilobytes: this.#limits.messageBytes / 1024 }) });
  };

  #connect() {
    const socket = new WebSocket(new URL(`socket${location.search}`, location.href.replace("http", "ws")));
    this.#socket = Object.assign(socket, { binaryType: "arraybuffer" });
    socket.onopen = () => this.#listener.open();
    socket.onmessage = ({ data }) => this.#hear(socket, data);
    socket.onclose = ({ code }) => this.#lose(code === this.#limits.replaced);
    this.#expectWord();
  }

  /** A dead network closes nothing, so silence counts as a loss. */
  #expectWord() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(false), this.#limits.silence);
  }

  /**
   * @param {WebSocket} socket
   * @param {string | ArrayBuffer} data
   */
  #hear(socket, data) {
    this.#expectWord();
    if (typeof data === "string") {
      const words = JSON.parse(data);
      return words.type === "beat" ? this.send(words) : this.#listener.words(words);
    }
    const draw = async () => {
      await this.#listener.frame(data);
      if (socket !== this.#socket) return;
      this.send({ type: "shown" });
      this.#failures = 0;
      lift();
    };
    this.#drawn = this.#drawn.then(draw).catch(() => socket.close());
  }

  /** @param {boolean} isReplaced */
  #lose(isReplaced) {
    this.#listener.close();
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
    clearTimeout(this.#timer);
    if (isReplaced) return show(say("page-replaced"), true);
    const wait = WAITS[Math.min(this.#failures, WAITS.length - 1)];
    this.#failures += 1;
    show(say(this.#failures < WAITS.length ? "page-connection-lost" : "page-connection-still-lost"));
    this.#timer = setTimeout(() => this.#connect(), wait);
  }
}

/** @param {string} status */
function show(status, canTakeOver = false) {
  element("status").textContent = status;
  element("curtain").hidden = false;
  element("retry").hidden = !canTakeOver;
  if (canTakeOver) element("retry").focus();
}

function lift() {
  if (element("curtain").hidden) return;
  element("curtain").hidden = true;
  if (!mirror.contains(document.activeElement)) element("game").focus();
}
