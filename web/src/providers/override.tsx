import { FilePen } from 'lucide-react';
import { useState } from 'react';
import { toast } from 'sonner';
import { machineClient } from '../relay/clients';
import { IconButton } from '../ui/button';
import { ActionModal } from '../ui/modal';
import type { ProviderRowProps } from './provider-row';
import { useChangeDenial } from './use-providers';

/** Copies a built-in or source provider into the machine's user folder, to be patched there. */
export function OverrideButton({ machine, listing, provider: { type, name } }: ProviderRowProps) {
  const denied = useChangeDenial('providers.override', machine, listing);
  const [asking, setAsking] = useState(false);
  async function override() {
    const { dir } = await machineClient(machine.id).providers.override.mutate({ type });
    toast(`Copied to ${dir}. Edits there are live at once.`);
  }
  return (
    <>
      <IconButton label={`Override ${name}`} icon={FilePen} denied={denied} onClick={() => setAsking(true)} />
      {asking && (
        <ActionModal
          title={`Override ${name} on ${machine.name}?`}
          description={`It is copied into ${listing.userDir}, where you can patch it. The copy hides the original, and its updates, until you delete it on the machine.`}
          verb="Override"
          run={override}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
