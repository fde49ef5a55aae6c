import type { ProviderInfo } from '@drover/schemas/provider';
import { readinessIn } from '@drover/schemas/readiness-wording';
import { type ProviderSummary, SOURCE_LIMITS } from '@drover/schemas/source';
import { sha256 } from '@drover/schemas/sources/digest';
import { clip } from '@drover/schemas/text';
import type { Provider } from '../providers/root';
import type { Sources } from './sources';

const digests = new WeakMap<Provider, string>();

/** It is of the parsed files, so that line endings and indentation are no drift. */
function digestOfProvider(provider: Provider, { store }: Sources): string {
  let digest = digests.get(provider);
  if (digest === undefined) {
    const commit = provider.source && store.commitIn(provider.dir);
    const specs = provider.specs.map(({ file, spec }) => [file, spec]);
    digest = sha256(JSON.stringify([provider.manifest, specs, commit])).slice(0, 16);
    digests.set(provider, digest);
  }
  return digest;
}

/** An adapter has no files, so machines have drifted where its versions differ. */
const digestOfAdapter = ({ type, version }: ProviderInfo) =>
  sha256(JSON.stringify([type, version])).slice(0, 16);

function briefReadiness(info: ProviderInfo): ProviderSummary['readiness'] {
  const readiness = readinessIn(info);
  if (!readiness) return readiness;
  const { models: _models, ...brief } = readiness;
  return brief;
}

/** The machine's providers, as compactly as the fleet's grid and a review need them. */
export function summariseProviders(sources: Sources): ProviderSummary[] {
  const { providers } = sources.options;
  const summarise = (info: ProviderInfo): ProviderSummary => {
    const { type, name, category, origin, source, enabled, shadows, conflict, adapter } = info;
    return {
      ...{ type, category, origin, source, enabled, shadows, conflict, adapter },
      name: clip(name, 120),
      version: info.version && clip(info.version, 64),
      digest: adapter ? digestOfAdapter(info) : digestOfProvider(providers.get(type).provider, sources),
      unavailable: info.unavailable?.code ?? null,
      verification: enabled ? info.verification : undefined,
      readiness: briefReadiness(info),
    };
  };
  return providers.listing().providers.slice(0, SOURCE_LIMITS.summarisedProviders).map(summarise);
}
