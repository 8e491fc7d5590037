// Loads the game, and joins it to the page's other parts.

import * as address from "#page/address";
import { announce } from "#page/announcer";
import { build } from "#page/build";
import * as curtain from "#page/curtain";
import { download } from "#page/download";
import { guardInput } from "#page/input";
import { insets, watchInsets } from "#page/insets";
import { keepOffline } from "#page/offline";
import * as packs from "#page/packs";
import * as recovery from "#page/recovery";
import { canFillScreen } from "#page/screen-filling";
import { Sharing } from "#page/sharing";
import * as speaker from "#page/speaker";
import * as storage from "#page/storage";
import * as surface from "#page/surface";
import { Thinker } from "#page/thinker";
import { say } from "#page/words";

/** After a failed write, the game tries again in this many milliseconds. */
const RETRY = 2000;

/** @param {unknown} error */
function fail(error) {
  // Without its context the engine may panic, and the page is already reloading.
  if (!surface.isLost()) curtain.showFailure(error, recovery.reload);
}

/** An exception that has passed through the wasm leaves the game's loop stuck, whatever threw it. */
function watchForFailures() {
  addEventListener("error", ({ error, filename }) => {
    // Another origin's script has no error to show, and an extension's is none of ours.
    if (error && !/^[\w-]*extension:/.test(filename)) fail(error);
  });
  addEventListener("unhandledrejection", ({ reason }) => /wasm/.test(reason?.stack) && fail(reason));
}

async function play() {
  curtain.requireFeatures();
  surface.open(recovery.afterLostContext);
  speaker.install(surface.canvas);
  guardInput(surface.canvas);

  const packsLoaded = packs.load();
  const [game, worker] = await download([build.game, build.worker], curtain.showProgress);
  curtain.showStarting();
  // Imported only now, because it looks up the speaker as it loads.
  const { default: load, start } = await import("#game");
  await load({ module_or_path: await WebAssembly.compile(game.wasm) });

  const thinker = new Thinker(worker.wasm, build.workerScript, {
    answer: (json) => mailbox.answer(json),
    noAnswer: (cause) => mailbox.noAnswer(cause),
  });
  const sharing = new Sharing(() => mailbox);
  /** @type {(() => void) | undefined} */
  let onFirstFrame = () => {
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
    showAddress: address.show,
    isOwnAddress: address.isOwn(),
    now: Date.now,
    utcOffset: () => -60 * new Date().getTimezoneOffset(),
    canFillScreen: canFillScreen(),
    read: storage.read,
    write: storage.write,
    remove: storage.remove,
    readPack: packs.read,
    writePack: packs.write,
    storedNames: () => [...storage.storedNames(), ...packs.names()],
    retryLater: () => setTimeout(() => mailbox.storeChanged(""), RETRY),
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
  watchForFailures();
  const [seed] = crypto.getRandomValues(new BigUint64Array(1));
  const mailbox = start(page, seed, location.hash);
  address.watch(mailbox);
  storage.watch((name) => mailbox.storeChanged(name));
  packs.watch(
    () => mailbox.storeChanged("packs/"),
    () => mailbox.problem(say("page-pack-not-kept")),
  );
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  calm.addEventListener("change", () => mailbox.reduceMotion(calm.matches));
  mailbox.reduceMotion(calm.matches);
  watchInsets(() => mailbox.wake());
  surface.canvas.focus();
}

play().catch(fail);
