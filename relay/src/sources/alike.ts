import type { ProviderSummary } from '@drover/schemas/source';

const MOST_KNOWN = 2000;

const known = new Map<string, ProviderSummary>();

/** Most machines say the same of a provider that they have not enabled, so one copy serves them all. */
export function shareAlike(provider: ProviderSummary): ProviderSummary {
  if (provider.enabled) return provider;
  const json = JSON.stringify(provider);
  const first = known.get(json);
  if (first) return first;
  if (known.size >= MOST_KNOWN) known.clear();
  known.set(json, provider);
  return provider;
}
