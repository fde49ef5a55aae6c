import { BUILT_IN_PROVIDERS_DIR } from '../../package';
import { loadProvider } from '../../providers/load';
import type { Spec } from '../../spec/types';
import { MANIFEST_KEYS, namesHistory } from './check';
import type { Source } from './format';
import { builtInFor } from './readers';

const borrowed = new Map<string, Source | undefined>();

function sourceIn(history: unknown): Source | undefined {
  if (!namesHistory(history)) return undefined;
  if (history.source) return history.source;
  const manifest = history.reader && builtInFor(history.reader);
  if (!manifest) return undefined;
  if (!borrowed.has(manifest))
    borrowed.set(
      manifest,
      sourceIn(loadProvider(BUILT_IN_PROVIDERS_DIR, manifest).specs[0]?.spec.native_history),
    );
  return borrowed.get(manifest);
}

/** Where a provider's agent keeps its conversations. Both files have been checked. */
export function sourceOf(spec: Spec, manifest: object | undefined): Source | undefined {
  const fallbacks = MANIFEST_KEYS.map((key) => manifest?.[key as keyof object]);
  return [spec.native_history, ...fallbacks].map(sourceIn).find(Boolean);
}
