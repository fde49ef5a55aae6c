import { ECDH } from 'node:crypto';
import type { NotificationTargetRow, PrismaClient } from '@drover/prisma';
import { DroverError } from '@drover/schemas/errors';
import type { DeviceInput, PushMessage } from '@drover/schemas/notifications';
import { generateRequestDetails, generateVAPIDKeys, type VapidKeys } from 'web-push';
import { hashToken } from '../tokens';
import type { Notice } from './notice';
import type { Outgoing } from './post';

/** How long a push service keeps a message for a device that is off. */
const TTL_SECONDS = 12 * 60 * 60;

/** Made on first use, and kept in the database so that every replica has the same. */
export async function loadPushKeys(db: PrismaClient): Promise<VapidKeys> {
  await db.pushKey.createMany({ data: { id: 1, ...generateVAPIDKeys() }, skipDuplicates: true });
  return db.pushKey.findUniqueOrThrow({ where: { id: 1 }, omit: { id: true } });
}

/** Refuses keys that nothing could be encrypted for. */
export function checkDeviceKeys({ p256dh, auth }: DeviceInput['subscription']['keys']): void {
  const refusal = new DroverError(
    'INVALID_INPUT',
    'The subscription’s keys must be an uncompressed P-256 point and a secret of 16 bytes.',
  );
  const point = Buffer.from(p256dh, 'base64url');
  if (point.length !== 65 || Buffer.from(auth, 'base64url').length !== 16) throw refusal;
  try {
    ECDH.convertKey(point, 'prime256v1');
  } catch {
    throw refusal;
  }
}

/** Push services want a contact, and Apple's refuses one that is local or not https. */
const contactFor = (relayUrl: string) =>
  /^https:\/\/(?!localhost\b)/.test(relayUrl) ? relayUrl : 'mailto:drover@example.com';

export function pushRequest(device: NotificationTargetRow, notice: Notice, keys: VapidKeys): Outgoing {
  const { title, body, path, tag } = notice;
  const message: PushMessage = { title, body, path, tag };
  return generateRequestDetails(
    { endpoint: device.address, keys: { p256dh: device.publicKey ?? '', auth: device.secret } },
    JSON.stringify(message),
    {
      vapidDetails: { ...keys, subject: contactFor(device.relayUrl) },
      TTL: TTL_SECONDS,
      urgency: notice.event === 'finished' ? 'normal' : 'high',
      // A device that was off gets only the latest of each session.
      topic: hashToken(tag).slice(0, 32),
    },
  );
}
