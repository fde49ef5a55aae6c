const RETRY_MS = 3000;

/** The service worker shows this page at the address that was asked for, so a reload leads there. */
const carryOn = () =>
  /^\/offline(\.html)?$/.test(location.pathname) ? location.replace('/') : location.reload();

async function check() {
  if (document.hidden) return;
  const options = { cache: 'no-store', signal: AbortSignal.timeout(RETRY_MS) };
  if ((await fetch('/healthz', options).catch(() => undefined))?.ok) carryOn();
}

document.querySelector('button').addEventListener('click', carryOn);
document.addEventListener('visibilitychange', check);
addEventListener('online', check);
setInterval(check, RETRY_MS);
