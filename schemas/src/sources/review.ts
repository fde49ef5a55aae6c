/**
 * Turns a commit's content into its review. A team's reviews are built by the relay, from content that it has
 * checked against the digest, so the machine that fetched it cannot show one thing and pin another.
 */
import { posix } from 'node:path';
import { DroverError } from '../errors';
import {
  type LoadProblem,
  type ReviewFact,
  type ReviewProvider,
  type ReviewScript,
  SOURCE_LIMITS,
  type SourceAddress,
  type SourceContent,
  type SourceReview,
} from '../source';
import { clip, escaped } from '../text';
import { findProviders, type ProviderDefinition } from './definitions';
import { diffFiles, type FilePair, pairFiles } from './diffs';
import { digestOf } from './digest';
import { type Fact, factsOf, scriptsIn } from './facts';
import { type AffectedMachine, few, impactOn, warningsAbout } from './impact';

const MAX_FACTS = 30_000;
const REORDERS_TEXT = /[\u202a-\u202e\u2066-\u2069]/;

export interface ReviewInput extends SourceAddress {
  name: string;
  content: SourceContent;
  /** The live version, if there is one. */
  base: SourceContent | undefined;
  problems: LoadProblem[];
  machines: AffectedMachine[];
}

type Described = Pick<ReviewProvider, 'dir' | 'type' | 'name' | 'category' | 'version'> & { facts: Fact[] };

const tooLarge = () =>
  new DroverError('LIMIT_EXCEEDED', 'The review would be too large to show whole. Split the repository.');

function describe(definition: ProviderDefinition): Described {
  const { dir, manifest } = definition;
  const text = (key: string) => {
    const value = manifest.json[key];
    return typeof value === 'string' ? escaped(clip(value, 128)) : null;
  };
  const type = text('type') ?? posix.basename(dir);
  const identity = { dir, type, name: text('name') ?? type, category: text('category') ?? 'unknown' };
  return { ...identity, version: text('providerVersion'), facts: factsOf(definition) };
}

function readContent({ files }: Pick<SourceContent, 'files'>) {
  const definitions = findProviders(files);
  const providers = new Map<string, Described>();
  const size = { facts: 0, length: 0 };
  for (const definition of definitions) {
    const provider = describe(definition);
    providers.set(definition.dir, provider);
    size.facts += provider.facts.length;
    for (const { file, field, value } of provider.facts)
      size.length += file.length + field.length + value.length;
    if (size.facts > MAX_FACTS || size.length > SOURCE_LIMITS.reviewBytes) throw tooLarge();
  }
  const facts = [...providers.values()].flatMap((provider) => provider.facts);
  return {
    providers,
    definitions: definitions.flatMap(({ manifest, specs }) => [manifest, ...specs].map(({ path }) => path)),
    scripts: scriptsIn(files, facts).map(({ path }) => path),
  };
}

/** The paths whose text matters to a review, those that matter most first. */
export function essentialPaths(content: Pick<SourceContent, 'files'>): string[] {
  const { definitions, scripts } = readContent(content);
  return [...definitions, ...scripts];
}

function compareFacts(before: Fact[], after: Fact[]): ReviewFact[] {
  const keyOf = ({ file, field, label }: Fact) => JSON.stringify([file, field, label]);
  const left = new Map(before.map((fact) => [keyOf(fact), fact]));
  const present = after.map((fact): ReviewFact => {
    const old = left.get(keyOf(fact));
    left.delete(keyOf(fact));
    if (!old) return { ...fact, change: 'added' };
    return old.value === fact.value
      ? { ...fact, change: 'unchanged' }
      : { ...fact, change: 'changed', before: old.value };
  });
  return [...present, ...[...left.values()].map((fact) => ({ ...fact, change: 'removed' as const }))];
}

function changedFolders(pairs: FilePair[]): Set<string> {
  const folders = new Set<string>();
  for (const { path, change } of pairs) {
    if (change === 'unchanged') continue;
    for (let dir = posix.dirname(path); !folders.has(dir); dir = posix.dirname(dir)) folders.add(dir);
  }
  return folders;
}

function compareProviders(before: Map<string, Described>, after: Map<string, Described>, pairs: FilePair[]) {
  const changed = changedFolders(pairs);
  return [...new Map([...before, ...after]).values()].map((provider) => {
    const [old, now] = [before.get(provider.dir), after.get(provider.dir)];
    const kept = changed.has(provider.dir) ? 'changed' : 'unchanged';
    // A folder that claims another type is a new provider, and may replace a different one.
    const change: ReviewProvider['change'] = !now ? 'removed' : old?.type === now.type ? kept : 'added';
    const facts = compareFacts(old?.facts ?? [], now?.facts ?? []);
    return { ...provider, previousVersion: old?.version ?? null, change, facts };
  });
}

function* warningsOf({ providers, scripts }: Pick<SourceReview, 'providers' | 'scripts'>, pairs: FilePair[]) {
  if (providers.every(({ change }) => change === 'removed'))
    yield 'This commit has no providers. Each belongs in <category>/<type>/provider.v1.json.';
  for (const provider of providers) yield* warningsAbout(provider);
  const paths = (files: { path: string }[]) => few(files.map(({ path }) => path));
  const unread = scripts.filter(({ change, text }) => text === null && change !== 'removed');
  if (unread.length > 0)
    yield `These can run, but are binary or too large to show: ${paths(unread)}. Check them in the repository.`;
  const reordered = pairs.filter(({ after }) => REORDERS_TEXT.test(after?.text ?? ''));
  if (reordered.length > 0)
    yield `These have characters that reorder text, so they may not read as they run: ${paths(reordered)}.`;
}

export async function buildReview(input: ReviewInput): Promise<SourceReview> {
  const { name, url, ref, content, base, problems } = input;
  const [before, after] = [readContent(base ?? { files: [] }), readContent(content)];
  const byPath = pairFiles(base?.files ?? [], content.files);
  const pairs = [...byPath.values()];
  const impact = impactOn(input.machines, name);
  const providers = compareProviders(before.providers, after.providers, pairs)
    .map((provider) => ({ ...provider, ...impact(provider.type) }))
    .sort((a, b) => (a.dir < b.dir ? -1 : 1));
  const scripts = [...new Set([...after.scripts, ...before.scripts])]
    .sort()
    .flatMap((path): ReviewScript[] => {
      const pair = byPath.get(path);
      return pair
        ? [{ path, change: pair.change, bytes: pair.after?.bytes ?? 0, text: pair.after?.text ?? null }]
        : [];
    });
  const files = await diffFiles(pairs, new Set([...after.definitions, ...after.scripts]));
  const warnings = [...warningsOf({ providers, scripts }, pairs)];
  const cut = files.filter(({ note }) => note?.startsWith('Cut')).map(({ path }) => path);
  if (cut.length > 0) warnings.push(`Some diffs are cut: ${few(cut)}. The list of commands is complete.`);

  const pin = { commit: content.commit, digest: digestOf(content), baseCommit: base?.commit ?? null };
  const review = { name, url, ref, ...pin, warnings, providers, scripts, files, problems };
  if (Buffer.byteLength(JSON.stringify(review)) > SOURCE_LIMITS.reviewBytes) throw tooLarge();
  return review;
}
