import { reasonOf } from '@drover/schemas/errors';
import type { MachineView } from '@drover/schemas/machine';
import type { SessionUsage, UsageFigures } from '@drover/schemas/usage';
import { useQuery } from '@tanstack/react-query';
import { ChartColumn, WifiOff } from 'lucide-react';
import { useCallback } from 'react';
import { OfflineAge } from '../machines/presence';
import { machineClient, relayApi } from '../relay/clients';
import { type Subscribe, useLive } from '../relay/live';
import { EmptyState } from '../ui/empty-state';
import { Notice } from '../ui/notice';
import { Unloaded } from '../ui/unloaded';
import { byModel, sumsOf } from './by-model';
import { Figure } from './figure';
import { METRICS } from './metrics';

function Figures({ title, figures }: { title: string; figures: UsageFigures[] }) {
  return (
    <section aria-label={title} className="border-b p-4 last:border-0">
      <h2 className="mb-2 font-medium wrap-anywhere">{title}</h2>
      <dl className="flex flex-col gap-1.5">
        {[...sumsOf(figures)].map(([metric, texts]) => (
          <div key={metric} className="flex justify-between gap-4">
            <dt className="text-faint">{METRICS[metric].label}</dt>
            <dd className="text-right">
              <Figure texts={texts} />
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** The machine is the authority. The relay's copy stands in while it cannot be asked. */
function useSessionUsage(machineId: string, sessionId: string) {
  const live = useLive(
    useCallback<Subscribe<SessionUsage>>(
      (observer) => machineClient(machineId).usage.watch.subscribe({ sessionId }, observer),
      [machineId, sessionId],
    ),
  );
  const standsIn = live.error?.code === 'MACHINE_OFFLINE';
  const copy = useQuery(relayApi.usage.session.queryOptions({ machineId, sessionId }, { enabled: standsIn }));
  if (!standsIn) return { usage: live.data, error: live.error };
  const newest = (copy.data?.revision ?? -1) >= (live.data?.revision ?? -1) ? copy.data : live.data;
  return { usage: newest, error: copy.error ? reasonOf(copy.error) : undefined };
}

export function SessionUsageTab({ machine, sessionId }: { machine: MachineView; sessionId: string }) {
  const { usage, error } = useSessionUsage(machine.id, sessionId);
  if (error?.code === 'UNKNOWN_PROCEDURE') {
    return (
      <EmptyState icon={ChartColumn} title="Usage is not counted here">
        Upgrade Drover on {machine.name} to count it.
      </EmptyState>
    );
  }
  if (usage === null) {
    return (
      <EmptyState icon={WifiOff} title={`${machine.name} is offline`}>
        The relay has no copy of this session’s usage. It will show here once the machine is back.
      </EmptyState>
    );
  }
  if (!usage) return <Unloaded what="Usage" error={error} />;

  const models = [...byModel(usage.slices)];
  const onlyModel = models.length === 1 ? models[0]?.[0] : undefined;
  return (
    <>
      <div className="flex flex-col gap-2 px-4 pt-4 empty:hidden">
        {!machine.online && (
          <Notice icon={WifiOff}>
            These are the last known figures. {machine.name} has been <OfflineAge machine={machine} />.
          </Notice>
        )}
        {machine.online && error && (
          <Notice title="These figures have stopped updating">{error.message}</Notice>
        )}
        {(usage.note || models.length === 0) && (
          <Notice>{usage.note ?? 'The agent has reported no usage yet.'}</Notice>
        )}
      </div>
      <Figures title={onlyModel ?? 'Whole session'} figures={usage.slices} />
      {models.length > 1 &&
        models.map(([model, slices]) => (
          <Figures key={model ?? ''} title={model ?? 'Model not reported'} figures={slices} />
        ))}
    </>
  );
}
