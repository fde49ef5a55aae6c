import type { MachineRollout, TeamSource } from '@drover/schemas/source';
import { useMutation } from '@tanstack/react-query';
import { Lock } from 'lucide-react';
import Link from 'next/link';
import { useState } from 'react';
import { useDenial } from '../account/account';
import { routes } from '../browser/routes';
import { useMachine } from '../fleet/store';
import { OfflineAge } from '../machines/presence';
import { StateLabel } from '../provider-grid/standing';
import { relayApi, relayClient } from '../relay/clients';
import { useDisconnected } from '../relay/use-disconnected';
import { Badge } from '../ui/badge';
import { Button, ButtonLink } from '../ui/button';
import { ActionModal } from '../ui/modal';
import { Section } from '../ui/section';
import { Some } from '../ui/some';
import { CommitId } from './describe';
import { byPhase, PHASES, RolloutSummary } from './phases';
import { useManageDenial } from './use-sources';

export function Rollout({ source }: { source: TeamSource }) {
  const denied = useManageDenial(source);
  const retry = useMutation(relayApi.sources.retry.mutationOptions());
  const { machines, target } = source;
  return (
    <Section
      title="Rollout"
      action={
        machines.filter(({ phase }) => phase === 'failed').length > 1 && (
          <Button
            size="small"
            denied={denied}
            busy={retry.isPending}
            onClick={() => retry.mutate({ sourceId: source.id })}
          >
            Retry all
          </Button>
        )
      }
    >
      <div className="rounded-t-lg bg-sunken px-4 py-2.5 last:rounded-b-lg">
        {machines.length > 0 ? (
          source.live ? (
            <RolloutSummary machines={machines} />
          ) : (
            <p className="text-soft">It starts once a commit is approved.</p>
          )
        ) : (
          <p className="text-soft wrap-anywhere">
            {target.kind === 'label'
              ? `No machine has the label ${target.label}. Give it to one on its Overview, and it catches up.`
              : 'No machines yet. Add one, and it catches up.'}
          </p>
        )}
      </div>
      <Some items={[...machines].sort(byPhase)} noun="machine">
        {(rollout) => (
          <div key={rollout.machineId} data-testid="rollout" data-phase={rollout.phase} className={STATE_ROW}>
            <div className="flex min-w-0 items-center gap-2">
              <Link
                href={routes.machine(rollout.machineId, 'sources')}
                prefetch={false}
                className="truncate font-medium hover:underline"
              >
                {rollout.name}
              </Link>
              {rollout.private && <Badge icon={Lock}>Private</Badge>}
            </div>
            <RolloutState source={source} rollout={rollout} />
          </div>
        )}
      </Some>
    </Section>
  );
}

/** A name, then a commit and a phase, then a line across all three. */
export const STATE_ROW =
  'grid grid-cols-[minmax(0,1fr)_auto_auto] items-center gap-x-4 px-4 py-2.5 sm:grid-cols-[minmax(0,1fr)_4rem_9.5rem]';

/** How a team's source stands on one machine, and what can be done about it. It fills a `STATE_ROW`. */
export function RolloutState({ source, rollout }: { source: TeamSource; rollout: MachineRollout }) {
  const { machineId, phase, error } = rollout;
  const machine = useMachine(machineId);
  const disconnected = useDisconnected();
  const cannotRetry = useDenial('sources.retry', machine) ?? disconnected;
  const cannotConsent = useDenial('sources.consent', machine) ?? disconnected;
  const retry = useMutation(relayApi.sources.retry.mutationOptions());
  const [declining, setDeclining] = useState(false);
  const ref = { sourceId: source.id, machineId };
  const asksConsent = rollout.private && source.live;

  return (
    <>
      <CommitId commit={rollout.commit} />
      <StateLabel look={PHASES[phase]} stale={!rollout.online && phase === 'live'} />
      <div className="col-span-3 flex flex-wrap items-center justify-between gap-x-4 gap-y-1.5 text-xs text-faint">
        <p className="min-w-48 flex-1 wrap-anywhere empty:hidden">
          {machine && !machine.online && (
            <span className="mr-1 inline-block first-letter:uppercase">
              <OfflineAge machine={machine} />.
            </span>
          )}
          {error ? <span className="text-danger">{error.message}</span> : PHASES[phase].meaning}
        </p>
        <div className="mt-1 flex gap-2 empty:hidden">
          {(phase === 'failed' || phase === 'refused') && (
            <Button
              size="small"
              denied={cannotRetry}
              busy={retry.isPending}
              onClick={() => retry.mutate(ref)}
            >
              Retry
            </Button>
          )}
          {asksConsent && phase !== 'declined' && (
            <Button size="small" denied={cannotConsent} onClick={() => setDeclining(true)}>
              {phase === 'needsConsent' ? 'Decline' : 'Withdraw consent'}
            </Button>
          )}
          {source.live && (phase === 'needsConsent' || phase === 'declined') && (
            <ButtonLink
              size="small"
              variant={phase === 'needsConsent' ? 'primary' : 'secondary'}
              href={routes.source(source.id, { review: source.live.digest, machine: machineId })}
            >
              Review and accept
            </ButtonLink>
          )}
        </div>
      </div>
      {declining && (
        <ActionModal
          title={`Decline “${source.name}” on ${rollout.name}?`}
          description="Any providers that the machine has from it are removed, and it takes no update. You can accept it later."
          verb="Decline source"
          destructive
          run={() => relayClient.sources.consent.mutate({ ...ref, digest: null })}
          onClose={() => setDeclining(false)}
        />
      )}
    </>
  );
}
