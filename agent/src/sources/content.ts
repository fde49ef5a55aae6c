import { isUtf8 } from 'node:buffer';
import { SOURCE_LIMITS, type SourceContent } from '@drover/schemas/source';
import { sha256 } from '@drover/schemas/sources/digest';
import { essentialPaths } from '@drover/schemas/sources/review';
import type { Tree, TreeFile } from './tree';

const listed = ({ path, executable, data }: TreeFile) => ({
  path,
  bytes: data.length,
  sha256: sha256(data),
  executable,
  binary: data.includes(0) || !isUtf8(data),
});

/** What the digest is computed from. */
export function listingOf({ commit, files }: Tree): SourceContent {
  return { format: 1, commit, files: files.map(listed) };
}

/** The listing with as much text as fits: manifests and specs, then scripts, then the rest from the smallest. */
export function contentOf({ commit, files }: Tree): SourceContent {
  const whole = files.map((file) => {
    const entry = listed(file);
    return { ...entry, text: entry.binary ? undefined : file.data.toString() };
  });
  const texts = new Map(whole.map(({ path, text }) => [path, text]));
  const bySize = whole.toSorted((a, b) => a.bytes - b.bytes).map(({ path }) => path);
  let room: number = SOURCE_LIMITS.textBytes;
  for (const path of new Set([...essentialPaths({ files: whole }), ...bySize])) {
    const bytes = Buffer.byteLength(JSON.stringify(texts.get(path) ?? ''));
    if (bytes > room) texts.delete(path);
    else room -= bytes;
  }
  return { format: 1, commit, files: whole.map((file) => ({ ...file, text: texts.get(file.path) })) };
}
