// The dashboard itself is never cached, so an upgraded relay's pages are the only ones that can be shown.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The relay's address, with any sub-path and a final slash. Relative addresses here start from it too. */
const ROOT = worker.registration.scope;
const CACHE = 'offline';
const OFFLINE_PAGE = 'offline';
const OFFLINE_PARTS = ['offline.css', 'offline.js'];
/** What a proxy answers while the relay behind it is down. */
const GATEWAY_ERRORS = [502, 503, 504];

worker.addEventListener('install', (event) => {
  const stored = caches.open(CACHE).then((cache) => cache.addAll([OFFLINE_PAGE, ...OFFLINE_PARTS]));
  event.waitUntil(stored.then(() => worker.skipWaiting()));
});

worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  // The offline page stands in at any address, and asks for its parts beside that.
  const part = OFFLINE_PARTS.find((name) => request.url.startsWith(ROOT) && request.url.endsWith(`/${name}`));
  if (part) event.respondWith(fetchOr(part, part));
  else if (
    request.mode === 'navigate' &&
    request.method === 'GET' &&
    !request.url.startsWith(`${ROOT}api/`)
  ) {
    event.respondWith(fetchOr(request, OFFLINE_PAGE));
  }
});

/** @param {RequestInfo} request @param {string} fallback */
async function fetchOr(request, fallback) {
  const response = await fetch(request).catch(() => undefined);
  if (response && !GATEWAY_ERRORS.includes(response.status)) return response;
  return (await caches.match(fallback, { ignoreVary: true })) ?? response ?? Response.error();
}

worker.addEventListener('push', (event) => {
  const { title, body, path, tag } = readMessage(event.data);
  const options = { body, tag, renotify: true, data: { path }, icon: 'icon-192.png', badge: 'badge.png' };
  event.waitUntil(worker.registration.showNotification(title, options));
});

/**
 * A browser withdraws the subscription of a worker that shows nothing, so even an unreadable push is shown.
 * @param {PushMessageData | null} data
 * @returns {import('@drover/schemas/notifications').PushMessage}
 */
function readMessage(data) {
  const blank = { title: 'Drover', body: '', path: '/inbox', tag: 'drover' };
  try {
    return { ...blank, ...data?.json() };
  } catch {
    return blank;
  }
}

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  const wanted = new URL(`.${event.notification.data?.path ?? '/'}`, ROOT);
  event.waitUntil(show(wanted.href.startsWith(ROOT) ? wanted : new URL(ROOT)));
});

/** Prefers a window that is on that session already, then the one last used, then a new one. @param {URL} url */
async function show(url) {
  const windows = await worker.clients.matchAll({ type: 'window' });
  const there = windows.find((client) => {
    const { pathname, searchParams } = new URL(client.url);
    const isSame = (/** @type {string} */ name) => searchParams.get(name) === url.searchParams.get(name);
    return pathname === url.pathname && ['machine', 'id', 'tab'].every(isSame);
  });
  const client = there ?? windows[0];
  await client?.focus().catch(() => {});
  if (there || (await client?.navigate(url).catch(() => null))) return;
  await worker.clients.openWindow(url);
}
