import type { MachineView } from '@drover/schemas/machine';
import type { MachineSource } from '@drover/schemas/source';
import { useMutation } from '@tanstack/react-query';
import { RefreshCw, Trash2, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { StateLabel } from '../../provider-grid/standing';
import { machineApi, machineClient } from '../../relay/clients';
import { Button } from '../../ui/button';
import { someNames } from '../../ui/some-names';
import { Elapsed } from '../../ui/time';
import { CommitId, shortCommit } from '../describe';
import { PHASES } from '../phases';
import { RemoveSource } from '../remove-source';
import { STATE_ROW } from '../rollout';

interface LocalSourceProps {
  machine: MachineView;
  source: MachineSource;
  denied: string | undefined;
  onUpdate(): void;
}

export function LocalSource({ machine, source, denied, onUpdate }: LocalSourceProps) {
  const rollback = useMutation(machineApi(machine.id).sources.rollback.mutationOptions());
  const [removing, setRemoving] = useState(false);
  const { name, providers } = source;
  const [live, previous] = source.history;
  return (
    <div data-testid="machine-source" className={STATE_ROW}>
      <p className="truncate font-medium">{name}</p>
      <CommitId commit={source.commit} />
      <StateLabel look={PHASES[source.phase]} stale={!machine.online} />
      <div className="col-span-3 text-xs text-faint wrap-anywhere">
        <p>{[source.url, source.ref].filter(Boolean).join(' · ')}</p>
        <p>
          {providers.length > 0 ? `Offers ${someNames(providers)}` : 'Offers no providers'}
          {live && (
            <>
              {' '}
              · Approved by {live.approvedBy} <Elapsed since={live.approvedAt} ago />
            </>
          )}
        </p>
        {source.error && <p className="text-danger">{source.error.message}</p>}
        <div className="mt-2 flex flex-wrap gap-2">
          <Button size="small" icon={RefreshCw} denied={denied} onClick={onUpdate}>
            Check for updates
          </Button>
          <Button
            size="small"
            icon={Undo2}
            denied={denied ?? (previous ? undefined : 'There is no earlier version to go back to.')}
            busy={rollback.isPending}
            onClick={() => rollback.mutate({ name })}
          >
            Roll back{previous && ` to ${shortCommit(previous.commit)}`}
          </Button>
          <Button size="small" icon={Trash2} denied={denied} onClick={() => setRemoving(true)}>
            Remove
          </Button>
        </div>
      </div>
      {removing && (
        <RemoveSource
          name={name}
          types={providers}
          machines={[machine.name]}
          run={() => machineClient(machine.id).sources.remove.mutate({ name })}
          onClose={() => setRemoving(false)}
        />
      )}
    </div>
  );
}
