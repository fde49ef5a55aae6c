import type { ChatPage, ChatUpdate } from '@drover/schemas/chat';
import { DroverError } from '@drover/schemas/errors';

/** Gives the newest page, and on each later call what has changed since, if anything. */
export type Follower = () => Promise<ChatUpdate | undefined>;

/** One conversation, wherever it is kept. */
export interface Transcript {
  /** Equal for two that are read from the same place in the same way. */
  readonly key: string;
  /** The files that change when it does. */
  readonly files: string[];
  page(before?: string): Promise<ChatPage>;
  follow(): Follower;
}

const NO_PARTS: ChatPage = { parts: [], before: null };

/** That of a session in which nothing has been said. */
export const EMPTY: Transcript = {
  key: '',
  files: [],
  page: async () => NO_PARTS,
  follow() {
    const updates: ChatUpdate[] = [{ type: 'page', ...NO_PARTS }];
    return async () => updates.pop();
  },
};

export const unreadable = (message: string) => new DroverError('TRANSCRIPT_UNREADABLE', message);

export const staleCursor = () =>
  unreadable('The transcript has been replaced since that page. Open it again.');
