import type { MachineView } from '@drover/schemas/machine';
import type { MachineSources } from '@drover/schemas/source';
import { useMutation } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { machineApi } from '../../relay/clients';
import { Button } from '../../ui/button';

interface SourceChoiceProps {
  machine: MachineView;
  conflict: MachineSources['conflicts'][number];
  denied: string | undefined;
}

/** A button for each source that offers the type. */
export function SourceChoice({ machine, conflict: { type, sources, chosen }, denied }: SourceChoiceProps) {
  const choose = useMutation(machineApi(machine.id).sources.choose.mutationOptions());
  return (
    <fieldset aria-label={`Source of ${type}`} className="flex min-w-0 flex-wrap gap-2">
      {sources.map((source) => (
        <Button
          key={source}
          size="small"
          icon={source === chosen ? Check : undefined}
          aria-pressed={source === chosen}
          className="max-w-full aria-pressed:border-accent aria-pressed:text-accent"
          denied={denied}
          busy={choose.isPending && choose.variables.source === source}
          onClick={() => choose.mutate({ type, source })}
        >
          <span className="truncate">Use {source}</span>
        </Button>
      ))}
    </fieldset>
  );
}
