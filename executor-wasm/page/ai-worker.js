// Runs the AI in a Web Worker, so that frames never wait for a search.

import { say } from "#page/words";

/** @typedef {Pick<import("#game").Mailbox, "answer" | "answerFailed">} Listener */

export class AiWorker {
  /** @type {ArrayBuffer | undefined} The worker's module, which arrives before the first question. */
  wasm;
  #scriptUrl;
  #listener;
  /** @type {Worker | undefined} */
  #worker;
  #isBusy = false;

  /**
   * @param {string} script
   * @param {Listener} listener
   */
  constructor(script, listener) {
    // A page that is opened from a disk can start a worker from a Blob, and from nothing else.
    this.#scriptUrl = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#listener = listener;
  }

  /** @param {string} question */
  think(question) {
    this.stop();
    this.#isBusy = true;
    try {
      this.#worker ??= this.#startWorker();
      this.#worker.postMessage(question);
    } catch {
      queueMicrotask(() => this.#fail(say("page-worker-refused")));
    }
  }

  /** Stops the search. A busy worker reads no messages, so it is terminated, and the next question starts another. */
  stop() {
    if (this.#isBusy && this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.onerror = null;
      this.#worker.terminate();
      this.#worker = undefined;
    }
    this.#isBusy = false;
  }

  #startWorker() {
    const worker = new Worker(this.#scriptUrl, { name: "ai" });
    worker.onmessage = ({ data }) => {
      this.#isBusy = false;
      this.#listener.answer(data);
    };
    worker.onerror = () => this.#fail(say("page-worker-broken"));
    worker.postMessage(this.wasm);
    return worker;
  }

  /** @param {string} cause */
  #fail(cause) {
    this.stop();
    this.#listener.answerFailed(cause);
  }
}
