import { Id } from '@drover/schemas/fields';
import { LIMITS } from '@drover/schemas/limits';
import {
  DeviceInput,
  NotificationPreferences,
  type NotificationSettings,
  WebhookInput,
} from '@drover/schemas/notifications';
import { clip } from '@drover/schemas/text';
import { watchValue } from '@drover/schemas/wire/feed';
import { z } from 'zod';
import type { Credential } from '../accounts/identify';
import type { CallContext } from '../people/access';
import { MachineRef, procedure, router } from '../people/trpc';
import { hashToken } from '../tokens';
import { spend } from '../too-many';
import { refusePlainlyPrivate } from './destinations';
import { testNotice } from './notice';
import { checkDeviceKeys } from './push';
import { viewOf } from './store';
import { newSigningSecret } from './webhooks';

const TargetRef = z.object({ targetId: Id });

const keyIdOf = ({ kind, id }: Credential) => (kind === 'apiKey' ? id : null);

async function settingsOf({ notifications, connection }: CallContext): Promise<NotificationSettings> {
  const { preferences, targets } = await notifications.store.recipient(connection.member);
  return { preferences, targets: targets.map(viewOf), pushKey: notifications.pushKey };
}

export const notificationsRouter = router({
  get: procedure.query(({ ctx }) => settingsOf(ctx)),

  watch: procedure.subscription(async function* ({ ctx, signal }) {
    const subscribe = (changed: () => void) =>
      ctx.notifications.store.listen(ctx.connection.member.userId, changed);
    for await (const settings of watchValue({ read: () => settingsOf(ctx), subscribe }, signal)) {
      yield settings;
      await ctx.connection.caughtUp();
    }
  }),

  /** While it is open, the caller is not notified of that session. */
  looking: procedure.input(MachineRef.extend({ sessionId: Id })).subscription(async function* ({
    ctx,
    input,
    signal,
  }) {
    const subscribe = () =>
      ctx.notifications.onlookers.add({ ...input, userId: ctx.connection.member.userId });
    yield* watchValue({ read: () => null, subscribe }, signal);
  }),

  /** Changes those that are given. */
  setPreferences: procedure.input(NotificationPreferences.partial()).mutation(async ({ ctx, input }) => {
    await ctx.notifications.store.setPreferences(ctx.connection.member, input);
    return (await settingsOf(ctx)).preferences;
  }),

  addDevice: procedure.input(DeviceInput).mutation(async ({ ctx, input: { name, subscription } }) => {
    const { member, credential, relayUrl } = ctx.connection;
    const { endpoint, keys } = subscription;
    if (!ctx.config.allowPrivateDestinations) refusePlainlyPrivate(new URL(endpoint));
    checkDeviceKeys(keys);
    const device = await ctx.notifications.store.add(member, {
      format: 'push',
      name,
      address: endpoint,
      fingerprint: hashToken(endpoint),
      publicKey: keys.p256dh,
      secret: keys.auth,
      signInId: credential.kind === 'signIn' ? credential.id : null,
      apiKeyId: keyIdOf(credential),
      relayUrl,
    });
    return viewOf(device);
  }),

  /** The signing secret is given out only here. */
  addWebhook: procedure.input(WebhookInput).mutation(async ({ ctx, input }) => {
    const { member, credential, relayUrl } = ctx.connection;
    const url = new URL(input.address);
    if (!ctx.config.allowPrivateDestinations) refusePlainlyPrivate(url);
    const name = input.name ?? clip(url.host, LIMITS.nameLength);
    const secret = newSigningSecret();
    const webhook = await ctx.notifications.store.add(member, {
      ...input,
      name,
      secret,
      relayUrl,
      apiKeyId: keyIdOf(credential),
    });
    return { ...viewOf(webhook), secret };
  }),

  remove: procedure.input(TargetRef).mutation(async ({ ctx: { notifications, connection }, input }) => {
    await notifications.store.remove(await notifications.store.target(connection.member, input.targetId));
  }),

  test: procedure.input(TargetRef).mutation(async ({ ctx: { notifications, connection }, input }) => {
    const { member } = connection;
    const target = await notifications.store.target(member, input.targetId);
    await spend(notifications.tests, member.userId, 'tests');
    return notifications.courier.sendNow(target, testNotice(member.teamId));
  }),
});
