import { existsSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import type { ProviderOrigin, ProviderProblem } from '@drover/schemas/provider';
import { type FileProblem, isError } from '../config/problem';
import type { ScriptChoice } from '../editors/scripts/sets';
import { type Identity, loadProvider, type ProviderFiles } from './load';
import type { Manifest } from './manifest';
import { isWithin, realPath } from './places';
import { type Fence, type Scan, scanRoot } from './scan';
import { Snapshot } from './snapshot';
import type { SpecChoice } from './specs';

export interface Root {
  origin: ProviderOrigin;
  source?: string;
  dir: string;
  /** Real paths that links and the root itself may not lead into. */
  excluded?: string[];
}

export interface Provider extends Identity {
  origin: ProviderOrigin;
  source?: string;
  dir: string;
  /** Relative to the root. */
  manifestFile: string;
  /** Present unless the manifest itself is broken. */
  manifest?: Manifest;
  specs: SpecChoice[];
  scripts: ScriptChoice[];
  /** What makes it unusable. */
  error?: FileProblem;
  /** Its files are broken now, and this is their last good version. */
  stale: boolean;
}

interface Folder {
  manifestFile: string;
  snapshot: Snapshot;
  provider?: Provider;
  problems: ProviderProblem[];
}

export interface LoadedRoot {
  root: Root;
  /** One for each type. */
  providers: Provider[];
  problems: ProviderProblem[];
  folders: Map<string, Folder>;
  scan: Scan;
}

function fenceOf({ origin, dir, excluded = [] }: Root): Fence {
  const real = realPath(dir);
  return (path) => {
    if (origin !== 'user' && !isWithin(path, real)) return 'This link leads out of its source.';
    if (!excluded.some((each) => isWithin(path, each))) return undefined;
    return 'This leads into sources, uploads or session storage, from which nothing is loaded.';
  };
}

function loadSafely(...args: Parameters<typeof loadProvider>): ProviderFiles {
  try {
    return loadProvider(...args);
  } catch (error) {
    const message = `The provider could not be checked (${(error as Error).name}).`;
    return { specs: [], scripts: [], problems: [{ severity: 'error', file: args[1], message }] };
  }
}

/** A broken save keeps the last good version. Deleting its spec or a script does not. */
function canFallBackTo(provider: Provider | undefined): provider is Provider {
  if (!provider || provider.error) return false;
  const scripts = provider.scripts.flatMap(({ folder, set }) =>
    Object.keys(set.texts).map((file) => join(folder, file)),
  );
  return [...provider.specs.map(({ file }) => file), ...scripts].every((file) =>
    existsSync(join(provider.dir, file)),
  );
}

function loadFolder(
  root: Root,
  manifestFile: string,
  { fence, last }: { fence: Fence; last?: Provider },
): Folder {
  const { origin, source } = root;
  const snapshot = new Snapshot(fence);
  const { identity, problems, ...files } = loadSafely(root.dir, manifestFile, {
    snapshot,
    previous: last?.specs,
  });
  const error = problems.find(isError);
  const dir = join(root.dir, dirname(manifestFile));
  const provider =
    error && canFallBackTo(last)
      ? { ...last, stale: true }
      : identity && { ...identity, origin, source, dir, manifestFile, ...files, error, stale: false };
  const type = provider?.type;
  return {
    manifestFile,
    snapshot,
    provider,
    problems: problems.map((each) => ({ ...each, origin, source, type })),
  };
}

/** Of two folders that claim a type, one that works is preferred, and then one named for it. */
const rank = ({ error, dir, type }: Provider) => (error ? 0 : 2) + (basename(dir) === type ? 1 : 0);

/**
 * Loads every provider under one root. It only reads files. Given the `previous` result, it reads only
 * what has changed since, and keeps the last good version of what has been broken. Given the `edited`
 * paths too, it looks only at the providers that hold them.
 */
export function loadRoot(root: Root, previous?: LoadedRoot, edited?: string[]): LoadedRoot {
  const { origin, source } = root;
  const known = previous?.root.dir === root.dir ? previous : undefined;
  const editedFiles = edited?.map((path) => relative(root.dir, path));
  const fence = fenceOf(root);
  const scan = known && edited ? known.scan : scanRoot(root.dir, fence);
  const folders = new Map<string, Folder>();
  for (const manifestFile of scan.manifests) {
    const dir = dirname(manifestFile);
    const before = known?.folders.get(dir);
    const isUntouched = dir !== '.' && editedFiles?.every((file) => !isWithin(file, dir));
    const unchanged = before?.manifestFile === manifestFile && (isUntouched || before.snapshot.isCurrent());
    const folder = unchanged ? before : loadFolder(root, manifestFile, { fence, last: before?.provider });
    folders.set(dir, folder);
  }

  const problems: ProviderProblem[] = [
    ...scan.problems.map((problem) => ({ ...problem, origin, source })),
    ...[...folders.values()].flatMap((folder) => folder.problems),
  ];
  const byType = new Map<string, Provider>();
  const claims = [...folders.values()].flatMap((folder) => folder.provider ?? []);
  for (const provider of claims.sort((a, b) => rank(b) - rank(a))) {
    const { type, manifestFile: file } = provider;
    const winner = byType.get(type);
    if (winner) {
      const message = `${winner.manifestFile} has the type "${type}" too, and is used instead. Change one type.`;
      problems.push({ severity: 'error', origin, source, type, file, message });
    } else {
      byType.set(type, provider);
    }
  }
  return { root, providers: [...byType.values()], problems, folders, scan };
}
