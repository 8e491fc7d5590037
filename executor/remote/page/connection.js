// The socket to the game. It reconnects by itself, unless another page has taken over.

import { element } from "#page/elements";
import { mirror } from "#page/mirror";
import { say } from "#page/words";

/** Milliseconds before each attempt to reconnect. The last is repeated. */
const WAITS = [200, 500, 1000, 2000, 4000];

/**
 * @typedef {object} Listener
 * @property {() => void} open
 * @property {() => void} close
 * @property {(message: import("#protocol").ToPage) => void} message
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
      showStatus(say("page-connecting"));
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
    socket.onmessage = ({ data }) => this.#receive(socket, data);
    socket.onclose = ({ code }) => this.#disconnect(code === this.#limits.replaced);
    this.#restartTimeout();
  }

  /** Restarts the timer for silence, since a dead network closes no socket. */
  #restartTimeout() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#disconnect(false), this.#limits.silence);
  }

  /**
   * @param {WebSocket} socket
   * @param {string | ArrayBuffer} data
   */
  #receive(socket, data) {
    this.#restartTimeout();
    if (typeof data === "string") {
      const message = JSON.parse(data);
      return message.type === "beat" ? this.send(message) : this.#listener.message(message);
    }
    const draw = async () => {
      await this.#listener.frame(data);
      if (socket !== this.#socket) return;
      this.send({ type: "shown" });
      this.#failures = 0;
      hideStatus();
    };
    this.#drawn = this.#drawn.then(draw).catch(() => socket.close());
  }

  /** @param {boolean} isReplaced */
  #disconnect(isReplaced) {
    this.#listener.close();
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
    clearTimeout(this.#timer);
    if (isReplaced) return showStatus(say("page-replaced"), true);
    const wait = WAITS[Math.min(this.#failures, WAITS.length - 1)];
    this.#failures += 1;
    showStatus(say(this.#failures < WAITS.length ? "page-connection-lost" : "page-connection-still-lost"));
    this.#timer = setTimeout(() => this.#connect(), wait);
  }
}

/** @param {string} status */
function showStatus(status, canTakeOver = false) {
  element("status").textContent = status;
  element("loading-screen").hidden = false;
  element("retry").hidden = !canTakeOver;
  if (canTakeOver) element("retry").focus();
}

function hideStatus() {
  if (element("loading-screen").hidden) return;
  element("loading-screen").hidden = true;
  if (!mirror.contains(document.activeElement)) element("game").focus();
}
