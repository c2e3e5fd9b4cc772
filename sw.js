// The service worker: keeps one whole release offline, and shows the alerts that Python planned.
// The build puts RELEASE, the list of files and their hashes, above this line.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = new URL(worker.registration.scope);

// Other apps, and other copies of this one, share the origin's caches.
const PREFIX = `pypet:${SCOPE.pathname}:`;
const RELEASE_PREFIX = `${PREFIX}release:`;
const RELEASE_CACHE = RELEASE_PREFIX + RELEASE.id;
const BRAIN_CACHE = `${PREFIX}brain`;
const ALERTS_CACHE = `${PREFIX}alerts`;
const ALERTS_URL = new URL("alerts.json", SCOPE).href;

const SHA256_BY_URL = new Map(
  Object.entries(RELEASE.files).map(([url, sha256]) => [new URL(url, SCOPE).href, sha256]),
);

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  css: "text/css; charset=utf-8",
  js: "text/javascript; charset=utf-8",
  json: "application/json",
  mjs: "text/javascript; charset=utf-8",
  png: "image/png",
  wasm: "application/wasm",
  woff2: "font/woff2",
};

worker.addEventListener("install", (event) => event.waitUntil(fillCache().then(fetchStarter)));
worker.addEventListener("activate", (event) => event.waitUntil(retireOtherReleases()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.mode === "navigate" && isPetPage(request.url) ? SCOPE.href : request.url;
  if (request.method === "GET" && SHA256_BY_URL.has(url)) event.respondWith(answer(url, request));
});

worker.addEventListener("message", (event) => {
  const { data, source } = event;
  if (data.type === "take_over") event.waitUntil(worker.skipWaiting());
  if (data.type === "plan") event.waitUntil(inTurn(() => storePlan(data.plan, data.icon)));
  if (data.type === "ping") event.waitUntil(inTurn(showDueAlerts));
  if (data.type === "repair") {
    /** @param {boolean} ready */
    const tell = (ready) => () => source?.postMessage({ type: "offline_copy", ready });
    event.waitUntil(fillCache().then(tell(true), tell(false)));
  }
});

worker.addEventListener("periodicsync", (event) => event.waitUntil(inTurn(showDueAlerts)));

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(
    petPages().then(([page]) => (page ? page.focus() : worker.clients.openWindow(SCOPE.href))),
  );
});

/** @param {string} url */
function isPetPage(url) {
  const page = url.replace(/[?#].*/, "");
  return page === SCOPE.href || page === `${SCOPE.href}index.html`;
}

async function petPages() {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return pages.filter(({ url }) => isPetPage(url) && !new URL(url).searchParams.has("community"));
}

// The release

/** @param {string} url @param {Request} request */
async function answer(url, request) {
  try {
    const cache = await caches.open(RELEASE_CACHE);
    return (await cache.match(url)) ?? (await store(cache, url));
  } catch {
    // The copy is gone and the host has moved on. A newer page names only its own files.
    return fetch(request);
  }
}

/** Fetches whatever is missing, and rejects unless the release is then whole. */
async function fillCache() {
  const cache = await caches.open(RELEASE_CACHE);
  const present = new Set((await cache.keys()).map((request) => request.url));
  const missing = [...SHA256_BY_URL.keys()].filter((url) => !present.has(url));
  await Promise.all(missing.map((url) => store(cache, url)));
}

/**
 * If this release could run none of the stored brains, it is whole only with its smallest one.
 * That gets no manifest here, so the release still in use does not see it, and the next one's
 * download finds every part in place, offline too.
 */
async function fetchStarter() {
  if (!RELEASE.starter || !(await caches.has(BRAIN_CACHE))) return;
  const { prompt_version: version, parts } = RELEASE.starter;
  const cache = await caches.open(BRAIN_CACHE);
  const present = (await cache.keys()).map((request) => request.url);
  const versions = [];
  for (const url of present.filter((url) => url.endsWith(".complete.json"))) {
    const manifest = await (await cache.match(url))?.json().catch(() => null);
    if (manifest) versions.push(manifest.prompt_version ?? 1);
  }
  if (versions.length === 0 || versions.includes(version)) return;
  for (const [path, hash] of Object.entries(parts)) {
    const url = new URL(path, SCOPE).href;
    if (present.includes(url)) continue;
    await keepFirstIntact(cache, url, hash, [() => fetch(url, { cache: "no-store" })]);
  }
}

/**
 * Takes the cheapest copy whose hash is right: another release's, the HTTP cache's, the host's.
 * @param {Cache} cache
 * @param {string} url
 */
async function store(cache, url) {
  return keepFirstIntact(cache, url, SHA256_BY_URL.get(url), [
    ...(await otherReleases()).map((cacheName) => () => caches.match(url, { cacheName })),
    () => fetch(url, { cache: "force-cache" }),
    () => fetch(url, { cache: "reload" }),
  ]);
}

/**
 * @param {Cache} cache
 * @param {string} url
 * @param {string | undefined} hash
 * @param {(() => Promise<Response | undefined>)[]} sources
 */
async function keepFirstIntact(cache, url, hash, sources) {
  for (const source of sources) {
    const body = await source()
      .then((response) => response?.blob())
      .catch(() => undefined);
    if (body && (await sha256(body)) === hash) {
      const respond = () => new Response(body, { headers: headersFor(url) });
      await cache.put(url, respond());
      return respond();
    }
  }
  throw new Error(`${url} could not be fetched, or is not this release's`);
}

/**
 * Our own headers, whatever the host sent. The last two isolate the page, which allows threads.
 * @param {string} url
 */
function headersFor(url) {
  const extension = new URL(url).pathname.split(".").pop() ?? "";
  const type = url === SCOPE.href ? "text/html; charset=utf-8" : CONTENT_TYPES[extension];
  return {
    "Content-Type": type ?? "application/octet-stream",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
  };
}

/** @param {Blob} body */
async function sha256(body) {
  const buffer = await body.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", buffer));
  // This worker shares the tab's memory, and seldom collects garbage. A closed port frees it now,
  // as in brain/parts.js, which a classic worker cannot import.
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, [buffer]);
  port1.close();
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function otherReleases() {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(RELEASE_PREFIX) && name !== RELEASE_CACHE);
}

async function retireOtherReleases() {
  await Promise.all((await otherReleases()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

// Alerts

/**
 * @typedef {{key: string, at: number, title: string, body?: string, quiet?: number[]}} Alert
 * @typedef {{plan: Alert[], shown: string[], icon?: string}} AlertBook
 */

/** @type {Promise<unknown>} */
let alertWork = Promise.resolve();

/**
 * A ping and a sync may come together, and only one of them may show an alert.
 * @param {() => Promise<unknown>} work
 */
function inTurn(work) {
  alertWork = alertWork.then(work, work);
  return alertWork;
}

/** @param {Alert} alert */
const identity = (alert) => `${alert.key}@${alert.at}`;

/** @returns {Promise<AlertBook>} */
async function readAlerts() {
  const stored = await caches.match(ALERTS_URL, { cacheName: ALERTS_CACHE });
  return stored ? stored.json() : { plan: [], shown: [] };
}

/** @param {AlertBook} book */
async function writeAlerts(book) {
  const cache = await caches.open(ALERTS_CACHE);
  await cache.put(ALERTS_URL, new Response(JSON.stringify(book)));
}

/** @param {Alert[] | null} plan @param {string} icon */
async function storePlan(plan, icon) {
  if (!plan) return caches.delete(ALERTS_CACHE);
  const { shown } = await readAlerts();
  return writeAlerts({ plan, icon, shown: plan.map(identity).filter((id) => shown.includes(id)) });
}

async function showDueAlerts() {
  const book = await readAlerts();
  const due = book.plan
    .filter((alert) => alert.at <= Date.now() && !book.shown.includes(identity(alert)))
    .filter((alert) => !alert.quiet?.includes(new Date().getHours()))
    .sort((one, other) => one.at - other.at);
  if (due.length === 0 || Notification.permission !== "granted") return;
  if ((await petPages()).some((page) => page.visibilityState === "visible")) return;

  await writeAlerts({ ...book, shown: [...book.shown, ...due.map(identity)] });
  const [title, ...lines] = new Set(due.flatMap((alert) => [alert.title, alert.body ?? ""]));
  const options = {
    body: lines.filter(Boolean).join("\n"),
    icon: book.icon,
    tag: ALERTS_CACHE,
    renotify: true,
  };
  await worker.registration.showNotification(title, options);
}
