import { setTimeout as sleep } from 'node:timers/promises';
import { DroverError } from '@drover/schemas/errors';
import type { Caller } from '@drover/schemas/fields';
import type { Account } from '@drover/schemas/machine';
import type { Peer } from '@drover/schemas/wire/peer';
import type { Credential, Identity } from '../accounts/identify';
import { Budget } from '../budget';
import type { Member } from '../fleet/machine';

const MiB = 1024 * 1024;

export const MAX_OPEN = { calls: 256, subscriptions: 256 };

/** What one socket may send on to machines. The longest message fits, and so do several large pastes. */
const FORWARDED_BYTES = { burst: 4 * MiB, perSecond: MiB };

/** What waits to be compressed counts too, and is gone within milliseconds, so the first polls come soon. */
const BACKLOG = { bytes: MiB, slowestPollMs: 100, maxPolls: 350 };

/** One person's open socket. */
export class Connection {
  readonly account: Account;
  readonly credential: Credential;
  readonly member: Member;
  readonly caller: Caller;
  readonly budget = new Budget(FORWARDED_BYTES);
  readonly #open = { calls: 0, subscriptions: 0 };

  constructor(
    readonly peer: Peer,
    { account, credential }: Identity,
    /** The relay's address, as this person reaches it. */
    readonly relayUrl: string,
  ) {
    this.account = account;
    this.credential = credential;
    this.member = { userId: account.user.id, teamId: account.team.id, role: account.role };
    this.caller = { kind: 'user', id: account.user.id, name: account.user.name };
  }

  /** Counts a call or subscription as open, until the function that it returns is first called. */
  admit(kind: keyof typeof MAX_OPEN): () => void {
    if (this.#open[kind] >= MAX_OPEN[kind]) {
      const message = `This connection already has ${MAX_OPEN[kind]} ${kind} open. Let some end first.`;
      throw new DroverError('LIMIT_EXCEEDED', message);
    }
    this.#open[kind]++;
    let released = false;
    return () => {
      if (!released) this.#open[kind]--;
      released = true;
    };
  }

  /** Waits, for a while, until the person has read most of what they were sent. */
  async caughtUp(): Promise<void> {
    for (let polls = 0; polls < BACKLOG.maxPolls; polls++) {
      if (this.peer.closed.aborted || this.peer.socket.bufferedAmount < BACKLOG.bytes) return;
      await sleep(Math.min(polls + 1, BACKLOG.slowestPollMs));
    }
  }
}
