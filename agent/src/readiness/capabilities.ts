import type { Capabilities, Support } from '@drover/schemas/adapter';
import { isEditorCategory } from '@drover/schemas/status';
import { launchChoicesOf } from '../providers/launch';
import type { Manifest } from '../providers/manifest';
import { usageCapabilitiesOf } from '../providers/usage-capabilities';
import type { Spec } from '../spec/types';

const given = (isDeclared: unknown): Support => (isDeclared ? 'supported' : 'unsupported');

/** A "stop" control works only in the states that show it. */
function cancelOf(spec: Spec | undefined): Support {
  if (spec?.interrupt_keys) return given(spec.interrupt_keys.length);
  const hasStop = spec?.control_bar?.some(({ id, action }) => id === 'stop' && action.type === 'send_keys');
  return hasStop ? 'conditional' : 'unsupported';
}

/** What a provider can do. An acp agent or an editor's scripts say the rest only once they run, hence "conditional". */
export function capabilitiesOf(manifest: Manifest, spec: Spec | undefined): Capabilities {
  const isAcp = manifest.category === 'acp';
  const { thinkingLevelOptions, canResume } = launchChoicesOf(manifest);
  const orAsked = (isDeclared: unknown, mayOffer: unknown = true) =>
    !isDeclared && isAcp && mayOffer ? 'conditional' : given(isDeclared);
  return {
    start_turn: 'supported',
    resume_turn: 'supported',
    cancel: isAcp ? 'supported' : cancelOf(spec),
    health: 'supported',
    structured_completion: given(isAcp),
    session_persistence: orAsked(!isAcp && (canResume.byId || canResume.latest), canResume.byId),
    model_selection: isEditorCategory(manifest.category)
      ? 'conditional'
      : orAsked(manifest.modelLaunchArgs?.length),
    model_discovery: given(manifest.readiness?.models),
    reasoning_controls: orAsked(manifest.thinkingLaunchArgs?.length, thinkingLevelOptions),
    ...usageCapabilitiesOf(manifest, spec),
  };
}
