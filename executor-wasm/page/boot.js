// Begins the download, and only then loads the rest of the page.

import { build } from "#page/build";
import * as crashMarker from "#page/crash-marker";
import { download } from "#page/download";
import * as loadingScreen from "#page/loading-screen";
import * as parts from "#page/parts";
import * as recovery from "#page/recovery";
import * as surface from "#page/surface";
import { hidePageTransitions } from "#page/workarounds/back-forward-cache";
import { hideDevicePixelSize } from "#page/workarounds/device-pixels";

/** @param {unknown} error */
function fail(error) {
  // Without its context the engine may panic, and the page is already reloading.
  if (!surface.isContextLost()) loadingScreen.showFailure(error, recovery.reload);
}

async function boot() {
  loadingScreen.requireFeatures();
  const downloading = download(
    build.game,
    (wasm) => WebAssembly.compileStreaming(wasm),
    parts.first,
    loadingScreen.showProgress,
  );
  // Making the context takes about as long as the request's round trip.
  try {
    surface.createContext(() => {
      crashMarker.recordCrash(false);
      recovery.afterLostContext();
    });
  } catch (error) {
    downloading.catch(() => {});
    stop();
    throw error;
  }
  hideDevicePixelSize();
  hidePageTransitions();
  await Promise.all([downloading, import("#page/main").then(({ play }) => play(downloading, fail))]);
}

boot().catch(fail);
