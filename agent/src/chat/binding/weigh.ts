import { type Conversation, isSame, MAX_CANDIDATES, type Store } from '../history/store';
import { type Clue, type Prompt, promptsOf, recordedAt, TIE_MS } from './clues';

/** Another session whose conversations are kept in the same place. */
export interface Rival {
  /** None if it works in another folder. */
  clues: Clue[];
  conversation?: Conversation;
  /** The id that Drover gave it at launch. */
  launchId?: string;
  isLive: boolean;
}

export interface Case {
  store: Store;
  /** When the session began. */
  since: number;
  clues: Clue[];
  current?: Conversation;
  rivals: Rival[];
  /** Whether the session's agent must by now have recorded a prompt, which some agent recorded at `firstSeen`. */
  hasRecorded(clue: Clue, firstSeen: number): boolean;
}

export type Verdict = { conversation: Conversation } | 'too early' | 'in doubt' | 'no trace';

/** Finds the one conversation that holds a prompt of this session's, and that no other session could claim. */
export async function weigh({ store, since, clues, current, rivals, hasRecorded }: Case): Promise<Verdict> {
  const earliest = Math.min(...clues.map(({ from }) => from)) - TIE_MS;
  const read = new Map<string, Prompt[]>();
  async function promptsIn(conversation: Conversation): Promise<Prompt[]> {
    const key = JSON.stringify([conversation.path, conversation.id]);
    const prompts = read.get(key) ?? (await promptsOf(store.open(conversation), earliest));
    read.set(key, prompts);
    return prompts;
  }

  async function owns({ conversation: theirs, launchId, isLive, clues: given }: Rival, one: Conversation) {
    if (!isSame(theirs, one) && (launchId === undefined || launchId !== one.id)) return false;
    // Someone can carry on with the conversation of a session that has ended.
    const last = (await promptsIn(one)).slice(-1);
    return isLive || given.some((clue) => recordedAt(clue, last) !== undefined);
  }

  async function couldClaim(rival: Rival, prompts: Prompt[]): Promise<boolean> {
    const twins = rival.clues.filter((clue) => recordedAt(clue, prompts) !== undefined);
    const theirs = twins.length > 0 && rival.conversation ? await promptsIn(rival.conversation) : [];
    return twins.some((clue) => recordedAt(clue, theirs) === undefined);
  }

  let candidates: Conversation[] | undefined;
  let verdict: Verdict = 'no trace';
  for (const clue of clues) {
    if (current && recordedAt(clue, await promptsIn(current)) !== undefined)
      return verdict === 'no trace' ? { conversation: current } : verdict;
    candidates ??= await store.changedSince(since);
    if (candidates.length > MAX_CANDIDATES) return 'in doubt';

    const matches: { conversation: Conversation; at: number; prompts: Prompt[] }[] = [];
    for (const conversation of candidates) {
      const prompts = (await promptsIn(conversation)).filter((one) => recordedAt(clue, [one]) !== undefined);
      const at = recordedAt(clue, prompts);
      if (at === undefined || (await some(rivals, (rival) => owns(rival, conversation)))) continue;
      matches.push({ conversation, at, prompts: prompts.slice(0, 1) });
    }
    const [first, second] = matches.sort((a, b) => a.at - b.at);
    if (!first) continue;
    const firstSeen = Math.max(first.at, clue.at);
    const isTied = second !== undefined && second.at <= firstSeen + TIE_MS;
    if (!isTied && !hasRecorded(clue, firstSeen)) return 'too early';
    if (!isTied && !(await some(rivals, (rival) => couldClaim(rival, first.prompts))))
      return { conversation: first.conversation };
    verdict = 'in doubt';
  }
  return verdict;
}

async function some<T>(items: T[], test: (item: T) => Promise<boolean>): Promise<boolean> {
  for (const item of items) if (await test(item)) return true;
  return false;
}
