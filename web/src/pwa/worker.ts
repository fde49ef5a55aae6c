import { onRelay } from '../browser/relay-address';

/** Rejects where the browser offers no service worker, as on plain HTTP. */
export async function registerWorker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register(onRelay('/sw.js'));
  return navigator.serviceWorker.ready;
}

export async function currentWorker(): Promise<ServiceWorkerRegistration | undefined> {
  return navigator.serviceWorker?.getRegistration().catch(() => undefined);
}
