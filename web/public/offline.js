const RETRY_MS = 3000;
const ROOT = new URL('.', import.meta.url);

/** The service worker shows this page at the address that was asked for, so a reload leads there. */
const carryOn = () =>
  /\/offline(\.html)?$/.test(location.pathname) ? location.replace(ROOT) : location.reload();

async function check() {
  if (document.hidden) return;
  const options = { cache: 'no-store', signal: AbortSignal.timeout(RETRY_MS) };
  if ((await fetch(new URL('healthz', ROOT), options).catch(() => undefined))?.ok) carryOn();
}

document.querySelector('button').addEventListener('click', carryOn);
document.addEventListener('visibilitychange', check);
addEventListener('online', check);
setInterval(check, RETRY_MS);
