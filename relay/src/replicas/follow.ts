import type { Entry, Piece } from './outbox';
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

  async function nextBatch(outbox: keyof Outboxes, waits: boolean) {
    for (let json = ''; ; ) {
      const { text, endsBatch, isLast } = (await client.mutation('next', { outbox, waits })) as Piece;
      json += text;
      if (endsBatch) return { entries: JSON.parse(json) as Entry[], isLast };
    }
  }

  async function followNews(): Promise<never> {
    while (true) await rereading.hear((await nextBatch('news', true)).entries);
  }

  async function followMirrors(): Promise<never> {
    for (let isCaughtUp = false; ; ) {
      const { entries, isLast } = await nextBatch('mirrors', isCaughtUp);
      for (const [topic, key, value] of entries) {
        if (!peer.closed.aborted) replicas.mirrors.get(topic)?.take(replica, key, value);
      }
      isCaughtUp ||= isLast;
      if (isCaughtUp) caughtUp();
    }
  }

  peer.onClose(() => {
    for (const mirror of replicas.mirrors.values()) mirror.lost(replica);
  });
  await Promise.all([followNews(), followMirrors()]).finally(() => peer.close());
}
