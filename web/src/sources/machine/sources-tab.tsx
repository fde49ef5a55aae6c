import type { MachineView } from '@drover/schemas/machine';
import type { MachineSources } from '@drover/schemas/source';
import { Ban, Plus, WifiOff } from 'lucide-react';
import Link from 'next/link';
import { useCallback, useState } from 'react';
import { useDenial } from '../../account/account';
import { routes } from '../../browser/routes';
import { OfflineAge } from '../../machines/presence';
import { POLICY_FORBIDS, useChangeDenial, useProviders } from '../../providers/use-providers';
import { machineClient } from '../../relay/clients';
import { type Subscribe, useLive } from '../../relay/live';
import { usePageCommands } from '../../shell/commands';
import { Column } from '../../shell/page';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/section';
import { Unloaded } from '../../ui/unloaded';
import { AddSource } from '../add-source';
import { Target } from '../describe';
import { ReviewLabel } from '../review-progress';
import { RolloutState, STATE_ROW } from '../rollout';
import { useTeamSources } from '../use-sources';
import { LocalReview } from './local-review';
import { LocalSource } from './local-source';
import { Policy } from './policy';
import { SourceChoice } from './source-choice';

const NONE = 'px-4 py-3 text-soft';

export function SourcesTab({ machine }: { machine: MachineView }) {
  const { data: own, error } = useLive(
    useCallback<Subscribe<MachineSources>>(
      (observer) => machineClient(machine.id).sources.watch.subscribe(undefined, observer),
      [machine.id],
    ),
  );
  const { data: listing } = useProviders(machine.id);
  const denied = useChangeDenial('sources.approve', machine, listing);
  const [updating, setUpdating] = useState<string>();
  const local = own?.sources.filter(({ teamSourceId }) => !teamSourceId);
  const updated = local?.find(({ name }) => name === updating);
  const forbidden = own?.allowRemoteSources === false;

  if (updated)
    return (
      <LocalReview
        machine={machine}
        source={updated}
        denied={denied}
        onClose={() => setUpdating(undefined)}
      />
    );
  return (
    <Column>
      {!machine.online && (
        <Notice icon={WifiOff}>
          This may be out of date: the machine is <OfflineAge machine={machine} />.
        </Notice>
      )}
      {forbidden && (
        <Notice icon={Ban} title="This machine’s policy forbids remote changes to sources">
          Use <code className="text-xs">drover source</code> on the machine itself.
        </Notice>
      )}
      {own && own.conflicts.length > 0 && (
        <Section title="Conflicts">
          {own.conflicts.map((conflict) => (
            <div
              key={conflict.type}
              className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 px-4 py-2.5"
            >
              <div className="min-w-0 wrap-anywhere">
                <p className="font-medium">{conflict.type}</p>
                <p className={`text-xs ${conflict.chosen ? 'text-faint' : 'text-danger'}`}>
                  {conflict.chosen
                    ? `It comes from ${conflict.chosen}.`
                    : 'It cannot start until you choose a source.'}
                </p>
              </div>
              <SourceChoice machine={machine} conflict={conflict} denied={denied} />
            </div>
          ))}
        </Section>
      )}
      <FromTheTeam machine={machine} forbidden={forbidden} />
      <Section title="Added on the machine">
        {local?.map((source) => (
          <LocalSource
            key={source.name}
            machine={machine}
            source={source}
            denied={denied}
            onUpdate={() => setUpdating(source.name)}
          />
        ))}
        {local?.length === 0 && (
          <p className={NONE}>
            None. Sources from <code className="text-xs">drover source add</code> show here.
          </p>
        )}
        {!local &&
          (!machine.online ? (
            <p className={NONE}>Only the machine knows these. They show here once it is back.</p>
          ) : error?.code === 'UNKNOWN_PROCEDURE' ? (
            <p className={NONE}>Its agent is too old for sources. Upgrade it.</p>
          ) : (
            <Unloaded what="Its sources" error={error?.code === 'MACHINE_OFFLINE' ? undefined : error} />
          ))}
      </Section>
      {listing && <Policy policy={listing.policy} />}
    </Column>
  );
}

function FromTheTeam({ machine, forbidden }: { machine: MachineView; forbidden: boolean }) {
  const { data: sources, error } = useTeamSources();
  const [adding, setAdding] = useState(false);
  const denied = useDenial('sources.add', machine) ?? (forbidden ? POLICY_FORBIDS : undefined);
  const run = () => setAdding(true);
  usePageCommands([{ label: 'Add a source for this machine', icon: Plus, denied, run }]);
  const assigned = sources?.flatMap((source) =>
    source.machines
      .filter(({ machineId }) => machineId === machine.id)
      .map((rollout) => ({ source, rollout })),
  );
  return (
    <Section
      title="From the dashboard"
      action={
        <Button size="small" icon={Plus} denied={denied} onClick={run}>
          Add source
        </Button>
      }
    >
      {assigned?.map(({ source, rollout }) => (
        <div key={source.id} data-testid="machine-source" className={STATE_ROW}>
          <div className="flex min-w-0 flex-wrap items-center gap-x-3 text-xs text-faint [&_svg]:size-3.5">
            <Link
              href={routes.source(source.id)}
              prefetch={false}
              className="truncate text-sm font-medium text-ink hover:underline"
            >
              {source.name}
            </Link>
            <Target target={source.target} />
            {source.review && <ReviewLabel source={source} />}
          </div>
          <RolloutState source={source} rollout={rollout} />
        </div>
      ))}
      {assigned?.length === 0 && (
        <p className={NONE}>None. Add a git repository of providers for this machine.</p>
      )}
      {!assigned && <Unloaded what="The sources" error={error} />}
      {adding && <AddSource machine={machine} onClose={() => setAdding(false)} />}
    </Section>
  );
}
