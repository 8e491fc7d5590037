// The game's wasm module, as the page sees it. Its Rust side is in `../src`.

/** What the game calls in the page. Sizes are in physical pixels. */
export interface Page {
  canvas: HTMLCanvasElement;
  /** Whether a test has defined `bloomObserver`. */
  isObserved: boolean;
  resizeCanvas(width: number, height: number): void;
  /** How far notches reach in: left, top, right and bottom. */
  insets(): Float32Array;
  /** Called for each frame that the game draws. */
  beginFrame(isLastBeforeRest: boolean): void;
  /** Sends a `Question` as JSON to the worker. The mailbox's `answer` or `answerFailed` follows. */
  think(question: string): void;
  stopThinking(): void;
  /** Announces a text to screen readers. */
  announce(text: string): void;
  /** Updates the elements for screen readers, from a `Reading` as JSON. */
  showReading(json: string): void;
  /** The browser's preferred languages, in order. */
  languages: readonly string[];
  /** Sets the page's language, and its messages by id as JSON. */
  setLanguage(language: string, texts: string): void;
  /** Puts a fragment in the address, and gives the history an entry for each of `depth` screens. */
  showAddress(fragment: string | undefined, depth: number): void;
  /** Whether the game itself made the address that the page has started at. */
  isOwnAddress: boolean;
  /** Milliseconds since 1970. */
  now(): number;
  /** How far local time is ahead of UTC, in seconds. */
  utcOffset(): number;
  /** Whether the page is in another site's frame, whose storage is unsafe for an online seat's token. */
  isFramed: boolean;
  canFillScreen: boolean;
  isFullScreen(): boolean;
  setFullScreen(isWanted: boolean): void;
  /** Reads a file from localStorage. Throws a string if the storage fails. */
  read(name: string): string | undefined;
  /** Writes a file to localStorage. Throws a string if the storage fails. */
  write(name: string, text: string): void;
  /** Removes a file from localStorage. Throws a string if the storage fails. */
  remove(name: string): void;
  readPack(name: string): Uint8Array | undefined;
  packSize(name: string): number | undefined;
  /** Fills a buffer from a place in a pack, and returns how many bytes there were. */
  readPackInto(name: string, start: number, buffer: Uint8Array): number;
  /** Writes a pack to IndexedDB, or removes it if there are no bytes. A failure goes to the mailbox's `problem`. */
  writePack(name: string, bytes: Uint8Array | undefined): void;
  /** The names of all files in localStorage and IndexedDB. */
  storedNames(): string[];
  /** Calls the mailbox's `storeChanged` in a few seconds. */
  retryLater(): void;
  /** Whether the last visit crashed in a way that its packs may have caused. */
  hasCrashed: boolean;
  /** The marker is on while packs are loaded and first shown. */
  setCrashMarker(isOn: boolean): void;
  /** The address of the bloom-server that has served the page, if one has. */
  server: string | undefined;
  /** Opens a WebSocket, whose events go to the mailbox under this number. */
  openSocket(socket: number, url: string): void;
  sendOverSocket(socket: number, text: string): void;
  closeSocket(socket: number): void;
  /** Calls the mailbox's `wake` after this delay. It replaces any earlier alarm. */
  wakeIn(seconds: number): void;
  /** Shows a `NameQuestion`, given as JSON. The mailbox's `name` follows, unless the player cancels. */
  askForName(question: string): void;
  /** Asks the player to allow notifications. The mailbox's `pushPermission` follows. */
  askToNotify(): void;
  /** Subscribes to Web Push with a server's key, and calls the mailbox's `subscription`. With none, unsubscribes. */
  subscribe(serverKey: string | undefined): void;
  /** Shows how many matches wait for the player, and closes the notification of the match with this id. */
  showAttention(waiting: number, onView: string | undefined): void;
  /** Has the server keep a key in its cookie, and calls the mailbox's `cookieKey` if the cookie then holds one. */
  renewCookie(key: string | undefined): void;
  /** Passes a text on by the clipboard or the share sheet. A link is only a fragment if the data gives no site. */
  share(kind: ShareKind, text: string, greeting: string | undefined): void;
  /** Offers a text as a file, by a download or the share sheet. */
  saveFile(name: string, text: string): void;
  /** Reads the clipboard, and calls the mailbox's `pasted`. */
  paste(): void;
  /** Opens the file picker, and calls the mailbox's `file`. */
  openFile(): void;
  /** Shows why the game can't go on. */
  fail(reason: string): void;
}

/** What a shared text is. Only "LinkForFriend" has a greeting, and "Result" is a daily puzzle's. */
export type ShareKind = "Link" | "LinkForFriend" | "Record" | "Result";

export interface NameQuestion {
  title: string;
  /** Who will see the name. */
  line: string;
  name: string;
  /** The most characters in a name. */
  limit: number;
}

/** "uninstalled" means that only the game on the home screen may notify. */
export type PushPermission = NotificationPermission | "unsupported" | "uninstalled";

/** The page's handle to the running game. `../src/mailbox.rs` documents each method. */
export interface Mailbox {
  answer(json: string): void;
  answerFailed(cause: string): void;
  followLink(fragment: string): void;
  followAddress(fragment: string): void;
  back(screens: number): void;
  storeChanged(name: string): void;
  pasted(text: string): void;
  file(name: string, bytes: Uint8Array): void;
  tip(text: string): void;
  problem(text: string): void;
  reduceMotion(reduce: boolean): void;
  focus(id: string | undefined): void;
  activate(id: string): void;
  languages(languages: readonly string[]): void;
  socketOpened(socket: number): void;
  socketText(socket: number, text: string): void;
  socketClosed(socket: number): void;
  networkChanged(): void;
  name(text: string): void;
  pushPermission(permission: PushPermission): void;
  subscription(json: string | undefined): void;
  cookieKey(key: string): void;
  deliver(bundle: Uint8Array): void;
  wake(): void;
}

/** A screen in words. `game/session/src/accessibility.rs` explains the fields. */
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

export function start(page: Page, seed: bigint, fragment: string, data: Uint8Array, isWhole: boolean): Mailbox;

/** Whether a stored file belongs to a pack or is a single design. */
export function isAddon(name: string): boolean;

export default function load(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
