/**
 * The layout of `external/`:
 *
 *   <name>                      a link to the live checkout, for people
 *   .store/state.json           what is live. Replacing it is the one step that switches a version.
 *   .store/checkouts/<id>/      an approved commit's files
 *   .store/snapshots/<digest>   a fetched commit, approved or not
 *   .store/scratch/<pid>-…/     work in progress
 */
import { lstatSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, readlink, rename, rm, stat, symlink } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import { withLock } from '../config/lock';
import type { Home } from '../home';
import { replaceFile } from '../local/replace-file';
import type { Log } from '../log';
import { writeTree } from './snapshots';
import { readState, type State } from './state';
import type { Tree } from './tree';

const CHECKOUTS = '.store/checkouts';
/** Running sessions may still use the files of the version before the live one. */
const CHECKOUTS_KEPT = 2;
const UNAPPROVED_KEPT = 20;

const namesIn = (dir: string) => readdir(dir).catch((): string[] => []);
const remove = (path: string) => rm(path, { recursive: true, force: true, maxRetries: 5 });

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

export class SourceStore {
  readonly #dir: string;
  readonly #stateFile: string;
  #writes: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly home: Home,
    private readonly log: Log,
  ) {
    this.#dir = join(home.external, '.store');
    this.#stateFile = join(this.#dir, 'state.json');
  }

  get state(): State {
    return readState(this.#stateFile);
  }

  /** The catalog's `externalRoots` and `chosenSource`. */
  get forCatalog() {
    return {
      externalRoots: () =>
        (this.#stateIfReadable()?.sources ?? []).map(({ name, history }) => ({
          source: name,
          dir: join(this.home.external, CHECKOUTS, history[0].checkout),
        })),
      chosenSource: (type: string) =>
        this.#stateIfReadable()?.choices.find((each) => each.type === type)?.source,
    };
  }

  snapshotFile(digest: string): string {
    return join(this.#dir, 'snapshots', digest);
  }

  /** The start of the commit id that a path in a checkout belongs to. */
  commitIn(path: string): string {
    return relative(join(this.home.external, CHECKOUTS), path).slice(0, 12);
  }

  /** Drover never deletes what someone put in `external/` by hand. */
  checkNoFolderNamed(name: string): void {
    if (lstatSync(join(this.home.external, name), { throwIfNoEntry: false })?.isSymbolicLink() !== false)
      return;
    throw new DroverError(
      'NAME_TAKEN',
      `external/${name} was put on the machine by hand, and is not loaded. Move it away, or choose another name.`,
    );
  }

  async inScratch<T>(work: (dir: string) => Promise<T>): Promise<T> {
    const scratch = join(this.#dir, 'scratch');
    await mkdir(scratch, { recursive: true, mode: 0o700 });
    for (const name of await namesIn(scratch)) {
      if (!isRunning(Number.parseInt(name, 10))) await this.#tidy(remove(join(scratch, name)));
    }
    const dir = await mkdtemp(join(scratch, `${process.pid}-`));
    try {
      return await work(dir);
    } finally {
      await this.#tidy(remove(dir));
    }
  }

  /** Lets `edit` change the state in place, and saves it. */
  update(edit: (state: State) => void | Promise<void>): Promise<void> {
    const written = this.#writes.then(async () => {
      await mkdir(join(this.home.external, CHECKOUTS), { recursive: true, mode: 0o700 });
      await withLock(this.#stateFile, async () => {
        const { state } = this;
        await edit(state);
        await replaceFile(this.#stateFile, `${JSON.stringify(state, null, 2)}\n`);
        await this.#tidy(this.#link(state).then(() => this.#prune(state)));
      });
    });
    this.#writes = written.catch(() => undefined);
    return written;
  }

  /** Writes the files out whole, and only then lets `edit` make their checkout live. */
  install(tree: Tree, edit: (state: State, checkout: string) => void): Promise<void> {
    return this.inScratch(async (dir) => {
      await writeTree(dir, tree);
      await this.update(async (state) => {
        const checkout = `${tree.commit.slice(0, 12)}-${newId()}`;
        edit(state, checkout);
        await rename(dir, join(this.home.external, CHECKOUTS, checkout));
      });
    });
  }

  /** Drops the oldest snapshots that no version needs. */
  async pruneSnapshots(): Promise<void> {
    const needed = new Set(this.state.sources.flatMap(({ history }) => history.map(({ digest }) => digest)));
    const spare: { file: string; at: number }[] = [];
    for (const name of await namesIn(join(this.#dir, 'snapshots'))) {
      const file = this.snapshotFile(name);
      const stats = needed.has(name) ? undefined : await stat(file).catch(() => undefined);
      if (stats) spare.push({ file, at: stats.mtimeMs });
    }
    for (const { file } of spare.sort((a, b) => b.at - a.at).slice(UNAPPROVED_KEPT)) await remove(file);
  }

  #stateIfReadable(): State | undefined {
    try {
      return this.state;
    } catch (error) {
      this.log.error((error as Error).message);
      return undefined;
    }
  }

  async #link({ sources }: State): Promise<void> {
    const { external } = this.home;
    const wanted = new Map(sources.map(({ name, history }) => [name, join(CHECKOUTS, history[0].checkout)]));
    for (const name of await namesIn(external)) {
      const target = await readlink(join(external, name)).catch(() => '');
      if (target !== wanted.get(name) && target.startsWith(CHECKOUTS)) await rm(join(external, name));
      else wanted.delete(name);
    }
    for (const [name, target] of wanted) await symlink(target, join(external, name));
  }

  async #prune({ sources }: State): Promise<void> {
    const kept = sources.flatMap(({ history }) =>
      history.slice(0, CHECKOUTS_KEPT).map(({ checkout }) => checkout),
    );
    const dir = join(this.home.external, CHECKOUTS);
    for (const name of await namesIn(dir)) if (!kept.includes(name)) await remove(join(dir, name));
  }

  /** What cannot be cleared away now is tried again next time, and fails no change. */
  #tidy(work: Promise<void>): Promise<void> {
    return work.catch((error) => this.log.error('Could not tidy external/', error));
  }
}
