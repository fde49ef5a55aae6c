import { setTimeout as sleep } from 'node:timers/promises';
import type { Peer } from '@drover/schemas/wire/peer';
import type { TRPCUntypedClient } from '@trpc/client';
import type { AnyTRPCRouter } from '@trpc/server';
import { Outbox } from './outbox';

/** How long a change waits for the other replicas to have it, before its caller is answered anyway. */
const ACKNOWLEDGEMENT_MS = 2000;

/** Another replica, for as long as one connection to it lasts. */
export interface Replica {
  peer: Peer;
  client: TRPCUntypedClient<AnyTRPCRouter>;
}

/** Something in the database, of which replicas keep copies or have watchers. Only keys are sent. */
export interface News {
  /** Another replica has changed these. */
  changed(keys: string[]): unknown;
  /** Anything may have changed unheard. */
  missed?(): unknown;
  /** Whether `missed` also runs on a timer, for what must take effect even while NATS is down. */
  isPolled?: boolean;
}

/** Something that only one replica knows first-hand, such as the state of a socket. */
export interface Mirror<T> {
  /** All that a new follower must be given. */
  keys(): Iterable<string>;
  /** Null for what is gone, or is no longer this replica's to tell. */
  read(key: string): T | null;
  take(from: Replica, key: string, value: T | null): void;
  lost(from: Replica): void;
}

/** They are apart, so that a slow database holds up no mirror. */
export type Outboxes = Record<'news' | 'mirrors', Outbox>;

/** All that replicas tell each other, by topic. A relay on its own has no followers, so telling costs nothing. */
export class Replicas {
  readonly news = new Map<string, News>();
  readonly mirrors = new Map<string, Mirror<unknown>>();
  /** Whether NATS is connected, and how many replicas this one follows. A relay on its own has none. */
  status: { connected: boolean; peers: number } | undefined;
  readonly #followers = new Set<Outboxes>();

  constructor(
    /** Whether other replicas may be using the same database. */
    readonly areShared = false,
  ) {}

  /** The function that it returns is for after a commit. It resolves once the others have acted, and never fails. */
  addNews(topic: string, news: News): (keys: string[]) => Promise<void> {
    this.news.set(topic, news);
    return async (keys) => {
      if (this.#followers.size === 0 || keys.length === 0) return;
      const deliveries = [...this.#followers].map(({ news: outbox }) => {
        for (const key of keys) outbox.put(topic, key);
        return outbox.delivered();
      });
      await Promise.race([Promise.all(deliveries), sleep(ACKNOWLEDGEMENT_MS, undefined, { ref: false })]);
    };
  }

  /** The function that it returns is for each key that changes. */
  addMirror<T>(topic: string, mirror: Mirror<T>): (key: string) => void {
    this.mirrors.set(topic, mirror);
    return (key) => {
      for (const { mirrors } of this.#followers) mirrors.put(topic, key);
    };
  }

  addFollower(peer: Peer): Outboxes {
    const drop = () => peer.close('LIMIT_EXCEEDED');
    const outboxes = {
      news: new Outbox(() => null, drop),
      mirrors: new Outbox((topic, key) => this.mirrors.get(topic)?.read(key), drop),
    };
    for (const [topic, mirror] of this.mirrors)
      for (const key of mirror.keys()) outboxes.mirrors.put(topic, key);
    this.#followers.add(outboxes);
    peer.onClose(() => {
      this.#followers.delete(outboxes);
      outboxes.news.close();
      outboxes.mirrors.close();
    });
    return outboxes;
  }
}
