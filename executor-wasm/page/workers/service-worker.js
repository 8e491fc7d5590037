// Serves the site from the cache that the page fills, in `../offline.js`.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** If the network takes longer than this, the cached version starts. */
const NETWORK_TIMEOUT_MS = 4000;

/** @param {string} url */
function cached(url) {
  return caches.match(url, { cacheName: `bloom ${scope}` }).catch(() => undefined);
}

/**
 * @param {Request} request
 * @param {string} cacheKey
 */
async function networkFirst(request, cacheKey) {
  const fresh = fetch(request, { cache: "no-cache" });
  const settled = fresh.catch(() => undefined);
  const old = await cached(cacheKey);
  if (!old) return fresh;
  const inTime = await Promise.race([settled, new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS))]);
  return inTime && inTime.status < 400 ? inTime : old;
}

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET" || !url.startsWith(scope)) return;
  const name = url.slice(scope.length);
  if (name === "" || name === "index.html") {
    event.respondWith(networkFirst(request, scope));
  } else if (name === "manifest.json") {
    event.respondWith(networkFirst(request, url));
  } else if (/^\w+-[0-9a-f]{16}\./.test(name)) {
    // A name with a hash in it always means the same bytes.
    event.respondWith(cached(url).then((response) => response ?? fetch(request)));
  }
});
