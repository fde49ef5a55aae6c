import type { Capabilities } from '@drover/schemas/adapter';
import type { Spec } from '../spec/types';
import type { Manifest } from './manifest';

type UsageCapabilities = Pick<
  Capabilities,
  'usage' | 'input_tokens' | 'output_tokens' | 'cached_input_tokens'
>;

/** Usage comes from the protocol or from a transcript, and either may leave it out. */
export function usageCapabilitiesOf(manifest: Manifest, spec: Spec | undefined): UsageCapabilities {
  const level = manifest.category === 'acp' || spec?.native_history ? 'conditional' : 'unsupported';
  return { usage: level, input_tokens: level, output_tokens: level, cached_input_tokens: level };
}
