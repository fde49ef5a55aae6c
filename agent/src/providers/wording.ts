import type { ProviderDetection, ProviderInfo, ProviderListing } from '@drover/schemas/provider';
import { table } from '../cli/output';
import { describeProblem, type FileProblem, isError, placeOf } from '../config/problem';
import type { Validation } from './validate';

export const originOf = ({ origin, source }: { origin: string; source?: string }) =>
  source === undefined ? origin : `${origin} ${source}`;

const VERIFIED = { verified: 'yes', failing: 'failing', unverified: 'no', checking: 'checking' };

function noteOn({ unavailable, shadows, stale, verification }: ProviderInfo): string {
  const notes = [
    unavailable && unavailable.code !== 'PROVIDER_DISABLED' ? [unavailable.message] : [],
    stale ? ['Its last good version is in use.'] : [],
    verification && !unavailable ? [verification.message] : [],
    shadows.map((hidden) => `Overrides ${originOf(hidden)}.`),
  ];
  return notes.flat().join(' ');
}

export function describeProviders(providers: ProviderInfo[]): string {
  if (providers.length === 0) return 'There are no providers. "drover provider init TYPE" starts one.';
  return table(
    ['TYPE', 'NAME', 'CATEGORY', 'ORIGIN', 'ENABLED', 'VERIFIED', 'SPEC', 'NOTE'],
    providers.map((provider) => {
      const { type, name, category, enabled, spec, origin, verification } = provider;
      return [
        type,
        name,
        category,
        origin === 'upstream' ? 'upstream (built-in)' : originOf(provider),
        enabled ? 'yes' : 'no',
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

export function describeDetections(detections: ProviderDetection[]): string {
  return table(
    ['TYPE', 'INSTALLED', 'VERSION', 'NOTE'],
    detections.map(({ type, installed, version, message }) => [
      type,
      installed ? 'yes' : 'no',
      version ?? '-',
      message ?? '',
    ]),
  );
}

export function describeValidation({ valid, type, version, tier, specs, problems }: Validation): string {
  const line = (problem: FileProblem) => `${problem.severity}: ${placeOf(problem)}: ${problem.message}`;
  const name = type === null ? 'The provider' : `${type}@${version ?? 'unversioned'}`;
  return [
    `${valid ? '✓' : '✗'} ${name} is ${valid ? 'valid' : 'invalid'}`,
    ...(tier ? [`tier: ${tier}`] : []),
    ...specs.map((file) => `spec: ${file}`),
    ...problems.map(line),
  ].join('\n');
}
