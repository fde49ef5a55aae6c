import { type Dirent, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { MANIFEST_NAMES } from '@drover/schemas/provider';
import type { FileProblem } from '../config/problem';
import { realPath } from './places';

export const SCAN_LIMITS = { depth: 6, folders: 10_000, providers: 2000 };

/** A provider's own folders, in which no other provider is looked for. */
const PROVIDER_PARTS = ['specs', 'scripts'];

export const isSkipped = (name: string, { topLevel }: { topLevel: boolean }) =>
  /^[._]/.test(name) || name === 'node_modules' || (topLevel && name === 'examples');

/** Says why a real path may not be read, if it may not. */
export type Fence = (realPath: string) => string | undefined;

interface Folder {
  path: string;
  real: string;
  depth: number;
  inProvider: boolean;
}

export interface Scan {
  /** Relative to the root. */
  manifests: string[];
  problems: FileProblem[];
}

function leadsToFolder(path: string): boolean | undefined {
  try {
    return statSync(path).isDirectory();
  } catch {
    return undefined;
  }
}

/** Finds the manifests under `root`, breadth first and in name order, so that disk order decides nothing. */
export function scanRoot(root: string, fence: Fence): Scan {
  const manifests: string[] = [];
  const problems: FileProblem[] = [];
  const report = (severity: FileProblem['severity'], path: string, message: string) =>
    void problems.push({ severity, file: path || '.', message });

  function entriesOf({ path, real }: Folder): Dirent[] {
    const refusal = fence(real);
    if (refusal) report('error', path, refusal);
    try {
      const entries = refusal ? [] : readdirSync(real, { withFileTypes: true });
      return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'ENOTDIR') report('error', path, 'This is not a folder.');
      else if (code !== 'ENOENT') report('error', path, `The folder cannot be read (${code}).`);
      return [];
    }
  }

  function realFolder(parent: Folder, entry: Dirent): string | undefined {
    const path = join(parent.real, entry.name);
    if (!entry.isSymbolicLink()) return entry.isDirectory() ? path : undefined;
    const isFolder = leadsToFolder(path);
    if (isFolder === undefined) report('warning', join(parent.path, entry.name), 'This link leads nowhere.');
    return isFolder ? realPath(path) : undefined;
  }

  const queue: Folder[] = [{ path: '', real: realPath(root), depth: 0, inProvider: false }];
  const seen = new Set(queue.map((folder) => folder.real));
  for (const [index, folder] of queue.entries()) {
    if (index === SCAN_LIMITS.folders) {
      report(
        'error',
        '',
        `Only the first ${SCAN_LIMITS.folders} folders were searched. Keep providers apart.`,
      );
      break;
    }
    const entries = entriesOf(folder);
    const manifest = MANIFEST_NAMES.find((name) => entries.some((entry) => entry.name === name));
    if (manifest && manifests.length === SCAN_LIMITS.providers) {
      report('error', '', `Only the first ${SCAN_LIMITS.providers} providers were loaded. Remove some.`);
      break;
    }
    if (manifest) manifests.push(join(folder.path, manifest));
    const inProvider = folder.inProvider || manifest !== undefined;

    for (const entry of entries) {
      const { name } = entry;
      if (isSkipped(name, { topLevel: index === 0 }) || (manifest && PROVIDER_PARTS.includes(name))) continue;
      const path = join(folder.path, name);
      if (!manifest && /^provider(\.v1)?\.json(\.txt)?$/i.test(name.trim())) {
        report('error', path, `Name this file exactly ${MANIFEST_NAMES[0]}.`);
      }
      const real = realFolder(folder, entry);
      if (real === undefined || seen.has(real) || queue.length > SCAN_LIMITS.folders) continue;
      seen.add(real);
      if (folder.depth < SCAN_LIMITS.depth) queue.push({ path, real, depth: folder.depth + 1, inProvider });
      else if (!inProvider)
        report('warning', path, `Folders over ${SCAN_LIMITS.depth} deep are not searched.`);
    }
  }
  return { manifests, problems };
}
