import type { MachineView } from '@drover/schemas/machine';
import type { Verification } from '@drover/schemas/provider';
import type { ProviderSummary } from '@drover/schemas/source';
import { useMutation } from '@tanstack/react-query';
import { GitCompareArrows, Play } from 'lucide-react';
import { Popover } from 'radix-ui';
import { useDenial } from '../account/account';
import { routes } from '../browser/routes';
import { OfflineAge } from '../machines/presence';
import { ProviderFault } from '../providers/provider-fault';
import { originName } from '../providers/provider-row';
import { useProviders, useSwitchDenial } from '../providers/use-providers';
import { lookOf, VerifiedBadge } from '../providers/verified-badge';
import { CheckAgain } from '../readiness/check-again';
import { ReadinessLine } from '../readiness/readiness-line';
import { machineApi } from '../relay/clients';
import { ButtonLink } from '../ui/button';
import { Facts } from '../ui/facts';
import { Switch } from '../ui/switch';
import { hasProblem } from './grid';
import { StateLabel, standingOf } from './standing';

export const CELL_BUTTON =
  'flex size-full cursor-pointer text-left -outline-offset-2 hover:bg-hover aria-expanded:bg-selected';

export function DriftMark() {
  return (
    <span className="inline-flex shrink-0 items-center gap-1 rounded-full bg-accent/10 px-1.5 text-2xs font-medium text-accent">
      <GitCompareArrows className="size-3" />
      Drift
    </span>
  );
}

function VerifiedMark({ verification }: { verification: Verification }) {
  const { word, icon: Icon, colour } = lookOf(verification);
  return <Icon role="img" aria-label={word} className={`size-3.5 ${colour}`} />;
}

interface CellProps {
  machine: MachineView;
  copy: ProviderSummary;
  drifted: boolean;
}

export function Cell({ machine, copy, drifted }: CellProps) {
  const origin = copy.conflict?.join(', ') ?? copy.source ?? originName(copy);
  return (
    <Popover.Root>
      <Popover.Trigger className={`${CELL_BUTTON} flex-col justify-center gap-0.5 px-3`}>
        <span className="flex w-full items-center justify-between gap-1">
          <StateLabel look={standingOf(copy)} stale={!machine.online} />
          {drifted && <DriftMark />}
        </span>
        <span className="flex w-full items-center justify-between gap-1 text-xs text-faint">
          <span className="truncate">
            {copy.version && !copy.conflict && `${copy.version} · `}
            {origin}
          </span>
          {copy.verification && !copy.unavailable && <VerifiedMark verification={copy.verification} />}
        </span>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          aria-label={`${copy.name} on ${machine.name}`}
          align="start"
          sideOffset={4}
          collisionPadding={12}
          className="z-30 flex max-h-(--radix-popover-content-available-height) w-80 animate-appear flex-col gap-3 overflow-y-auto rounded-lg border bg-raised p-4 shadow-float outline-none"
        >
          <Details machine={machine} copy={copy} drifted={drifted} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

function Details({ machine, copy, drifted }: CellProps) {
  const { type, name, readiness } = copy;
  // Without a readiness, the grid has only a reason's code. Its message, and the policy, are the machine's to give.
  const { data: listing } = useProviders(machine.id);
  const provider = listing?.providers.find((each) => each.type === type);
  const denied = useSwitchDenial(copy, machine, listing);
  const cannotStart = useDenial('sessions.start', machine);
  const setEnabled = useMutation(machineApi(machine.id).providers.setEnabled.mutationOptions());
  return (
    <>
      <div className="flex items-center justify-between gap-3">
        <p className="min-w-0 font-medium wrap-anywhere">
          {name} <span className="font-normal text-faint">on</span> {machine.name}
        </p>
        <Switch
          label={name}
          checked={copy.enabled}
          denied={denied}
          busy={setEnabled.isPending}
          onChange={(enabled) => setEnabled.mutate({ type, enabled })}
        />
      </div>
      {readiness !== undefined && (
        <div className="flex items-start justify-between gap-2">
          <ReadinessLine machine={machine} readiness={readiness} />
          <CheckAgain machine={machine} provider={copy} size="smallIcon" variant="ghost" />
        </div>
      )}
      <Facts
        facts={{
          Origin: copy.conflict ? `Sources ${copy.conflict.join(', ')}` : originName(copy),
          Version: copy.version,
          ...(copy.verification && { Recordings: <VerifiedBadge provider={copy} /> }),
          Contents: <code className="text-xs">{copy.digest.slice(0, 7)}</code>,
          ...(copy.shadows.length > 0 && { Overrides: copy.shadows.map(originName).join(', ') }),
        }}
      />
      <div className="flex flex-col gap-2 text-xs text-soft wrap-anywhere empty:hidden">
        {hasProblem(copy) &&
          readiness?.launchable !== false &&
          (provider?.unavailable ? (
            <ProviderFault provider={provider} fault={provider.unavailable} />
          ) : (
            <p className="text-danger">{standingOf(copy).word}</p>
          ))}
        {copy.verification && !hasProblem(copy) && <p>{copy.verification.message}</p>}
        {drifted && <p>Its files, or its source’s commit, differ from those on other machines.</p>}
        {!machine.online && (
          <p>
            This may be out of date: the machine is <OfflineAge machine={machine} />.
          </p>
        )}
      </div>
      <div className="flex gap-2">
        <ButtonLink href={routes.machine(machine.id, 'providers')} prefetch={false}>
          Open machine
        </ButtonLink>
        {machine.online && !copy.unavailable && !cannotStart && (
          <ButtonLink
            href={routes.newSession({ machine: machine.id, provider: type })}
            prefetch={false}
            icon={Play}
          >
            Start
          </ButtonLink>
        )}
      </div>
    </>
  );
}
