import type { ProviderListing } from '@drover/schemas/provider';
import { describeProblem, isError } from '../config/problem';
import { originOf } from './wording';

/** What the log should say about a listing. Each is logged when it first appears. */
export function noticesOf({ providers, problems, configProblems }: ProviderListing): Set<string> {
  const stale = new Set(providers.filter((provider) => provider.stale).map((provider) => provider.type));
  const notices = [
    ...configProblems.map((problem) => `⚠ ${describeProblem(problem)}`),
    ...problems.map((problem) => {
      const kept =
        isError(problem) && stale.has(problem.type ?? '') ? ' The last good version stays in use.' : '';
      return `⚠ ${describeProblem(problem)}${kept} (${originOf(problem)})`;
    }),
    ...providers.flatMap((provider) =>
      provider.conflict
        ? [`⚠ ${provider.unavailable?.message}`]
        : provider.shadows.map(
            (hidden) => `${provider.type} (${originOf(provider)}) ⚠ OVERRIDES ${originOf(hidden)}`,
          ),
    ),
  ];
  return new Set(notices);
}
