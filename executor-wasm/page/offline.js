// Stores this version of the site in the cache that the service worker serves from.
//
// The page fills the cache, and not the service worker, so that a first visit downloads the game
// once, and a version is cached only when it has run.

import { build } from "#page/build";
import { urlOf } from "#page/download";

/** Lets the browser install the site. It then fetches the manifest and its icons, so this follows the first frame. */
export function linkManifest() {
  const link = Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" });
  if (build.site) document.head.append(link);
}

/**
 * Whether this version's file is in the cache, and so costs no download.
 * @param {import("#page/build").File} file
 */
export async function isCached(file) {
  return Boolean(build.site && (await globalThis.caches?.match(urlOf(file)).catch(() => undefined)));
}

/** @param {import("#page/download").Download[]} downloads */
export async function cacheSite(downloads) {
  if (!build.site || !navigator.serviceWorker) return;
  const { scope } = await navigator.serviceWorker.register("service-worker.js");
  const cache = await caches.open(`bloom ${scope}`);
  const { version, files } = build.site;
  /** @param {Response | undefined} page */
  const isThisVersion = async (page) => (await page?.clone().text())?.includes(version);
  if (await isThisVersion(await cache.match(scope))) return;

  const page = await fetch(location.pathname, { cache: "no-cache" });
  if (!(await isThisVersion(page))) return;
  await Promise.all(downloads.map(({ url, received }) => cache.put(url, new Response(received))));
  await cache.addAll(files);
  // This write switches from the old version to the new. The response is copied, because a browser refuses a cached
  // page that was redirected.
  await cache.put(scope, new Response(await page.blob(), { headers: { "Content-Type": "text/html" } }));

  const wanted = [scope, ...files, ...downloads.map(({ url }) => url)].map((url) => new URL(url, scope).href);
  const stale = (await cache.keys()).filter(({ url }) => !wanted.includes(url));
  await Promise.all(stale.map((request) => cache.delete(request)));
}
