import { DroverError } from '@drover/schemas/errors';
import type { DeviceInput } from '@drover/schemas/notifications';
import { currentWorker, registerWorker } from '../pwa/worker';
import { relayClient } from '../relay/clients';

const SUBSCRIBE_TIMEOUT_MS = 20_000;
const BLOCKED = 'This browser blocks notifications from Drover. Allow them in its settings for this site.';

// The first match wins: Edge also says Chrome, Chrome says Safari, and Android says Linux.
const BROWSERS = {
  Edge: /Edg/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari|iPhone|iPad/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Mac/,
  Linux: /Linux/,
};

const firstMatch = (patterns: Record<string, RegExp>) =>
  Object.entries(patterns).find(([, pattern]) => pattern.test(navigator.userAgent))?.[0];

/** Why this browser cannot take pushes, or nothing if it can. */
export function pushObstacle(): string | undefined {
  if (!isSecureContext) return 'Browsers take pushes only over https. Open the relay at its https address.';
  if ('PushManager' in window && 'Notification' in window) {
    return Notification.permission === 'denied' ? BLOCKED : undefined;
  }
  return 'standalone' in navigator
    ? 'On an iPhone or iPad, first choose Share, then Add to Home Screen, and open Drover from there.'
    : 'This browser does not take pushes. A webhook to ntfy reaches a phone without them.';
}

const subscription = async () => (await currentWorker())?.pushManager?.getSubscription();

/** As the relay computes it, if this browser has a subscription. */
export async function ownFingerprint(): Promise<string | null> {
  const endpoint = (await subscription())?.endpoint;
  if (!endpoint) return null;
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(new URL(endpoint).href));
  return Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export async function unsubscribe(): Promise<void> {
  await (await subscription())?.unsubscribe();
}

async function subscribeAnew(applicationServerKey: string): Promise<PushSubscription> {
  const { pushManager } = await registerWorker();
  // One that the relay does not list is dead, another account's, or made with another relay's key.
  await unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** Must be called from a tap, or the browser does not ask. */
export async function turnOn(pushKey: string): Promise<void> {
  const permission = await Notification.requestPermission();
  if (permission !== 'granted') {
    throw new DroverError(
      'FORBIDDEN',
      permission === 'denied' ? BLOCKED : 'Choose Allow when the browser asks.',
    );
  }
  const timeout = new Promise<never>((_, reject) =>
    setTimeout(reject, SUBSCRIBE_TIMEOUT_MS, new Error('No answer')),
  );
  const subscribed = await Promise.race([subscribeAnew(pushKey), timeout]).catch((cause: Error) => {
    const message = `The browser could not subscribe with its push service (${cause.message}). Private windows, and some browsers, have none.`;
    throw new DroverError('NOT_SUPPORTED', message);
  });
  await relayClient.notifications.addDevice.mutate({
    name: [firstMatch(BROWSERS) ?? 'Browser', firstMatch(SYSTEMS)].filter(Boolean).join(' on '),
    subscription: subscribed.toJSON() as DeviceInput['subscription'],
  });
}
