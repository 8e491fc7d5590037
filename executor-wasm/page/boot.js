// Begins the download, and only then loads the rest of the page.

import { build } from "#page/build";
import * as curtain from "#page/curtain";
import { download } from "#page/download";
import * as recovery from "#page/recovery";
import * as surface from "#page/surface";
import * as trial from "#page/trial";

/** @param {unknown} error */
function fail(error) {
  // Without its context the engine may panic, and the page is already reloading.
  if (!surface.isLost()) curtain.showFailure(error, recovery.reload);
}

async function boot() {
  curtain.requireFeatures();
  surface.open(() => {
    trial.fail(false);
    recovery.afterLostContext();
  });
  const downloading = download(build, curtain.showProgress);
  await Promise.all([downloading, import("#page/main").then(({ play }) => play(downloading, fail))]);
}

boot().catch(fail);
