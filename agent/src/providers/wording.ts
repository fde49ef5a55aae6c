import { formatDuration } from '@drover/schemas/duration';
import type { ProviderDetection, ProviderInfo, ProviderListing } from '@drover/schemas/provider';
import type { Readiness } from '@drover/schemas/readiness';
import {
  AUTHENTICATION_WORDS,
  CHECKING,
  otherFault,
  readinessIn,
  readinessWord,
} from '@drover/schemas/readiness-wording';
import { table } from '../cli/output';
import { describeProblem, type FileProblem, isError, placeOf } from '../config/problem';
import type { Validation } from './validate';

export const originOf = ({ origin, source }: { origin: string; source?: string }) =>
  source === undefined ? origin : `${origin} ${source}`;

const VERIFIED = { verified: 'yes', failing: 'failing', unverified: 'no', checking: 'checking' };

/** The word, and the age of the result. */
function readinessCells(readiness: Readiness | null | undefined): string[] {
  if (!readiness) return [readiness === null ? CHECKING : '-', '-'];
  return [readinessWord(readiness), `${formatDuration(Date.now() - readiness.checkedAt)} ago`];
}

function originCell(provider: ProviderInfo): string {
  if (provider.adapter) return provider.adapter.configurationId ? 'team configuration' : 'installed package';
  return provider.origin === 'upstream' ? 'upstream (built-in)' : originOf(provider);
}

function noteOn(provider: ProviderInfo): string {
  const { unavailable, shadows, stale, verification } = provider;
  const notes = [
    otherFault(provider)?.message ?? readinessIn(provider)?.message ?? [],
    stale ? ['Its last good version is in use.'] : [],
    verification && !unavailable ? [verification.message] : [],
    shadows.map((hidden) => `Overrides ${originOf(hidden)}.`),
  ];
  return notes.flat().join(' ');
}

export function describeProviders(providers: ProviderInfo[]): string {
  if (providers.length === 0) return 'There are no providers. "drover provider init TYPE" starts one.';
  return table(
    ['TYPE', 'NAME', 'CATEGORY', 'ORIGIN', 'ENABLED', 'READINESS', 'CHECKED', 'VERIFIED', 'SPEC', 'NOTE'],
    providers.map((provider) => {
      const { type, name, category, enabled, spec, verification } = provider;
      return [
        type,
        name,
        category,
        originCell(provider),
        enabled ? 'yes' : 'no',
        ...readinessCells(readinessIn(provider)),
        verification ? VERIFIED[verification.state] : '-',
        spec ?? '-',
        noteOn(provider),
      ];
    }),
  );
}

/** The errors that the table of providers does not already show. */
export function describeFaults({ providers, problems, configProblems }: ProviderListing): string[] {
  const shown = new Set(providers.map((provider) => provider.unavailable?.message));
  const faults = problems.filter((problem) => isError(problem) && !shown.has(describeProblem(problem)));
  return [
    ...configProblems.map((problem) => `⚠ ${describeProblem(problem)}`),
    ...faults.map((problem) => `⚠ ${describeProblem(problem)} (${originOf(problem)})`),
  ];
}

/** Only a command on the machine itself is told where programs were looked for. */
function lookupLines(detections: ProviderDetection[]): string[] {
  const failed = detections.filter(
    ({ reasonCode }) => reasonCode === 'EXECUTABLE_NOT_FOUND' || reasonCode === 'PREFLIGHT_FAILED',
  );
  const byPath = new Map<string, Set<string>>();
  for (const { lookup } of failed)
    if (lookup)
      byPath.set(
        lookup.path,
        (byPath.get(lookup.path) ?? new Set()).add(lookup.executable ?? lookup.command),
      );
  return [...byPath].map(([path, commands]) => `The PATH used for ${[...commands].join(', ')}: ${path}`);
}

export function describeDetections(detections: ProviderDetection[]): string {
  const rows = detections.map(({ type, installed, version, authentication, message, readiness }) => [
    type,
    installed ? 'yes' : 'no',
    version ?? '-',
    installed ? (AUTHENTICATION_WORDS[authentication] ?? '-') : '-',
    ...readinessCells(readiness),
    message ?? '',
  ]);
  const models = detections.flatMap(({ type, readiness }) =>
    readiness?.models.length ? `Models of ${type}: ${readiness.models.join(', ')}` : [],
  );
  const notes = [...models, ...lookupLines(detections)].join('\n');
  const header = ['TYPE', 'INSTALLED', 'VERSION', 'SIGN-IN', 'READINESS', 'CHECKED', 'NOTE'];
  return [table(header, rows), notes].filter(Boolean).join('\n\n');
}

/** A configuration stays off for as long as its adapter is, so the result may not be what was asked for. */
export function describeSwitch({ type, unavailable, readiness }: ProviderInfo, switchedOn: boolean): string {
  if (!switchedOn) return `Disabled ${type}.`;
  if (unavailable) return `Enabled ${type}.\n⚠ It cannot be launched yet: ${unavailable.message}`;
  return `Enabled ${type}.${readiness?.message ? `\n${readinessWord(readiness)}: ${readiness.message}` : ''}`;
}

export function describeValidation(validation: Validation): string {
  const { valid, type, version, tier, specs, scripts = [], problems } = validation;
  const line = (problem: FileProblem) => `${problem.severity}: ${placeOf(problem)}: ${problem.message}`;
  const name = type === null ? 'The provider' : `${type}@${version ?? 'unversioned'}`;
  return [
    `${valid ? '✓' : '✗'} ${name} is ${valid ? 'valid' : 'invalid'}`,
    ...(tier ? [`tier: ${tier}`] : []),
    ...specs.map((file) => `spec: ${file}`),
    ...scripts.map((folder) => `scripts: ${folder}`),
    ...problems.map(line),
  ].join('\n');
}
