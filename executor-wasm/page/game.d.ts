// The game's wasm module, as the page sees it. Its Rust side is in `../src`.

/** What the game asks of the page. Sizes are in physical pixels. */
export interface Page {
  canvas: HTMLCanvasElement;
  /** Whether a test has defined `bloomObserver`. */
  isObserved: boolean;
  /** Gives the canvas this many pixels. */
  fit(width: number, height: number): void;
  /** How far notches reach in: left, top, right and bottom. */
  insets(): Float32Array;
  /** A frame is being drawn. */
  drawing(isLastBeforeRest: boolean): void;
  /** Answers a question off the frame, through the mailbox. */
  think(question: string): void;
  stopThinking(): void;
  /** Reads this out to a player who can't see the picture. */
  announce(text: string): void;
  /** The player is this many screens deep, in the match that the fragment leads back to. */
  showAddress(fragment: string | undefined, depth: number): void;
  /** Whether the game itself made the address that the page has started at. */
  isOwnAddress: boolean;
  /** Milliseconds since 1970. */
  now(): number;
  /** In seconds. */
  utcOffset(): number;
  canFillScreen: boolean;
  /** These three throw a sentence if the storage fails. */
  read(name: string): string | undefined;
  write(name: string, text: string): void;
  remove(name: string): void;
  /** The same for packs. No bytes remove one, and a failure comes later, through the mailbox. */
  readPack(name: string): Uint8Array | undefined;
  writePack(name: string, bytes: Uint8Array | undefined): void;
  /** Calls the mailbox's `storeChanged` in a few seconds. */
  retryLater(): void;
  storedNames(): string[];
  /** Puts a text on the clipboard, and says that `what` has been copied. */
  copy(what: string, text: string): void;
  /** These two take a whole URL, or only its fragment where the data gives no site. */
  copyLink(url: string): void;
  sendLink(url: string, greeting: string): void;
  shareResult(text: string): void;
  /** These two answer through the mailbox's `pasted` and `file`. */
  paste(): void;
  open(): void;
  /** Offers a text as a download. */
  save(name: string, text: string): void;
  /** The game can't go on. */
  fail(reason: string): void;
}

/** The page's way to reach the running game. */
export interface Mailbox {
  answer(json: string): void;
  noAnswer(cause: string): void;
  followLink(fragment: string): void;
  followAddress(fragment: string): void;
  back(screens: number): void;
  storeChanged(name: string): void;
  pasted(text: string): void;
  file(name: string, bytes: Uint8Array): void;
  tip(text: string): void;
  problem(text: string): void;
  reduceMotion(reduce: boolean): void;
  wake(): void;
}

export function start(page: Page, seed: bigint, fragment: string): Mailbox;

export default function load(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
