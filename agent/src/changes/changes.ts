import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type {
  Changes,
  ChangesInput,
  CommitInput,
  FileDiff,
  FileDiffInput,
  Pushed,
  PushInput,
} from '@drover/schemas/changes';
import { DroverError } from '@drover/schemas/errors';
import { Feed } from '@drover/schemas/wire/feed';
import { explainGit } from '../git/failures';
import type { Home } from '../home';
import { realPath } from '../providers/places';
import type { Sessions } from '../sessions/sessions';
import { commitFiles, resumeCommit } from './commit';
import { diffFile } from './files';
import { pushBranch } from './push';
import { type Snapshot, type Subject, takeSnapshot } from './snapshot';

const POLL_MS = 1000;
/** A slow repository is looked at less often, so that watching takes a fifth of the time at most. */
const REST_FACTOR = 4;
/** A subscription has no acknowledgements, so this keeps long lists from filling a slow link. */
const CHARACTERS_PER_MS = 128;
const REMEMBERED_REQUESTS = 200;
const TOLERATED_FAILURES = 2;

/** One checkout in one scope, for as long as anyone watches it. */
interface Watched {
  watchers: number;
  latest?: Snapshot;
  taking?: { snapshot: Promise<Snapshot>; freshUntil: number };
}

const keyOf = ({ repository, scope }: Subject) => `${scope} ${repository.git.dir}`;
const look = (subject: Subject, earlier?: Snapshot) =>
  takeSnapshot(subject, earlier).catch(explainGit('list the changes'));

/** What has changed in the repository that a session works in. Nothing runs while nobody asks. */
export class SessionChanges {
  readonly #watched = new Map<string, Watched>();
  readonly #requests = new Map<string, Promise<unknown>>();
  readonly #writes = new EventEmitter<{ done: [] }>().setMaxListeners(0);

  constructor(private readonly options: { home: Home; sessions: Sessions }) {}

  async get(input: ChangesInput): Promise<Changes> {
    return (await look(await this.#open(input))).changes;
  }

  async *watch(input: ChangesInput, signal?: AbortSignal): AsyncGenerator<Changes> {
    const subject = await this.#open(input);
    const watched = this.#watched.get(keyOf(subject)) ?? { watchers: 0 };
    this.#watched.set(keyOf(subject), watched);
    watched.watchers++;
    const due = new Feed<null>(signal);
    const wake = () => due.put('', null);
    this.#writes.on('done', wake);
    let timer: NodeJS.Timeout | undefined;
    let sent: string | undefined;
    let failures = 0;
    try {
      wake();
      for await (const _ of due) {
        clearTimeout(timer);
        // The session, its folder or the policy's permission may have gone.
        await this.#folderOf(input.sessionId);
        // Git fails on a file that vanishes while it is being read.
        const snapshot = await this.#share(watched, subject).catch((error) => {
          if (++failures > TOLERATED_FAILURES) throw error;
        });
        if (snapshot) failures = 0;
        if (snapshot && snapshot.digest !== sent) {
          sent = snapshot.digest;
          yield snapshot.changes;
          await sleep(JSON.stringify(snapshot.changes).length / CHARACTERS_PER_MS, undefined, {
            signal,
          }).catch(() => {});
        }
        timer = setTimeout(
          wake,
          Math.max(0, Math.min(POLL_MS, (watched.taking?.freshUntil ?? 0) - performance.now() + 1)),
        );
      }
    } finally {
      clearTimeout(timer);
      this.#writes.off('done', wake);
      if (--watched.watchers === 0) this.#watched.delete(keyOf(subject));
    }
  }

  /** Only a file that is listed can be read, so no path leads to an ignored file or out of the repository. */
  async diff(input: FileDiffInput): Promise<FileDiff> {
    const subject = await this.#open(input);
    const known = this.#watched.get(keyOf(subject))?.latest?.listed.get(input.path);
    const listed = known ?? (await look(subject)).listed.get(input.path);
    if (!listed) throw new DroverError('CHANGES_STALE', 'That file has no changes now.');
    return diffFile(subject.repository, listed).catch(explainGit('compare the file'));
  }

  commit(input: CommitInput): Promise<{ commit: string }> {
    return this.#once(input.sessionId, `commit ${input.commitId}`, async (subject) => {
      const { repository } = subject;
      const made = await resumeCommit(repository, input.commitId);
      return { commit: made ?? (await commitFiles(repository, await look(subject), input)) };
    });
  }

  push({ sessionId, pushId, commit }: PushInput): Promise<Pushed> {
    return this.#once(sessionId, `push ${pushId}`, ({ repository }) => pushBranch(repository.git, commit));
  }

  /** A hook can outlast a call's time limit. Its retry then waits for the same outcome, even a failure. */
  #once<T>(sessionId: string, request: string, write: (subject: Subject) => Promise<T>): Promise<T> {
    const key = `${sessionId} ${request}`;
    const known = this.#requests.get(key);
    if (known) return known as Promise<T>;
    const outcome = this.#open({ sessionId, scope: 'uncommitted' })
      .then((subject) =>
        this.options.sessions.registry.inTurn(subject.repository.git.dir, () => write(subject)),
      )
      .finally(() => {
        for (const watched of this.#watched.values()) watched.taking = undefined;
        this.#writes.emit('done');
      });
    this.#requests.set(key, outcome);
    for (const oldest of [...this.#requests.keys()].slice(0, -REMEMBERED_REQUESTS))
      this.#requests.delete(oldest);
    return outcome;
  }

  /** However many people watch, git is asked once. */
  #share(watched: Watched, subject: Subject): Promise<Snapshot> {
    const started = performance.now();
    if (watched.taking && started < watched.taking.freshUntil) return watched.taking.snapshot;
    const taking = {
      freshUntil: Number.POSITIVE_INFINITY,
      snapshot: look(subject, watched.latest)
        .then((snapshot) => {
          watched.latest = snapshot;
          return snapshot;
        })
        .finally(() => {
          const now = performance.now();
          taking.freshUntil = now + Math.max(POLL_MS, (now - started) * REST_FACTOR);
        }),
    };
    watched.taking = taking;
    return taking.snapshot;
  }

  async #folderOf(sessionId: string): Promise<string> {
    const { sessions } = this.options;
    const { cwd } = sessions.get(sessionId);
    if (!existsSync(cwd)) throw new DroverError('FOLDER_NOT_FOUND', "The session's folder has been removed.");
    return sessions.worktrees.openFolder(cwd);
  }

  async #open({ sessionId, scope }: ChangesInput): Promise<Subject> {
    const { home, sessions } = this.options;
    const repository = await sessions.worktrees.openRepository(await this.#folderOf(sessionId));
    const worktree = sessions.worktrees.containing(repository.git.dir);
    return {
      repository,
      scope,
      worktree: worktree?.path === repository.git.dir ? worktree : undefined,
      privateDir: realPath(home.root),
    };
  }
}
