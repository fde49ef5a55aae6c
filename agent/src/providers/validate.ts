import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { DroverError } from '@drover/schemas/errors';
import { MANIFEST_NAMES } from '@drover/schemas/provider';
import { isEditorCategory } from '@drover/schemas/status';
import schema from '@drover/schemas/v1/provider.schema.json' with { type: 'json' };
import { MANIFEST_KEYS, namesHistory } from '../chat/history/check';
import { repeatedKeys } from '../config/json-file';
import { type FileProblem, isError } from '../config/problem';
import { expandTilde } from '../home';
import { type Finding, warning } from '../spec/findings';
import { loadProvider, locate } from './load';
import type { Manifest } from './manifest';
import { Snapshot } from './snapshot';
import type { SpecChoice } from './specs';

export interface Validation {
  valid: boolean;
  type: string | null;
  version: string | null;
  tier: 'extended' | 'declarative-only' | 'extended-legacy' | null;
  /** Relative to the provider's folder, in order of preference. */
  specs: string[];
  /** An editor provider's folders of scripts, likewise. */
  scripts?: string[];
  problems: FileProblem[];
}

const INERT_KEYS = Object.entries(schema.properties)
  .filter(([, { description }]) => /not (acted on|run)/.test(description))
  .map(([key]) => key);

const hasContent = (value: unknown) => typeof value !== 'object' || Object.keys(value ?? {}).length > 0;

function tierOf({ overrides, tui }: Manifest): Validation['tier'] {
  if (overrides && hasContent(overrides)) return 'extended';
  return tui ? 'declarative-only' : 'extended-legacy';
}

/** What the manifest says to no effect. The daemon leaves these unsaid, as they are only of use to an author. */
function* inertFindings(manifest: Manifest, specs: SpecChoice[]): Generator<Finding> {
  const accepted = 'Drover accepts this and does not act on it.';
  const otherKinds = isEditorCategory(manifest.category)
    ? ['autoApproveModes', 'approvalPositiveHints', ...(manifest.cli ? ['spawn'] : [])]
    : ['controls'];
  for (const [key, value] of Object.entries(manifest)) {
    const isInert = MANIFEST_KEYS.includes(key) ? !namesHistory(value) : INERT_KEYS.includes(key);
    if ((isInert || otherKinds.includes(key)) && hasContent(value)) yield warning(`/${key}`, accepted);
  }
  const { spawn, autoApproveModes } = manifest;
  if (spawn?.shell) yield warning('/spawn/shell', `${accepted} The program starts without a shell.`);
  for (const [index, { strategy }] of autoApproveModes?.modes.entries() ?? []) {
    if (strategy === 'post-boot-command')
      yield warning(`/autoApproveModes/modes/${index}/strategy`, accepted);
  }
  for (const { file, spec } of specs) {
    const pairs = [
      ['command', spawn?.command, 'binary', spec.binary],
      ['args', spawn?.args, 'spawn_args', spec.spawn_args],
      ['env', spawn?.env, 'env', spec.env],
    ] as const;
    for (const [key, value, specKey, specValue] of pairs) {
      if (value && hasContent(value) && specValue && !isDeepStrictEqual(value, specValue)) {
        yield warning(`/spawn/${key}`, `"${specKey}" in ${file} differs, and is used instead.`);
      }
    }
  }
}

function manifestAt(typed: string): string {
  const path = resolve(expandTilde(typed));
  if (!existsSync(path)) throw new DroverError('PROVIDER_NOT_FOUND', `${path} does not exist.`);
  if (!statSync(path).isDirectory()) return path;
  const name = MANIFEST_NAMES.find((each) => existsSync(join(path, each)));
  if (name) return join(path, name);
  throw new DroverError(
    'PROVIDER_NOT_FOUND',
    `${path} has no ${MANIFEST_NAMES.join(' or ')}. Name a provider's own folder.`,
  );
}

/** Checks a provider's folder or manifest just as the daemon does, and adds advice for its author. */
export function validateProvider(path: string): Validation {
  const manifestPath = manifestAt(path);
  const [dir, manifestFile] = [dirname(manifestPath), basename(manifestPath)];
  const snapshot = new Snapshot();
  const { identity, manifest, specs, scripts, problems } = loadProvider(dir, manifestFile, { snapshot });
  const unique = specs.filter(({ file }, index) => specs.findIndex((each) => each.file === file) === index);
  if (manifest) {
    const text = snapshot.read(manifestPath) ?? '';
    problems.push(...locate(manifestFile, text, [...inertFindings(manifest, unique)]));
    for (const each of [{ file: manifestFile, text }, ...unique]) {
      for (const { key, line } of repeatedKeys(each.text).slice(0, 20)) {
        const message = `"${key}" appears twice, and only the last one counts.`;
        problems.push({ severity: 'warning', file: each.file, line, message });
      }
    }
  }
  return {
    valid: !problems.some(isError),
    type: identity?.type ?? null,
    version: manifest?.providerVersion ?? null,
    tier: manifest ? tierOf(manifest) : null,
    specs: unique.map(({ file }) => file),
    ...(scripts.length > 0 && { scripts: [...new Set(scripts.map(({ folder }) => folder))] }),
    problems,
  };
}
