// The game's WebSockets and its alarm. The game decides when to connect and when to give up.

/** @typedef {Pick<import("#game").Mailbox, "socketOpened" | "socketText" | "socketClosed" | "wake">} Recipient */

/** The URL of the bloom-server that served this page, if one did. It fills in the `meta` element. */
export function ownServer() {
  const path = document.querySelector('meta[name="bloom-server"]')?.getAttribute("content");
  return path ? new URL(path, location.href).href : undefined;
}

export class Sockets {
  /** @type {() => Recipient} */
  #mailbox;
  /** @type {Map<number, WebSocket>} */
  #open = new Map();
  #alarm = 0;

  /** @param {() => Recipient} mailbox */
  constructor(mailbox) {
    this.#mailbox = mailbox;
  }

  /**
   * @param {number} id
   * @param {string} url
   */
  open(id, url) {
    try {
      const socket = new WebSocket(url);
      socket.onopen = () => this.#mailbox().socketOpened(id);
      socket.onmessage = ({ data }) => this.#mailbox().socketText(id, String(data));
      socket.onclose = () => this.#mailbox().socketClosed(id);
      this.#open.set(id, socket);
    } catch (error) {
      // A secure page may not call an insecure server.
      console.info(`Bloom can't call ${url}:`, error);
      queueMicrotask(() => this.#mailbox().socketClosed(id));
    }
  }

  /**
   * @param {number} id
   * @param {string} text
   */
  send(id, text) {
    const socket = this.#open.get(id);
    if (socket?.readyState === WebSocket.OPEN) socket.send(text);
  }

  /** @param {number} id */
  close(id) {
    this.#open.get(id)?.close();
    this.#open.delete(id);
  }

  /** @param {number} seconds */
  wakeIn(seconds) {
    clearTimeout(this.#alarm);
    this.#alarm = setTimeout(() => this.#mailbox().wake(), seconds * 1000);
  }
}
