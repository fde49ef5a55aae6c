import {
  type Change,
  isIndexUrl,
  type MachineSources,
  type ReviewFact,
  type ReviewProvider,
  type SourceReview,
} from '@drover/schemas/source';
import { table } from '../cli/output';

const MARKS: Record<Change, string> = { added: '+', changed: '~', removed: '-', unchanged: ' ' };
const RELATIONS = { replaces: 'Replaces', shadowedBy: 'Is hidden by', conflictsWith: 'Conflicts with' };
const ORIGINS = {
  upstream: 'the built-in provider',
  user: "the user folder's provider",
  external: 'the source',
};

export const short = (commit: string | null) => commit?.slice(0, 12) ?? '-';

/** The bar keeps a repository's text from passing for the review's own. */
const quoted = (text: string) =>
  text
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
    .map((line) => `  │ ${line}`);

function factLines({ change, label, value, before, file }: ReviewFact, dir: string): string[] {
  const place = file.startsWith(`${dir}/`) ? file.slice(dir.length + 1) : file;
  const line = `  ${MARKS[change]} ${label}: ${value}  [${place}]`;
  return before === undefined ? [line] : [line, `      was: ${before}`];
}

function providerLines(provider: ReviewProvider): string[] {
  const { type, category, version, previousVersion, change, dir, overlaps, facts } = provider;
  const versions = [...new Set([previousVersion, version])].filter(Boolean).join(' → ');
  const heading = `${type} (${[category, versions].filter(Boolean).join(', ')}): ${change}`;
  if (change === 'unchanged') return [heading];
  return [
    heading,
    ...overlaps.map(({ relation, origin, source }) =>
      `  ${RELATIONS[relation]} ${ORIGINS[origin]} ${source ?? ''}`.trimEnd(),
    ),
    ...facts.flatMap((fact) => factLines(fact, dir)),
  ];
}

export function describeReview(review: SourceReview): string {
  const { name, url, ref, commit, baseCommit, digest } = review;
  const isIndex = isIndexUrl(url);
  const scripts = review.scripts.filter(({ change }) => change !== 'unchanged');
  const shownWhole = new Set(scripts.filter(({ change }) => change !== 'changed').map(({ path }) => path));
  const files = review.files.filter(({ path }) => !shownWhole.has(path));
  const sections = [
    [
      `Source  ${name}`,
      `From    ${url} (${isIndex ? 'an index' : (ref ?? 'default branch')})`,
      `${isIndex ? 'Hash  ' : 'Commit'}  ${commit}${baseCommit ? `, replacing ${short(baseCommit)}` : ''}`,
      `Digest  ${digest}`,
    ],
    ...review.providers.map(providerLines),
    ...scripts.map(({ path, change, text }) => [`Script ${path}: ${change}`, ...(text ? quoted(text) : [])]),
    ...(baseCommit
      ? files.map(({ path, change, diff, note }) => [
          `File ${path}: ${change}${note ? ` (${note})` : ''}`,
          ...(diff ? quoted(diff) : []),
        ])
      : [files.map(({ path }) => `File ${path}`)]),
    review.problems.map(
      ({ severity, file, line, message }) =>
        `⚠ ${severity} in ${file}${line ? `:${line}` : ''}: ${message.replace(/\s+/g, ' ')}`,
    ),
    // Last, where they are still on screen when the question is asked.
    review.warnings.map((warning) => `⚠ ${warning}`),
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
}

export function describeSources({ sources, conflicts }: MachineSources): string {
  if (sources.length === 0) return 'There are no sources. Add one with "drover source add URL".';
  const rows = sources.map(({ name, url, ref, commit, phase, teamSourceId, providers }) => {
    return [
      name,
      teamSourceId ? 'team' : 'machine',
      phase,
      short(commit),
      ref ?? '-',
      String(providers.length),
      url,
    ];
  });
  return [
    table(['NAME', 'FROM', 'STATE', 'COMMIT', 'REF', 'PROVIDERS', 'URL'], rows),
    ...sources.flatMap(({ name, error }) => (error ? `⚠ ${name}: ${error.message}` : [])),
    ...conflicts.map(({ type, sources: rivals, chosen }) =>
      chosen
        ? `${type} comes from ${chosen}, by choice.`
        : `⚠ ${rivals.join(' and ')} each offer ${type}. Run "drover source choose ${type} SOURCE".`,
    ),
  ].join('\n');
}
