// Starts the game, and joins it to the page's other parts.

import * as address from "#page/address";
import { announce } from "#page/announcer";
import { build } from "#page/build";
import * as curtain from "#page/curtain";
import { isFramed, offerOwnTab } from "#page/frame";
import { guardInput } from "#page/input";
import { insets, watchInsets } from "#page/insets";
import { keepOffline } from "#page/offline";
import * as packs from "#page/packs";
import { canFillScreen, fillScreen, isFillingScreen, watchScreenFilling } from "#page/screen-filling";
import { ScreenReader } from "#page/screen-reader";
import { Sharing } from "#page/sharing";
import { trustGraphics, withoutShadowMaps } from "#page/shortcuts";
import { ownServer, Sockets } from "#page/sockets";
import * as speaker from "#page/speaker";
import * as storage from "#page/storage";
import * as surface from "#page/surface";
import { Thinker } from "#page/thinker";
import * as trial from "#page/trial";
import { say, speak } from "#page/words";

/** After a failed write, the game tries again in this many milliseconds. */
const RETRY = 2000;

/**
 * An exception that has passed through the wasm leaves the game's loop stuck, whatever threw it.
 * @param {(error: unknown) => void} fail
 */
function watchForFailures(fail) {
  addEventListener("error", ({ error, filename }) => {
    // Another origin's script has no error to show, and an extension's is none of ours.
    if (error && !/^[\w-]*extension:/.test(filename)) fail(error);
  });
  addEventListener("unhandledrejection", ({ reason }) => /wasm/.test(reason?.stack) && fail(reason));
}

/**
 * @param {ReturnType<typeof import("#page/download").download>} downloading
 * @param {(error: unknown) => void} showFailure
 */
export async function play(downloading, showFailure) {
  /** @param {unknown} error */
  const fail = (error) => {
    trial.fail(packs.names().length > 0 && !surface.isLost());
    showFailure(error);
  };
  offerOwnTab();
  speaker.install(surface.canvas);
  guardInput(surface.canvas);

  const packsLoaded = packs.load();
  const [[game, worker], { default: load, start }] = await Promise.all([
    downloading,
    // Imported only now, because it looks up the speaker as it loads.
    import("#game"),
  ]);
  curtain.showStarting();
  await load({ module_or_path: game.wasm });

  const thinker = new Thinker(worker.wasm, build.workerScript, {
    answer: (json) => mailbox.answer(json),
    noAnswer: (cause) => mailbox.noAnswer(cause),
  });
  const sharing = new Sharing(() => mailbox);
  const sockets = new Sockets(() => mailbox);
  const screenReader = new ScreenReader(surface.canvas, () => mailbox);
  /** @type {(() => void) | undefined} */
  let onFirstFrame = () => {
    stopTrusting?.();
    curtain.lift();
    keepOffline([game, worker]).catch((error) => console.info("Bloom won't play offline:", error));
  };
  /** @type {import("#game").Page} */
  const page = {
    canvas: surface.canvas,
    isObserved: "bloomObserver" in window,
    fit: surface.fit,
    insets: () => insets(devicePixelRatio),
    drawing(isLastBeforeRest) {
      speaker.setAwake(!isLastBeforeRest);
      if (onFirstFrame) queueMicrotask(onFirstFrame);
      onFirstFrame = undefined;
    },
    think: (question) => thinker.think(question),
    stopThinking: () => thinker.stop(),
    announce,
    // Moving the focus sends the game events, which must wait until its frame is over.
    showReading: (json) => queueMicrotask(() => screenReader.show(JSON.parse(json))),
    languages: navigator.languages,
    speak: (language, texts) => speak(language, JSON.parse(texts)),
    showAddress: address.show,
    isOwnAddress: address.isOwn(),
    now: Date.now,
    utcOffset: () => -60 * new Date().getTimezoneOffset(),
    canFillScreen: canFillScreen(),
    isFillingScreen,
    fillScreen,
    read: storage.read,
    write: storage.write,
    remove: storage.remove,
    readPack: packs.read,
    writePack: packs.write,
    hasFailedTrial: await trial.takeFailure(),
    setTrial: trial.set,
    isFramed,
    storedNames: () => [...storage.storedNames(), ...packs.names()],
    retryLater: () => setTimeout(() => mailbox.storeChanged(""), RETRY),
    server: ownServer(),
    openSocket: (socket, url) => sockets.open(socket, url),
    sendOverSocket: (socket, text) => sockets.send(socket, text),
    closeSocket: (socket) => sockets.close(socket),
    wakeIn: (seconds) => sockets.wakeIn(seconds),
    copy: (what, text) => sharing.copy(what, text),
    copyLink: (url) => sharing.copy("Link", address.forOthers(url)),
    sendLink: (url, greeting) => sharing.send(address.forOthers(url), greeting),
    shareResult: (text) => sharing.shareResult(text),
    paste: () => sharing.paste(),
    open: () => sharing.open(),
    save: (name, text) => sharing.save(name, text),
    fail,
  };

  await packsLoaded;
  watchForFailures(fail);
  const gl = /** @type {WebGL2RenderingContext} */ (surface.context);
  // A pack may bring shaders, whose maker needs to hear what is wrong with them.
  const stopTrusting = packs.names().length === 0 ? trustGraphics(gl) : undefined;
  const [seed] = crypto.getRandomValues(new BigUint64Array(1));
  /** @type {import("#game").Mailbox} */
  let mailbox;
  try {
    mailbox = withoutShadowMaps(gl, () => start(page, seed, location.hash));
  } catch (error) {
    return fail(error);
  }
  address.watch(mailbox);
  storage.watch((name) => mailbox.storeChanged(name));
  packs.watch(
    () => mailbox.storeChanged("packs/"),
    () => mailbox.problem(say("page-pack-not-kept")),
  );
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  calm.addEventListener("change", () => mailbox.reduceMotion(calm.matches));
  mailbox.reduceMotion(calm.matches);
  addEventListener("languagechange", () => mailbox.languages(navigator.languages));
  addEventListener("online", () => mailbox.networkChanged());
  addEventListener("offline", () => mailbox.networkChanged());
  watchInsets(() => mailbox.wake());
  watchScreenFilling(() => mailbox.wake());
  surface.canvas.focus();
}
