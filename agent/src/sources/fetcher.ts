import { DroverError } from '@drover/schemas/errors';
import {
  type FetchStep,
  INDEX_HAS_NO_REF,
  isIndexUrl,
  type LoadProblem,
  type Pin,
  SOURCE_LIMITS,
  type SourceAddress,
  type SourceContent,
} from '@drover/schemas/source';
import { digestOf } from '@drover/schemas/sources/digest';
import { clip } from '@drover/schemas/text';
import { Feed } from '@drover/schemas/wire/feed';
import pLimit from 'p-limit';
import { isError } from '../config/problem';
import type { Log } from '../log';
import { loadRoot } from '../providers/root';
import { contentOf, listingOf } from './content';
import { explain } from './failures';
import { type FetchOptions, fetchTree } from './fetch';
import { fetchIndex } from './fetch-index';
import { readSnapshot, writeSnapshot, writeTree } from './snapshots';
import type { SourceStore } from './store';
import { checkPath, type Tree } from './tree';

const PARALLEL_FETCHES = 4;
const MAX_WAITING_FETCHES = 2 * SOURCE_LIMITS.sources;

const matches = (tree: Tree, { commit, digest }: Pin) =>
  tree.commit === commit && digestOf(listingOf(tree)) === digest;

/** Gets commits, from their repositories or from the snapshots of earlier fetches. */
export class Fetcher {
  readonly #inTurn = pLimit(PARALLEL_FETCHES);
  readonly #closed = new AbortController();

  constructor(
    private readonly store: SourceStore,
    private readonly log: Log,
  ) {}

  /** Fetches what the ref names now, and ends with what a review is built from. */
  async *inspect(address: SourceAddress, signal?: AbortSignal): AsyncGenerator<FetchStep> {
    if (address.ref && isIndexUrl(address.url))
      throw new DroverError('INVALID_INPUT', `${INDEX_HAS_NO_REF}.`);
    const steps = new Feed<FetchStep>(signal);
    const onProgress = (bytes: number) => steps.put('fetching', { phase: 'fetching', bytes });
    const work = async () => {
      const tree = await this.#fetch(address, { signal, onProgress });
      const content = contentOf(tree);
      await this.#keep(tree, digestOf(content));
      steps.put('ready', { phase: 'ready', content, problems: await this.#problemsOf(tree) });
    };
    onProgress(0);
    const done = work().then(
      () => steps.end(),
      (error) => steps.end(signal?.aborted ? undefined : this.report(error)),
    );
    for await (const batch of steps) yield* batch;
    await done;
  }

  /** The pinned commit if this machine has it, with its digest computed afresh. */
  async stored(pin: Pin): Promise<Tree | undefined> {
    const tree = await readSnapshot(this.store.snapshotFile(pin.digest));
    return tree && matches(tree, pin) ? tree : undefined;
  }

  /** As `stored`, but it fetches the commit if need be. */
  async obtain(pinned: Pin & SourceAddress, signal?: AbortSignal): Promise<Tree> {
    const stored = await this.stored(pinned);
    if (stored) return stored;
    const tree = await this.#fetch({ url: pinned.url, ref: pinned.commit }, { signal });
    if (isIndexUrl(pinned.url) && tree.commit !== pinned.commit) {
      throw new DroverError('SOURCE_REF_NOT_FOUND', 'The index has changed since this version was approved.');
    }
    if (!matches(tree, pinned)) {
      throw new DroverError(
        'SOURCE_DIGEST_MISMATCH',
        "The commit's files are not those that were approved, so nothing was changed. Review the source again.",
      );
    }
    await this.#keep(tree, pinned.digest);
    return tree;
  }

  /** Keeps a pinned version from the text of its files, for an index, which offers only its newest. */
  async accept(pin: Pin, { commit, files }: SourceContent): Promise<void> {
    for (const { path } of files) checkPath(path);
    const tree = {
      commit,
      files: files.map(({ path, text = '' }) => ({ path, executable: false, data: Buffer.from(text) })),
    };
    if (!matches(tree, pin))
      throw new DroverError('SOURCE_DIGEST_MISMATCH', 'Those are not the approved files.');
    await this.#keep(tree, pin.digest);
  }

  /** Logs the whole of an error, and returns what may be said of it elsewhere. */
  report(error: unknown): DroverError {
    const failure = explain(error);
    const detail = failure.cause instanceof Error ? `\n${failure.cause.message}` : '';
    this.log.warn(`A source failed: ${failure.message}${detail.replace(/\/\/[^/\s]*@/g, '//')}`);
    return failure;
  }

  close(): void {
    this.#closed.abort(new DroverError('DAEMON_NOT_RUNNING', 'The fetch was stopped. Nothing was changed.'));
  }

  #fetch(address: SourceAddress, options: Partial<FetchOptions>): Promise<Tree> {
    if (this.#inTurn.pendingCount >= MAX_WAITING_FETCHES)
      throw new DroverError(
        'LIMIT_EXCEEDED',
        'Too many fetches are waiting on this machine. Try again later.',
      );
    const signal = AbortSignal.any([this.#closed.signal, options.signal ?? []].flat());
    return this.#inTurn(() =>
      isIndexUrl(address.url)
        ? fetchIndex(address.url, { ...options, signal })
        : this.store.inScratch((gitDir) => fetchTree(address, { ...options, gitDir, signal })),
    );
  }

  async #keep(tree: Tree, digest: string): Promise<void> {
    await writeSnapshot(this.store.snapshotFile(digest), tree);
    await this.store.pruneSnapshots();
  }

  #problemsOf(tree: Tree): Promise<LoadProblem[]> {
    return this.store.inScratch(async (dir) => {
      await writeTree(dir, { ...tree, files: tree.files.map((file) => ({ ...file, executable: false })) });
      return [...loadRoot({ origin: 'external', dir }).problems, ...(tree.leftOut ?? [])]
        .sort((a, b) => Number(isError(b)) - Number(isError(a)))
        .slice(0, SOURCE_LIMITS.problems)
        .map(({ severity, file, line, message }) => ({
          severity,
          file: clip(file, 1000),
          line,
          message: clip(message, 1000),
        }));
    });
  }
}
