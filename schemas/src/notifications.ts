import { z } from 'zod';
import type { Reason } from './errors';
import { label } from './fields';
import { LIMITS } from './limits';

export type NotificationEvent = 'needsYou' | 'finished' | 'failed';

export const NotificationPreferences = z.object({
  needsYou: z.boolean(),
  finished: z.boolean(),
  failed: z.boolean(),
  /** A session that was started on a machine itself counts as its owner's `own`. */
  sessions: z.enum(['own', 'all']),
  /** Whether to quote the dialog or the last line. */
  excerpts: z.boolean(),
});
export type NotificationPreferences = z.infer<typeof NotificationPreferences>;

export const DEFAULT_PREFERENCES: NotificationPreferences = {
  needsYou: true,
  finished: true,
  failed: true,
  sessions: 'own',
  excerpts: true,
};

const ADDRESS_LENGTH = 2000;

const Address = z
  .string()
  .trim()
  .pipe(
    z.url({
      protocol: /^https?$/,
      normalize: true,
      error: 'Use an address that starts with https:// or http://',
    }),
  )
  .pipe(z.string().max(ADDRESS_LENGTH, `Use at most ${ADDRESS_LENGTH} characters`));

/** The address is often a secret, so it is neither audited nor given out again. */
export const WebhookInput = z.object({
  format: z.enum(['slack', 'ntfy', 'json']),
  address: Address,
  name: label(LIMITS.nameLength).optional(),
});
export type WebhookInput = z.infer<typeof WebhookInput>;
export type WebhookFormat = WebhookInput['format'];

const Key = z
  .string()
  .max(128)
  .regex(/^[\w+/-]+={0,2}$/, 'Must be base64url');

export const DeviceInput = z.object({
  name: label(LIMITS.nameLength),
  /** As a browser's `PushSubscription.toJSON()` gives it. */
  subscription: z.object({ endpoint: Address, keys: z.object({ p256dh: Key, auth: Key }) }),
});
export type DeviceInput = z.infer<typeof DeviceInput>;

export interface Delivery {
  at: number;
  /** Absent if the destination took it. */
  problem?: Reason;
}

export interface NotificationTarget {
  id: string;
  format: 'push' | WebhookFormat;
  name: string;
  /** The rest of its address is never given out. */
  host: string;
  /** For a device: the SHA-256 of its endpoint, in hex, by which a browser knows its own. */
  fingerprint?: string;
  createdAt: number;
  lastDelivery?: Delivery;
}

export interface NotificationSettings {
  preferences: NotificationPreferences;
  targets: NotificationTarget[];
  /** The `applicationServerKey` to subscribe with, in base64url. */
  pushKey: string;
}

/** What the service worker is handed. */
export interface PushMessage {
  title: string;
  body: string;
  /** The page to open, from the relay's root. */
  path: string;
  /** A newer notification replaces one with the same tag. */
  tag: string;
}
