// A player with a phone. It finds things through the game's observer, and plays by real input.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { atEnd } from "./ending.js";
import { DIST, Host } from "./host.js";
import { installSpy } from "./spy.js";

export const UPRIGHT = { width: 390, height: 844 };
export const SIDEWAYS = { width: 844, height: 390 };
export const TWO_PLAYERS = "amber=human&azure=human";
/** An expression to evaluate in the page. */
export const LOADING_SCREEN = `document.getElementById("loading-screen")`;

/** Software graphics on a busy machine may take this long over anything. */
const TIMEOUT_MS = 120_000;
const DOUBLE_TAP_MS = 550;
const ANSWERS = ["Accept", "Decline", "Dismiss"];
const SCREENSHOTS = new URL("screenshots/", DIST);
/** Mesa's software OpenGL takes about half the processor time of Chromium's own, and keeps its compiled shaders. */
const GRAPHICS =
  process.platform === "linux"
    ? ["--use-angle=gl-egl", "--enable-gpu", "--ignore-gpu-blocklist"]
    : ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
const MESA = { EGL_PLATFORM: "surfaceless", LIBGL_ALWAYS_SOFTWARE: "1" };
const FLAGS = [
  ...GRAPHICS,
  // A test's page lives too briefly to repay optimising any but the hottest wasm.
  "--js-flags=--wasm-tiering-budget=1000000000",
  "--autoplay-policy=document-user-activation-required",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
];

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const found = process.env.BLOOM_CHROMIUM ?? onPath.find(existsSync);
  assert.ok(found, "there is no chromium on PATH: install it, or name one in BLOOM_CHROMIUM");
  return found;
}

export function launchOptions(flags = []) {
  const env = { ...process.env, ...MESA };
  return { executablePath: findChromium(), args: [...FLAGS, ...flags], env, timeout: TIMEOUT_MS };
}

let sharedBrowser;
after(() => sharedBrowser?.close());

/** Waits until `look` gives something truthy, and returns that. */
export async function until(look, describe = () => String(look)) {
  for (const deadline = Date.now() + TIMEOUT_MS; Date.now() < deadline; await sleep(40)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`timed out waiting for: ${describe()}`);
}

export function movesOf({ link }) {
  return new URLSearchParams(link ?? "").get("moves")?.split(",").filter(Boolean) ?? [];
}

/** Drops a file on the game. Takes its text or its bytes. */
export function drop(player, name, contents) {
  return player.evaluate(`{
    const bytes = Uint8Array.from(atob("${Buffer.from(contents).toString("base64")}"), (it) => it.charCodeAt(0));
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([bytes], "${name}"));
    game.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }`);
}

export class Player {
  /** The console's errors and warnings, and requests to other hosts. A test ends with none. */
  errors = [];
  #lastButton = {};
  #seenAtLastTap;

  /** Makes a player with a fresh profile and host, without opening the page. `launch` starts a separate browser. */
  static async create(test, { viewport = UPRIGHT, scale = 1, locale = "en", launch, context, host } = {}) {
    const player = Object.assign(new this(), { host: host ?? (await Host.start(test)), scale });
    const phone = { viewport, deviceScaleFactor: scale, hasTouch: true, isMobile: true, locale };
    const ownBrowser = launch && (await chromium.launch(launch));
    const browser = async () => ownBrowser ?? (sharedBrowser ??= await chromium.launch(launchOptions()));
    player.context = context ?? (await (await browser()).newContext(phone));
    player.context.setDefaultTimeout(TIMEOUT_MS);
    await player.context.addInitScript(installSpy);
    player.page = await player.context.newPage();
    player.devtools = await player.context.newCDPSession(player.page);
    player.#listen();
    atEnd(test, async () => {
      await (ownBrowser ?? player.context).close();
      assert.deepEqual(player.errors, []);
    });
    return player;
  }

  /** Makes a player, opens the page at a fragment, and waits for the game. */
  static async start(test, fragment = "", options = {}) {
    const player = await this.create(test, options);
    await player.open(`${player.host.url}#${fragment}`);
    return player;
  }

  #listen() {
    this.page.on("pageerror", (error) => this.errors.push(error.stack));
    this.page.on("console", (message) => {
      // The engine logs everything at one level, and the software driver remarks on screenshots.
      const isBad = ["error", "warning"].includes(message.type()) || /^\[(ERROR|WARNING)\]/.test(message.text());
      if (isBad && !message.text().includes("GPU stall due to ReadPixels")) this.errors.push(message.text());
    });
    this.context.on("request", (request) => {
      const url = request.url();
      if (!/^(data|blob|file):/.test(url) && !url.startsWith(this.host.url)) this.errors.push(`asked for ${url}`);
    });
  }

  /** Drops the errors that a test has caused on purpose. */
  ignoreErrors(pattern) {
    this.errors = this.errors.filter((error) => !pattern.test(error));
  }

  async open(url = this.host.url) {
    await this.page.goto(url);
    return this.untilEntered();
  }

  async reload() {
    await this.page.reload();
    return this.untilEntered();
  }

  /** Evaluates an expression in the page. Playwright's own `evaluate` counts as a gesture, and would unlock sound. */
  async evaluate(expression) {
    const request = { expression, returnByValue: true, awaitPromise: true };
    const { result, exceptionDetails } = await this.devtools.send("Runtime.evaluate", request);
    assert.equal(exceptionDetails?.exception.description, undefined);
    return result.value;
  }

  /** What the last frame showed, with the spy's counts. */
  look() {
    return this.evaluate("window.spy");
  }

  /** Waits until what the player sees passes a check, and returns it. */
  until(check) {
    let seen;
    const look = async () => {
      // There is nothing to see while the page reloads.
      seen = await this.look().catch(() => undefined);
      return seen?.screen && check(seen) && seen;
    };
    return until(look, () => `${check}\n${JSON.stringify({ ...seen, cells: undefined })}\n${this.errors}`);
  }

  untilEntered(screen) {
    return this.until((seen) => seen.hasEntered && seen.screen === (screen ?? seen.screen));
  }

  untilMoves(count) {
    return this.until((seen) => movesOf(seen).length >= count);
  }

  /** Waits for the loading screen to show a failure, and returns its text. */
  untilFailed() {
    return until(() => this.evaluate("failure.checkVisibility() && failure.textContent"));
  }

  /** The middle of a cell or a button, in CSS pixels. */
  async find(name) {
    const { cells, buttons } = await this.until((seen) => seen.hasEntered && (seen.cells[name] ?? seen.buttons[name]));
    const [x, y, width = 0, height = 0] = cells[name] ?? buttons[name];
    return { x: (x + width / 2) / this.scale, y: (y + height / 2) / this.scale };
  }

  /** Sends a touch event: "touchStart", "touchMove", "touchEnd" or "touchCancel", and the fingers that are down. */
  async touch(type, ...fingers) {
    const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Taps a cell or a button, and returns once a frame has shown the outcome. */
  async tap(name) {
    const at = await this.find(name);
    const { at: last, time } = this.#lastButton;
    // Any sooner, the game would take it for the second half of a double tap.
    if (last && Math.hypot(at.x - last.x, at.y - last.y) < 40) await sleep(time + DOUBLE_TAP_MS - Date.now());
    // A button that has come by itself, such as an offer's, ignores a tap for as long.
    const [before, { screen, buttons = {} }] = [this.#seenAtLastTap, await this.look()];
    const mayBeNew = ANSWERS.includes(name) || (before?.screen === screen && !before?.buttons?.[name]);
    if (buttons[name] && mayBeNew) await sleep(DOUBLE_TAP_MS);
    await this.touch("touchStart", at);
    const seen = await this.lift();
    this.#seenAtLastTap = seen;
    if (!seen?.cells?.[name]) this.#lastButton = { at, time: Date.now() };
    return seen;
  }

  async taps(names) {
    for (const name of names.split(" ")) await this.tap(name);
    return this.untilEntered();
  }

  /** Plays a cell. A tap during the other side's animation only ends the animation, so it may take two. */
  async play(cell) {
    const seen = await this.tap(cell);
    return movesOf(seen).includes(cell) ? seen : this.tap(cell);
  }

  /** Steps to a board on the screen for a new match. */
  async chooseBoard(name) {
    for (let tries = 0; tries < 20 && (await this.look()).labels.BoardName !== name; tries++) {
      await this.tap("PreviousBoard");
    }
  }

  /** Taps a button, and returns the URL that it puts on a phone's share sheet. */
  async share(button) {
    await this.evaluate(`{
      delete spy.shared;
      Object.assign(navigator, { canShare: () => true, share: async (message) => (spy.shared = message) });
    }`);
    await this.tap(button);
    return (await until(async () => (await this.look()).shared)).url;
  }

  /** Opens a URL in another tab of the same profile. */
  async newTab(url) {
    const tab = Object.assign(new Player(), this, { page: await this.context.newPage() });
    tab.devtools = await this.context.newCDPSession(tab.page);
    tab.#listen();
    await tab.open(url);
    return tab;
  }

  /** The text of each stored match. */
  storedMatches() {
    return this.evaluate(
      `Object.keys(localStorage).filter((key) => key.endsWith(".match")).map((key) => localStorage[key])`,
    );
  }

  async lift(type = "touchEnd") {
    await this.touch(type);
    return this.nextFrame();
  }

  async nextFrame() {
    await this.evaluate("new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))");
    return this.look();
  }

  async resize(viewport) {
    await this.page.setViewportSize(viewport);
    const width = Math.round(viewport.width * this.scale);
    return this.until((seen) => seen.size[0] === width);
  }

  /** Takes a screenshot once the game rests, which may take ten seconds. Use it only where the test needs that. */
  async screenshotAtRest(name) {
    await this.until((seen) => seen.isResting);
    await until(() => this.evaluate(`getComputedStyle(${LOADING_SCREEN}).visibility === "hidden"`));
    return this.screenshot(name);
  }

  /** Takes a screenshot now, and saves it in `dist/screenshots` for a person to look at. */
  async screenshot(name) {
    const bytes = await this.page.screenshot();
    mkdirSync(SCREENSHOTS, { recursive: true });
    writeFileSync(new URL(`${name}.png`, SCREENSHOTS), bytes);
    return PNG.sync.read(bytes);
  }
}

/** Whose colour a screenshot has at a cell's centre. The rest of a cell is tinted by the light around it. */
export function colourOf(picture, { cells }, cell) {
  const [x, y] = cells[cell].map(Math.round);
  const [red, , blue] = picture.data.subarray(4 * (y * picture.width + x));
  return Math.max(red, blue) < 200 ? "empty" : red > blue ? "amber" : "azure";
}
