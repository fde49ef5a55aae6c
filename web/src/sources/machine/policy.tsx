import type { MachinePolicy } from '@drover/schemas/provider';
import { Facts } from '../../ui/facts';
import { Section } from '../../ui/section';

const allowed = (yes: boolean) => (yes ? 'Can be changed from here' : 'Can be changed only on the machine');

export function Policy({ policy }: { policy: MachinePolicy }) {
  const { allowedFolders } = policy;
  return (
    <Section title="Policy">
      <div className="p-4">
        <Facts
          facts={{
            Sources: allowed(policy.allowRemoteSources),
            'Provider settings': allowed(policy.allowRemoteProviderSettings),
            'Built-in providers': policy.pinUpstream ? 'Pinned to the agent’s package' : 'Follow the relay',
            Folders: allowedFolders ? allowedFolders.join(', ') || 'None' : 'Any',
          }}
        />
      </div>
      <p className="px-4 py-2.5 text-xs text-faint">
        The policy is set only on the machine, under <code>policy</code> in its <code>config.json</code>.
      </p>
    </Section>
  );
}
