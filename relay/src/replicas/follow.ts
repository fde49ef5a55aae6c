import { BATCH_CHARACTERS, type Entry } from './outbox';
import type { Outboxes, Replica, Replicas } from './replicas';
import type { Rereading } from './rereading';

interface Following {
  replicas: Replicas;
  rereading: Rereading;
  /** Called once this replica has a whole copy of the other's mirrors. */
  caughtUp(): void;
}

/** Takes in all that another replica has to tell. Rejects when the connection ends, as any failure makes it. */
export async function followReplica(replica: Replica, { replicas, rereading, caughtUp }: Following) {
  const { peer, client } = replica;
  const next = (outbox: keyof Outboxes, waits: boolean) =>
    client.mutation('next', { outbox, waits }) as Promise<string>;

  async function followNews(): Promise<never> {
    while (true) await rereading.hear(JSON.parse(await next('news', true)));
  }

  async function followMirrors(): Promise<never> {
    for (let isCaughtUp = false; ; ) {
      const batch = await next('mirrors', isCaughtUp);
      for (const [topic, key, value] of JSON.parse(batch) as Entry[]) {
        if (!peer.closed.aborted) await replicas.mirrors.get(topic)?.take(replica, key, value);
      }
      isCaughtUp ||= batch.length <= BATCH_CHARACTERS;
      if (isCaughtUp) caughtUp();
    }
  }

  peer.onClose(() => {
    for (const mirror of replicas.mirrors.values()) mirror.lost(replica);
  });
  await Promise.all([followNews(), followMirrors()]).finally(() => peer.close());
}
