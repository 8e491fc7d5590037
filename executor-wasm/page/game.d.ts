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
  /** What is on show has changed. Takes a `Reading` as JSON. */
  showReading(json: string): void;
  /** The browser's, the most wanted first. */
  languages: readonly string[];
  /** The game now speaks this language, in which the page's messages are this JSON. */
  speak(language: string, texts: string): void;
  /** The player is this many screens deep, in the match that the fragment leads back to. */
  showAddress(fragment: string | undefined, depth: number): void;
  /** Whether the game itself made the address that the page has started at. */
  isOwnAddress: boolean;
  /** Milliseconds since 1970. */
  now(): number;
  /** In seconds. */
  utcOffset(): number;
  /** Whether the page is in another site's frame, whose storage is no place for a seat. */
  isFramed: boolean;
  canFillScreen: boolean;
  isFillingScreen(): boolean;
  fillScreen(isWanted: boolean): void;
  /** These three throw a sentence if the storage fails. */
  read(name: string): string | undefined;
  write(name: string, text: string): void;
  remove(name: string): void;
  /** The same for packs. No bytes remove one, and a failure comes later, through the mailbox. */
  readPack(name: string): Uint8Array | undefined;
  writePack(name: string, bytes: Uint8Array | undefined): void;
  /** Whether the last visit stopped while it tried its packs. */
  hasFailedTrial: boolean;
  /** Packs are being loaded and first shown, or no longer. */
  setTrial(isOn: boolean): void;
  /** Calls the mailbox's `storeChanged` in a few seconds. */
  retryLater(): void;
  storedNames(): string[];
  /** The address of the bloom-server that has served the page, if one has. */
  server: string | undefined;
  /** What comes of these three goes to the mailbox, under the socket's number. */
  openSocket(socket: number, url: string): void;
  sendOverSocket(socket: number, text: string): void;
  closeSocket(socket: number): void;
  /** Calls the mailbox's `wake` then, in place of the last such wish. */
  wakeIn(seconds: number): void;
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
  /** These two take the id of an `Item`. */
  focus(id: string | undefined): void;
  activate(id: string): void;
  languages(languages: readonly string[]): void;
  socketOpened(socket: number): void;
  socketText(socket: number, text: string): void;
  socketClosed(socket: number): void;
  networkChanged(): void;
  wake(): void;
}

/** A screen in words. `game/session/src/reading.rs` explains the fields. */
export interface Reading {
  screen: string;
  title: string;
  language: string;
  size: [number, number];
  items: Item[];
  focus: string | null;
}

export interface Item {
  id: string;
  name: string;
  place: [left: number, top: number, width: number, height: number];
  kind: { is: "text" } | { is: "button"; enabled: boolean; chosen: boolean | null } | Board;
}

export interface Board {
  is: "board";
  rows: Item[][];
  entry: string | null;
}

export function start(page: Page, seed: bigint, fragment: string): Mailbox;

export default function load(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
