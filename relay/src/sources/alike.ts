import { checkedAt } from '@drover/schemas/packed-grid';
import type { ProviderSummary } from '@drover/schemas/source';

const MOST_KNOWN = 2000;

const known = new Map<string, ProviderSummary>();
const common = new WeakMap<ProviderSummary, ProviderSummary>();

function firstLike(provider: ProviderSummary): ProviderSummary {
  const json = JSON.stringify(provider);
  const first = known.get(json);
  if (first) return first;
  if (known.size >= MOST_KNOWN) known.clear();
  known.set(json, provider);
  return provider;
}

/** Most machines say the same of a provider that they have not enabled, so one copy serves them all. */
export function shareAlike(provider: ProviderSummary): ProviderSummary {
  return provider.enabled ? provider : firstLike(provider);
}

/** One object for the providers that differ only in when they were checked. */
export function commonOf(provider: ProviderSummary): ProviderSummary {
  let found = common.get(provider);
  if (!found) {
    found = firstLike(checkedAt(provider, 0));
    common.set(provider, found);
  }
  return found;
}
