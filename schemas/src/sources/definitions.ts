/** Finds a commit's providers in its list of files. It errs towards finding more than a loader would. */
import { posix } from 'node:path';
import { DroverError } from '../errors';
import { MANIFEST_NAMES } from '../provider';
import { SOURCE_LIMITS, type SourceFile } from '../source';

const FALLBACK_SPECS = ['specs/default.json', 'spec.json'];

export type Json = Record<string, unknown>;

export interface Definition {
  path: string;
  /** Empty if the file is not a JSON object, which no machine loads. */
  json: Json;
}

export interface ProviderDefinition {
  dir: string;
  manifest: Definition;
  specs: Definition[];
}

export const objectIn = (value: unknown): Json =>
  typeof value === 'object' && value !== null ? (value as Json) : {};

export const listIn = (value: unknown): Json[] => (Array.isArray(value) ? value.map(objectIn) : []);

/** Paths that are equal when folded are one file on some file systems. */
export const foldPath = (path: string) => path.normalize('NFD').toUpperCase().toLowerCase();

function parse(text: string): Json {
  try {
    const json = objectIn(JSON.parse(text.replace(/^\ufeff/, '')));
    // Throws for nesting too deep to show, which is far deeper than a machine loads.
    JSON.stringify(json);
    return json;
  } catch {
    return {};
  }
}

function read({ path, binary, text }: SourceFile): Definition {
  if (binary || text !== undefined) return { path, json: parse(text ?? '') };
  throw new DroverError(
    'LIMIT_EXCEEDED',
    `A review shows every manifest and spec, and ${SOURCE_LIMITS.textBytes / 2 ** 20} MiB of text at most. Split the repository.`,
  );
}

const isSearched = (path: string) => !/^examples\/|(^|\/)([._]|node_modules\/)/.test(path);

export function findProviders(files: SourceFile[]): ProviderDefinition[] {
  const byPath = new Map(files.map((file) => [foldPath(file.path), file]));
  const manifests = new Map<string, SourceFile>();
  for (const name of MANIFEST_NAMES.toReversed()) {
    for (const file of files) {
      if (posix.basename(file.path) === name && isSearched(file.path))
        manifests.set(posix.dirname(file.path), file);
    }
  }
  const alreadyRead = new Map<SourceFile, Definition>();
  const readOnce = (file: SourceFile) => {
    const definition = alreadyRead.get(file) ?? read(file);
    alreadyRead.set(file, definition);
    return definition;
  };
  return [...manifests].map(([dir, file]) => {
    const manifest = readOnce(file);
    const named = listIn(manifest.json.compatibility).flatMap(({ spec }) =>
      typeof spec === 'string' ? spec : [],
    );
    const specs = [...named, ...FALLBACK_SPECS].flatMap(
      (spec) => byPath.get(foldPath(posix.join(dir, spec))) ?? [],
    );
    return { dir, manifest, specs: [...new Set(specs)].map(readOnce) };
  });
}
