import type { MachineView } from '@drover/schemas/machine';
import type { ProviderInfo, ProviderKind, ProviderListing } from '@drover/schemas/provider';
import { otherFault, readinessIn } from '@drover/schemas/readiness-wording';
import { useMutation } from '@tanstack/react-query';
import clsx from 'clsx';
import { AppWindow, type LucideIcon, MessagesSquare, Plug, Puzzle, SquareTerminal } from 'lucide-react';
import { useId, useState } from 'react';
import { ProviderFault } from '../providers/provider-fault';
import { ProviderMark } from '../providers/provider-mark';
import { useSwitchDenial } from '../providers/use-providers';
import { CheckAgain } from '../readiness/check-again';
import { ReadinessLine } from '../readiness/readiness-line';
import { machineApi } from '../relay/clients';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';

/** With more providers than this, the disabled ones are folded away. */
const SHOWN_IN_FULL = 6;

const KINDS: Partial<Record<ProviderKind, { word: string; icon: LucideIcon }>> = {
  cli: { word: 'Terminal', icon: SquareTerminal },
  acp: { word: 'ACP', icon: MessagesSquare },
  ide: { word: 'Editor', icon: AppWindow },
  extension: { word: 'Extension', icon: Puzzle },
  adapter: { word: 'Adapter', icon: Plug },
};

interface PickerProps {
  machine: MachineView;
  listing: ProviderListing;
  value: string | undefined;
  onChange(type: string): void;
}

export function ProviderPicker({ listing, ...props }: PickerProps) {
  const [expanded, setExpanded] = useState(false);
  const all = listing.providers.toSorted(
    (a, b) => a.name.localeCompare(b.name) || b.category.localeCompare(a.category),
  );
  const enabled = all.filter((provider) => provider.enabled || provider.type === props.value);
  const shown = expanded || all.length <= SHOWN_IN_FULL || enabled.length === 0 ? all : enabled;
  return (
    <>
      <div className="grid grid-cols-1 gap-2 sm:grid-cols-2">
        {shown.map((provider) => (
          <ProviderOption key={provider.type} listing={listing} provider={provider} {...props} />
        ))}
      </div>
      {shown.some(({ category }) => category === 'acp') && (
        <p className="mt-2 text-xs text-faint">
          “Terminal” runs the agent’s own interface. “ACP” runs it as a chat, with no terminal.
        </p>
      )}
      {shown.length < all.length && (
        <Button size="small" variant="ghost" className="mt-2" onClick={() => setExpanded(true)}>
          Show {all.length - shown.length} disabled
        </Button>
      )}
    </>
  );
}

function ProviderOption({
  machine,
  listing,
  provider,
  value,
  onChange,
}: PickerProps & { provider: ProviderInfo }) {
  const id = useId();
  const denied = useSwitchDenial(provider, machine, listing);
  const { type, name, unavailable } = provider;
  const enable = useMutation(
    machineApi(machine.id).providers.setEnabled.mutationOptions({
      onSuccess: (enabled) => enabled.unavailable ?? onChange(type),
    }),
  );
  const kind = KINDS[provider.category];
  const readiness = readinessIn(provider);
  return (
    <div
      className={clsx(
        'relative flex items-start gap-3 rounded-lg border p-2.5 transition has-[input:focus-visible]:outline-2 has-[input:focus-visible]:outline-offset-1 has-[input:focus-visible]:outline-accent',
        unavailable
          ? 'border-dashed border-line-strong'
          : 'border-line-strong shadow-control hover:bg-hover has-checked:border-accent has-checked:bg-accent/5 has-checked:ring-3 has-checked:ring-accent/15',
      )}
    >
      <input
        type="radio"
        name="provider"
        aria-label={name}
        aria-describedby={`${id}-kind ${id}`}
        checked={value === type}
        disabled={Boolean(unavailable)}
        onChange={() => onChange(type)}
        className="absolute inset-0 size-full cursor-pointer appearance-none outline-none disabled:pointer-events-none"
      />
      <ProviderMark name={name} />
      <div className="min-w-0 flex-1">
        <p className="flex items-center gap-2">
          <span className={clsx('truncate font-medium', unavailable && 'text-soft')}>{name}</span>
          <span id={`${id}-kind`} className="flex">
            {kind && <Badge icon={kind.icon}>{kind.word}</Badge>}
          </span>
        </p>
        <div id={id} className="text-xs">
          <OptionStatus machine={machine} provider={provider} />
        </div>
      </div>
      {readiness && unavailable && (
        <CheckAgain
          machine={machine}
          provider={provider}
          size="smallIcon"
          variant="ghost"
          className="relative"
        />
      )}
      {unavailable?.code === 'PROVIDER_DISABLED' && (
        <Button
          className="self-center"
          size="small"
          aria-label={`Enable ${name}`}
          denied={denied}
          busy={enable.isPending}
          onClick={() => enable.mutate({ type, enabled: true })}
        >
          Enable
        </Button>
      )}
    </div>
  );
}

function OptionStatus({ machine, provider }: { machine: MachineView; provider: ProviderInfo }) {
  const { unavailable, verification, autoApproveMode } = provider;
  const readiness = readinessIn(provider);
  if (unavailable?.code === 'PROVIDER_DISABLED')
    return <p className="text-faint">Disabled on this machine</p>;
  const fault = otherFault(provider);
  if (fault) return <ProviderFault provider={provider} fault={fault} />;
  const isFailing = verification?.state === 'failing';
  const notes = [
    verification?.state === 'verified' && 'Recordings pass',
    isFailing && 'Recordings fail',
    autoApproveMode && 'Auto-approves',
  ].filter(Boolean);
  return (
    <>
      {readiness === undefined ? (
        <p className="text-soft">Enabled</p>
      ) : (
        <ReadinessLine machine={machine} readiness={readiness} />
      )}
      {!unavailable && notes.length > 0 && (
        <p className={clsx('mt-0.5', isFailing ? 'text-danger' : 'text-faint')}>{notes.join(' · ')}</p>
      )}
    </>
  );
}
