// Carries the game's texts to and from servers. When to connect, and when to give up, is the game's affair.

/** @typedef {Pick<import("#game").Mailbox, "socketOpened" | "socketText" | "socketClosed" | "wake">} Recipient */

/** bloom-server fills this element in as it serves the page. */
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
   * @param {number} number
   * @param {string} url
   */
  open(number, url) {
    try {
      const socket = new WebSocket(url);
      socket.onopen = () => this.#mailbox().socketOpened(number);
      socket.onmessage = ({ data }) => this.#mailbox().socketText(number, String(data));
      socket.onclose = () => this.#mailbox().socketClosed(number);
      this.#open.set(number, socket);
    } catch (error) {
      // A secure page may not call an insecure server.
      console.info(`Bloom can't call ${url}:`, error);
      queueMicrotask(() => this.#mailbox().socketClosed(number));
    }
  }

  /**
   * @param {number} number
   * @param {string} text
   */
  send(number, text) {
    const socket = this.#open.get(number);
    if (socket?.readyState === WebSocket.OPEN) socket.send(text);
  }

  /** @param {number} number */
  close(number) {
    this.#open.get(number)?.close();
    this.#open.delete(number);
  }

  /** @param {number} seconds */
  wakeIn(seconds) {
    clearTimeout(this.#alarm);
    this.#alarm = setTimeout(() => this.#mailbox().wake(), seconds * 1000);
  }
}
