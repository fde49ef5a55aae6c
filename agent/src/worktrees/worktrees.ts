import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { DroverError, reasonOf } from '@drover/schemas/errors';
import type { StartInput } from '@drover/schemas/session';
import { watchValue } from '@drover/schemas/wire/feed';
import type {
  InspectWorktreeInput,
  Losses,
  Release,
  RemoveWorktreeInput,
  Worktree,
} from '@drover/schemas/worktree';
import type { ConfigStore } from '../config/store';
import { Folders } from '../folders/folders';
import { explainGit } from '../git/failures';
import { findRepository, type Repository } from '../git/repository';
import type { Log } from '../log';
import { isWithin } from '../providers/places';
import type { Registry } from '../sessions/registry';
import { addCheckout, deleteCheckout, planBranch, shortRef } from './checkout';
import { findLosses, summariseLosses } from './losses';
import type { WorktreeRecord, WorktreeStore } from './store';

const MAX_WORKTREES = 500;

interface WorktreesOptions {
  store: WorktreeStore;
  config: ConfigStore;
  registry: Registry;
  log: Log;
}

function requireUnused({ inUse }: Worktree): void {
  if (inUse)
    throw new DroverError('WORKTREE_IN_USE', 'A running session works in the worktree. Stop it first.');
}

/** The git worktrees that Drover made for sessions. The folder policy treats each as its repository. */
export class Worktrees {
  readonly #changes = new EventEmitter<{ change: [] }>().setMaxListeners(0);
  readonly #removing = new Set<string>();

  constructor(private readonly options: WorktreesOptions) {}

  load(): Promise<void> {
    return this.options.store.load();
  }

  containing(folder: string): WorktreeRecord | undefined {
    return [...this.options.store.records.values()].find(({ path }) => isWithin(folder, path));
  }

  /** The folder that one in a worktree is a copy of. Any other folder is its own. */
  originOf(folder: string): string {
    const record = this.containing(folder);
    return record ? join(record.repository, relative(record.path, folder)) : folder;
  }

  /** As `Folders.open`, for a folder that may be in a worktree. */
  async openFolder(typed = ''): Promise<string> {
    const { allowedFolders } = this.options.config.current.policy;
    const record = this.containing(typed);
    if (!record) return new Folders(allowedFolders).open(typed);
    if (this.#removing.has(record.sessionId))
      throw new DroverError('FOLDER_NOT_FOUND', 'That worktree is being removed.');
    if (allowedFolders) await new Folders(allowedFolders).open(record.repository);
    return new Folders([record.path]).open(typed);
  }

  /** The policy must allow the whole repository, since all of it is shown or copied. */
  async openRepository(folder: string | undefined): Promise<Repository> {
    const repository = await findRepository(await this.openFolder(folder));
    await this.openFolder(repository.git.dir).catch((cause) => {
      throw new DroverError(
        'POLICY_FORBIDS',
        "This machine's policy allows only a part of this repository.",
        { cause },
      );
    });
    return repository;
  }

  /** Resolves to the launch's folder within the session's worktree, which is made unless it exists. */
  async prepare({ sessionId, cwd, title, prompt, worktree }: StartInput): Promise<string> {
    const { store, registry } = this.options;
    const folder = await this.openFolder(cwd);
    const { git, commonDir } = await this.openRepository(folder);
    // Git does not make two worktrees of one repository at once safely.
    const { path } = await registry.inTurn(commonDir, async () => {
      const earlier = store.records.get(sessionId);
      if (earlier?.ready) {
        if (earlier.commonDir === commonDir && (worktree?.branch || earlier.branch) === earlier.branch)
          return earlier;
        throw new DroverError(
          'NAME_TAKEN',
          `An earlier session "${sessionId}" left another worktree. Remove that, or use another id.`,
        );
      }
      if (earlier) await this.#abandon(earlier);
      if (store.records.size >= MAX_WORKTREES)
        throw new DroverError(
          'LIMIT_EXCEEDED',
          `This machine has ${MAX_WORKTREES} worktrees. Remove some first.`,
        );
      const repository = this.originOf(git.dir);
      const topic = (title ?? prompt ?? '').slice(0, 200);
      return this.#make({
        ...(await planBranch(git, { ...worktree, sessionId, topic })),
        path: await store.pathFor(sessionId, repository),
        sessionId,
        repository,
        commonDir,
        createdAt: Date.now(),
        ready: false,
      });
    });
    const inside = join(path, relative(git.dir, folder));
    // The base need not have that folder.
    if (existsSync(path)) await mkdir(inside, { recursive: true });
    return inside;
  }

  /** Newest first. */
  list(): Worktree[] {
    const records = [...this.options.store.records.values()];
    return records.sort((a, b) => b.createdAt - a.createdAt).map((record) => this.#view(record));
  }

  async *watch(signal?: AbortSignal): AsyncGenerator<Worktree[]> {
    const subscribe = (changed: () => void) => {
      const stop = this.options.registry.onChange(changed);
      this.#changes.on('change', changed);
      return () => {
        stop();
        this.#changes.off('change', changed);
      };
    };
    let sent: string | undefined;
    for await (const list of watchValue({ read: () => this.list(), subscribe }, signal)) {
      const text = JSON.stringify(list);
      if (text !== sent) yield list;
      sent = text;
    }
  }

  async inspect({ sessionId, keepBranch }: InspectWorktreeInput): Promise<Worktree & { losses: Losses }> {
    const record = this.#get(sessionId);
    const losses = await findLosses(record, keepBranch).catch(explainGit('examine the worktree'));
    return { ...this.#view(record), losses };
  }

  remove(input: RemoveWorktreeInput): Promise<Worktree> {
    return this.options.registry.inTurn(input.sessionId, () =>
      this.#remove(input, (losses) => {
        if (!losses.digest || losses.digest === input.discard) return;
        const advice = input.discard
          ? 'It has changed since you looked. Look again.'
          : 'Save what you need, or confirm the loss.';
        throw new DroverError('WORKTREE_HAS_WORK', `${summariseLosses(losses)} ${advice}`);
      }),
    );
  }

  /** For a session that is gone, in its turn. Its worktree goes too, but only if nothing at all is lost with it. */
  async release(sessionId: string): Promise<Release | undefined> {
    const record = this.options.store.records.get(sessionId);
    if (!record) return undefined;
    try {
      const worktree = await this.#remove({ sessionId }, (losses) => {
        if (this.options.registry.all.some(({ detail }) => isWithin(detail.cwd, record.path)))
          throw new DroverError('WORKTREE_IN_USE', 'Another session has its folder in the worktree.');
        if (losses.digest) throw new DroverError('WORKTREE_HAS_WORK', summariseLosses(losses));
      });
      return { worktree };
    } catch (error) {
      this.options.log.info(`The worktree of ${sessionId} is kept: ${(error as Error).message}`);
      return { worktree: this.#view(record), keptBecause: reasonOf(error).message };
    }
  }

  async #remove(input: InspectWorktreeInput, check: (losses: Losses) => void): Promise<Worktree> {
    const record = this.#get(input.sessionId);
    requireUnused(this.#view(record));
    this.#removing.add(record.sessionId);
    try {
      return await this.options.registry.inTurn(record.commonDir, async () => {
        const { losses, ...worktree } = await this.inspect(input);
        requireUnused(worktree);
        check(losses);
        await this.#delete(record, losses);
        return worktree;
      });
    } finally {
      this.#removing.delete(record.sessionId);
    }
  }

  async #make(record: WorktreeRecord): Promise<WorktreeRecord> {
    const { store } = this.options;
    // A failed checkout is deleted, which must never take an earlier folder with it.
    if (existsSync(record.path))
      throw new DroverError(
        'NAME_TAKEN',
        `A worktree's folder for "${record.sessionId}" exists already. Use another id.`,
      );
    await store.save(record);
    try {
      await addCheckout(record);
      await store.save({ ...record, ready: true });
    } catch (error) {
      await this.#abandon(record);
      throw error;
    } finally {
      // One that could not be cleared away is listed too.
      this.#changes.emit('change');
    }
    return record;
  }

  /** Clears away a checkout that was never finished. */
  async #abandon(record: WorktreeRecord): Promise<void> {
    const { deletesBranch, commits } = await findLosses(record);
    await this.#delete(record, { deletesBranch: deletesBranch && commits.count === 0 });
  }

  async #delete(record: WorktreeRecord, what: { deletesBranch: boolean }): Promise<void> {
    await deleteCheckout(record, what);
    await this.options.store.forget(record.sessionId);
    this.#changes.emit('change');
  }

  #get(sessionId: string): WorktreeRecord {
    const record = this.options.store.records.get(sessionId);
    if (!record)
      throw new DroverError('WORKTREE_NOT_FOUND', `This machine has no worktree for "${sessionId}".`);
    return record;
  }

  #view({ sessionId, path, repository, branch, base, createdAt }: WorktreeRecord): Worktree {
    const { registry } = this.options;
    const sessionTitle = registry.find(sessionId)?.detail.title;
    const inUse = registry.live.some(({ detail }) => isWithin(detail.cwd, path));
    return { sessionId, path, repository, branch, base: shortRef(base), createdAt, sessionTitle, inUse };
  }
}
