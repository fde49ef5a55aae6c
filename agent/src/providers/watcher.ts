import { statSync } from 'node:fs';
import { basename, relative, sep } from 'node:path';
import { type ChokidarOptions, type FSWatcher, watch } from 'chokidar';
import type { Log } from '../log';
import { isSkipped, SCAN_LIMITS } from './scan';

/** Gathers the events of one save, such as a truncation and the write after it. */
const GATHER_MS = 25;
/** A second look, for a write that came too soon after the last to raise an event of its own. */
const SECOND_LOOK_MS = 120;
/** As seldom as still shows a folder that was replaced within 300 ms. */
const ROOT_CHECK_MS = 200;
const MAX_LOGGED_FILES = 10;
/** Past this many, looking at everything is as quick. */
const MAX_EDITED_FILES = 50;
const OUT_OF_WATCHES = ['ENOSPC', 'EMFILE'];

export type StartWatching = (dir: string, options: ChokidarOptions) => FSWatcher;

interface WatcherOptions {
  dir: string;
  log: Log;
  /** Something in the folder may have changed. `edited` is given if only these files' content has. */
  changed(edited?: string[]): void;
  start?: StartWatching;
}

/** Differs when the folder is removed, made again, or is a link that now leads elsewhere. */
function identityOf(dir: string): string | undefined {
  try {
    const stats = statSync(dir);
    return stats.isDirectory() ? `${stats.dev} ${stats.ino} ${stats.birthtimeMs}` : undefined;
  } catch {
    return undefined;
  }
}

/** Watches the `.json` and `.js` files of the user's provider folder, whether or not it exists yet. */
export class FolderWatcher {
  mode: 'native' | 'polling' = 'native';
  readonly dir: string;
  readonly #files = new Set<string>();
  readonly #folders = new Set<string>();
  readonly #rootCheck = setInterval(() => this.#checkRoot(), ROOT_CHECK_MS).unref();
  #edited: string[] | undefined = [];
  #identity: string | undefined;
  #watcher: FSWatcher | undefined;
  #closing: Promise<unknown> | undefined;
  #gathering: NodeJS.Timeout | undefined;
  #secondLook: NodeJS.Timeout | undefined;

  constructor(private readonly options: WatcherOptions) {
    this.dir = options.dir;
    this.#restart();
    if (!this.#watcher) options.log.info(`Hot-reload watcher active: ${this.dir}`);
  }

  async close(): Promise<void> {
    clearInterval(this.#rootCheck);
    clearTimeout(this.#gathering);
    clearTimeout(this.#secondLook);
    await Promise.all([this.#closing, this.#watcher?.close()]);
  }

  #checkRoot(): void {
    if (identityOf(this.dir) === this.#identity) return;
    this.#restart();
    this.#gather();
  }

  #restart(): void {
    const { log, start = watch } = this.options;
    // Polling costs a stat for each file, so a large folder is polled less often.
    const pollingInterval = Math.max(100, this.#folders.size);
    this.#closing = this.#watcher?.close();
    this.#watcher = undefined;
    this.#folders.clear();
    this.#identity = identityOf(this.dir);
    if (this.#identity === undefined) return;
    this.#watcher = start(this.dir, {
      backend: this.mode === 'polling' ? 'polling' : 'auto',
      pollingInterval,
      ignoreInitial: true,
      ignorePermissionErrors: true,
      // A file that is deleted and made again within this time counts as changed.
      atomic: 100,
      depth: SCAN_LIMITS.depth + 2,
      ignored: (path, stats) => this.#ignores(path, stats),
    })
      .on('all', (event, path) => {
        if (event === 'unlinkDir') this.#folders.delete(path);
        if (/\.js(on)?$/.test(path)) this.#files.add(basename(path));
        this.#gather(event === 'change' ? path : undefined);
      })
      .on('ready', () => {
        log.info(`Hot-reload watcher active: ${this.dir}`);
        this.#gather();
      })
      .on('error', (error) => this.#failed(error as NodeJS.ErrnoException));
  }

  #ignores(path: string, stats?: { isDirectory(): boolean; isSymbolicLink(): boolean }): boolean {
    const names = relative(this.dir, path).split(sep);
    if (names[0] === '' || names[0] === '..') return false;
    // Inside a provider's folder, a name that starts with "_" may be a spec's.
    if (
      names.some(
        (name, depth) => (depth < 2 || name[0] !== '_') && isSkipped(name, { topLevel: depth === 0 }),
      )
    ) {
      return true;
    }
    if (!stats || stats.isSymbolicLink()) return false;
    if (!stats.isDirectory()) return !/\.js(on)?$/.test(path);
    if (this.#folders.size < SCAN_LIMITS.folders) this.#folders.add(path);
    return !this.#folders.has(path);
  }

  #failed(error: NodeJS.ErrnoException): void {
    const { log } = this.options;
    if (this.mode === 'polling' || !OUT_OF_WATCHES.includes(error.code ?? '')) {
      log.warn(`⚠ The hot-reload watcher reported: ${error.message}`);
      return;
    }
    log.warn(`⚠ The system is out of file watches (${error.code}), so hot reload falls back to polling.`);
    this.mode = 'polling';
    this.#restart();
    this.#gather();
  }

  #gather(editedFile?: string): void {
    if (editedFile === undefined || this.#edited?.length === MAX_EDITED_FILES) this.#edited = undefined;
    else this.#edited?.push(editedFile);
    this.#gathering ??= setTimeout(() => {
      const { log, changed } = this.options;
      this.#gathering = undefined;
      const files = [...this.#files].slice(0, MAX_LOGGED_FILES);
      for (const file of files) log.info(`File changed: ${file}, reloading...`);
      this.#files.clear();
      clearTimeout(this.#secondLook);
      this.#secondLook = setTimeout(changed, SECOND_LOOK_MS);
      changed(this.#edited);
      this.#edited = [];
    }, GATHER_MS);
  }
}
