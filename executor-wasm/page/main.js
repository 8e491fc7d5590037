// Starts the game, and joins it to the page's other parts.

import * as address from "#page/address";
import { AiWorker } from "#page/ai-worker";
import { announce } from "#page/announcer";
import { build } from "#page/build";
import { renewCookie } from "#page/cookie";
import * as crashMarker from "#page/crash-marker";
import { download } from "#page/download";
import { isFramed, offerOwnTab } from "#page/frame";
import { canFillScreen, fillScreen, isFillingScreen, watchScreenFilling } from "#page/full-screen";
import { guardInput } from "#page/input";
import { insets, watchInsets } from "#page/insets";
import * as loadingScreen from "#page/loading-screen";
import { askForName } from "#page/naming";
import { Notifications } from "#page/notifications";
import { cacheSite, isCached, linkManifest } from "#page/offline";
import * as packs from "#page/packs";
import * as parts from "#page/parts";
import { ScreenReader } from "#page/screen-reader";
import { Sharing } from "#page/sharing";
import { ownServer, Sockets } from "#page/sockets";
import * as storage from "#page/storage";
import * as surface from "#page/surface";
import { say, setLanguage } from "#page/words";
import * as audioContext from "#page/workarounds/audio-context";
import { skipShaderChecks } from "#page/workarounds/shader-checks";
import { withoutShadowMaps } from "#page/workarounds/shadow-maps";

/** After a failed write, the game tries again after this long. */
const RETRY_MS = 2000;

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

/** @param {Blob} blob */
async function bytesOf(blob) {
  return new Uint8Array(await blob.arrayBuffer());
}

/**
 * @param {ReturnType<typeof download<WebAssembly.Module>>} downloading What the first frame needs.
 * @param {(error: unknown) => void} showFailure
 */
export async function play(downloading, showFailure) {
  /** @param {unknown} error */
  const fail = (error) => {
    crashMarker.recordCrash(packs.names().length > 0 && !surface.isContextLost());
    showFailure(error);
  };
  offerOwnTab();
  audioContext.install(surface.canvas);
  guardInput(surface.canvas);

  const packsLoaded = packs.load();
  const downloadRest = () =>
    download(build.worker, (wasm) => wasm.arrayBuffer(), parts.later, loadingScreen.showProgress);
  const [first, { default: load, start, isAddon }] = await Promise.all([
    downloading,
    // Imported only now, because it looks up `AudioContext` as it loads.
    import("#game"),
  ]);
  await packsLoaded;
  await load({ module_or_path: first.wasm });
  const storedNames = () => [...storage.storedNames(), ...packs.names()];
  // A player's own designs may use any of the data.
  const waitsForAll = storedNames().some(isAddon) || (await isCached(build.data.rest));
  const rest = waitsForAll ? await downloadRest() : undefined;
  loadingScreen.showStatus("page-starting");
  const data = await bytesOf(new Blob([first.data, rest?.data ?? ""]));

  const ai = new AiWorker(build.workerScript, {
    answer: (json) => mailbox.answer(json),
    answerFailed: (cause) => mailbox.answerFailed(cause),
  });
  const sharing = new Sharing(() => mailbox);
  const sockets = new Sockets(() => mailbox);
  const notifications = new Notifications(() => mailbox);
  const screenReader = new ScreenReader(surface.canvas, () => mailbox);
  const finishLoading = async () => {
    const stopWaiting = rest ? undefined : loadingScreen.showAtFirstPress();
    const { wasm, data, downloads } = rest ?? (await downloadRest());
    ai.wasm = wasm;
    if (!rest) mailbox.deliver(await bytesOf(data));
    stopWaiting?.();
    cacheSite([...first.downloads, ...downloads]).catch((error) => console.info("Bloom won't play offline:", error));
  };
  if (rest) ai.wasm = rest.wasm;
  /** @type {(() => void) | undefined} */
  let onFirstFrame = () => {
    restoreShaderChecks?.();
    loadingScreen.hide();
    linkManifest();
    finishLoading().catch(showFailure);
  };
  /** @type {import("#game").Page} */
  const page = {
    canvas: surface.canvas,
    isObserved: "bloomObserver" in window,
    resizeCanvas: surface.resize,
    insets: () => insets(devicePixelRatio),
    beginFrame(isLastBeforeRest) {
      audioContext.setAwake(!isLastBeforeRest);
      if (onFirstFrame) queueMicrotask(onFirstFrame);
      onFirstFrame = undefined;
    },
    think: (question) => ai.think(question),
    stopThinking: () => ai.stop(),
    announce,
    // Moving the focus sends the game events, which must wait until its frame is over.
    showReading: (json) => queueMicrotask(() => screenReader.show(JSON.parse(json))),
    languages: navigator.languages,
    setLanguage: (language, texts) => setLanguage(language, JSON.parse(texts)),
    showAddress: address.show,
    isOwnAddress: address.isOwn(),
    now: Date.now,
    utcOffset: () => -60 * new Date().getTimezoneOffset(),
    canFillScreen: canFillScreen(),
    isFullScreen: isFillingScreen,
    setFullScreen: fillScreen,
    read: storage.read,
    write: storage.write,
    remove: storage.remove,
    readPack: packs.read,
    packSize: (name) => packs.read(name)?.length,
    readPackInto: packs.readInto,
    writePack: packs.write,
    hasCrashed: await crashMarker.takeCrash(),
    setCrashMarker: crashMarker.set,
    isFramed,
    storedNames,
    retryLater: () => setTimeout(() => mailbox.storeChanged(""), RETRY_MS),
    server: ownServer(),
    openSocket: (socket, url) => sockets.open(socket, url),
    sendOverSocket: (socket, text) => sockets.send(socket, text),
    closeSocket: (socket) => sockets.close(socket),
    wakeIn: (seconds) => sockets.wakeIn(seconds),
    askForName: (question) => askForName(JSON.parse(question), (text) => mailbox.name(text)),
    askToNotify: () => notifications.ask(),
    subscribe: (serverKey) => notifications.subscribe(serverKey),
    showAttention: (waiting, onView) => notifications.showAttention(waiting, onView),
    renewCookie: (key) => renewCookie(page.server ?? "", key, (held) => mailbox.cookieKey(held)),
    share(kind, text, greeting) {
      const isLink = kind === "Link" || kind === "LinkForFriend";
      sharing.share(kind, isLink ? address.shareableUrl(text) : text, greeting);
    },
    paste: () => sharing.paste(),
    openFile: () => sharing.open(),
    saveFile: (name, text) => sharing.save(name, text),
    fail,
  };

  watchForFailures(fail);
  const gl = /** @type {WebGL2RenderingContext} */ (surface.context);
  // A pack may bring shaders, whose author needs the full error messages.
  const restoreShaderChecks = packs.names().length === 0 ? skipShaderChecks(gl) : undefined;
  const [seed] = crypto.getRandomValues(new BigUint64Array(1));
  /** @type {import("#game").Mailbox} */
  let mailbox;
  try {
    mailbox = withoutShadowMaps(gl, () => start(page, seed, location.hash, data, waitsForAll));
  } catch (error) {
    return fail(error);
  }
  address.watch(mailbox);
  notifications.watch();
  storage.watch((name) => mailbox.storeChanged(name));
  packs.watch(
    () => mailbox.storeChanged("packs/"),
    () => mailbox.problem(say("page-pack-not-kept")),
  );
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  reducedMotion.addEventListener("change", () => mailbox.reduceMotion(reducedMotion.matches));
  mailbox.reduceMotion(reducedMotion.matches);
  addEventListener("languagechange", () => mailbox.languages(navigator.languages));
  addEventListener("online", () => mailbox.networkChanged());
  addEventListener("offline", () => mailbox.networkChanged());
  watchInsets(() => mailbox.wake());
  watchScreenFilling(() => mailbox.wake());
  surface.canvas.focus();
}
