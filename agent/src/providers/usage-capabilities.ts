import type { Capabilities, Support } from '@drover/schemas/adapter';
import { sourceOf } from '../chat/history/choose';
import type { UsageRule } from '../chat/history/format';
import type { Spec } from '../spec/types';
import type { Manifest } from './manifest';

type UsageCapabilities = Pick<
  Capabilities,
  'usage' | 'input_tokens' | 'output_tokens' | 'cached_input_tokens'
>;

/** The protocol leaves usage optional, and cached tokens even where there is some. */
function overAcp({ acp }: Manifest): UsageCapabilities {
  const { tokens, cost } = acp?.usage ?? {};
  const isWhole = tokens !== undefined && tokens !== 'last-request';
  const optional = tokens === 'none' ? 'unsupported' : 'conditional';
  const level = isWhole && tokens !== 'none' ? 'supported' : optional;
  return {
    usage: tokens === 'none' && cost !== 'none' ? 'conditional' : level,
    input_tokens: level,
    output_tokens: level,
    cached_input_tokens: optional,
  };
}

/** A terminal's agent has the figures that its spec reads from the transcript. */
export function usageCapabilitiesOf(manifest: Manifest, spec: Spec | undefined): UsageCapabilities {
  if (manifest.category === 'acp') return overAcp(manifest);
  const rules = (spec && sourceOf(spec, manifest)?.usage?.records) ?? [];
  const level = (key: keyof UsageRule): Support =>
    rules.some((rule) => rule[key]) ? 'supported' : 'unsupported';
  return {
    usage: rules.length > 0 ? 'supported' : 'unsupported',
    input_tokens: level('input_tokens'),
    output_tokens: level('output_tokens'),
    cached_input_tokens: level('cached_input_tokens'),
  };
}
