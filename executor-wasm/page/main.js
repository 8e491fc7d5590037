// Loads the game, and joins it to the page's other parts.

import { announce } from "#page/announcer";
import { build } from "#page/build";
import * as curtain from "#page/curtain";
import { download } from "#page/download";
import { guardInput } from "#page/input";
import { insets, watchInsets } from "#page/insets";
import { keepOffline } from "#page/offline";
import * as recovery from "#page/recovery";
import { Sharing } from "#page/sharing";
import * as speaker from "#page/speaker";
import * as storage from "#page/storage";
import * as surface from "#page/surface";
import { Thinker } from "#page/thinker";

/** @param {unknown} error */
function fail(error) {
  // Without its context the engine may panic, and the page is already reloading.
  if (!surface.isLost()) curtain.showFailure(error, recovery.reload);
}

async function play() {
  curtain.requireFeatures();
  surface.open(recovery.afterLostContext);
  speaker.install(surface.canvas);
  guardInput(surface.canvas);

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
    recovery.noteRunning();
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
    remember: recovery.remember,
    isReload: recovery.isReload(),
    ...storage,
    copy: (what, text) => sharing.copy(what, text),
    copyLink: (fragment) => sharing.copyLink(fragment),
    paste: () => sharing.paste(),
    open: () => sharing.open(),
    save: (name, text) => sharing.save(name, text),
    fail,
  };

  // A panic in the game's loop arrives as an error from one of its callbacks.
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail(error));
  const [seed] = crypto.getRandomValues(new BigUint64Array(1));
  const mailbox = start(page, seed, recovery.startingLink());
  addEventListener("hashchange", () => mailbox.followLink(location.hash));
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  calm.addEventListener("change", () => mailbox.reduceMotion(calm.matches));
  mailbox.reduceMotion(calm.matches);
  watchInsets(() => mailbox.wake());
  surface.canvas.focus();
}

play().catch(fail);
