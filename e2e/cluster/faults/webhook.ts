import { expect } from '@playwright/test';
import { startReceiver } from '../../../relay/src/notifications/testing/receiver';
import { asPerson, callOnce } from '../../support/sockets';
import type { Person } from './person';
import type { Site } from './site';
import type { Conversation } from './traffic';
import { soon } from './verdict';

/** Some of the first requests are turned away, so that faults find notifications waiting for another attempt. */
const ANSWERS = Array.from({ length: 1000 }, (_, index) => (index % 8 === 7 ? 503 : 201));

/** The owner's webhook. It is added in one call, since a repeated one would add a second. */
export async function addWebhook({ replicas, apiKey }: Site) {
  const receiver = await startReceiver();
  receiver.statuses.push(...ANSWERS);
  const owner = await asPerson({ url: replicas[0].relay.url, apiKey });
  await callOnce(owner, 'mutation', 'notifications.addWebhook', { format: 'json', address: receiver.url });
  return {
    close: receiver.close,
    accepted: () =>
      receiver.requests.flatMap(({ body }, index) => (ANSWERS[index] === 503 ? [] : JSON.parse(body))),
  };
}

export type Webhook = Awaited<ReturnType<typeof addWebhook>>;

/**
 * Nothing came twice, and a dialog that is left waiting in each session still comes. Earlier losses cannot be
 * counted, since an event that is overtaken is rightly never sent.
 */
export async function expectNotified(webhook: Webhook, conversations: Conversation[], person: Person) {
  const askedAt = new Date().toISOString();
  for (const { name, machine, sessionId } of conversations) {
    const input = { sessionId, messageId: 'last', text: 'ask last' };
    await person.onMachine(machine.id, 'mutation', 'sessions.send', input);
    const isIt = (notice) =>
      notice.event === 'needsYou' &&
      notice.at >= askedAt &&
      notice.machine.id === machine.id &&
      notice.session.id === sessionId;
    await soon(() => webhook.accepted().some(isIt), `the last dialog of ${name} is notified`).toBe(true);
  }
  const ids = webhook.accepted().map(({ id }) => id);
  expect(ids, 'notifications').toEqual([...new Set(ids)]);
}
