'use client';

import { USAGE_LIMITS, type UsageQuery } from '@drover/schemas/usage-report';
import { ChartColumn, Plus, Search } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { useMemo, useState } from 'react';
import { useDenial } from '../account/account';
import { routes } from '../browser/routes';
import { useFleet } from '../fleet/store';
import { NoMachines } from '../sessions/session-browser';
import { Page } from '../shell/page';
import { ButtonLink } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { Notice } from '../ui/notice';
import { Unloaded } from '../ui/unloaded';
import { Groups, Sessions } from './breakdown';
import { ExportButton } from './export-button';
import { Filters } from './filters';
import { Gaps } from './gaps';
import { Headlines } from './headlines';
import { OverTime } from './over-time';
import { isFiltered, queryOf } from './query';
import { useReport } from './use-report';

const SESSIONS = { atFirst: 20, growth: 5 };

export function UsagePage() {
  const hasMachines = useFleet((fleet) => fleet.machines.size > 0);
  return hasMachines ? (
    <Usage />
  ) : (
    <Page title="Usage">
      <NoMachines />
    </Page>
  );
}

function Usage() {
  const search = useSearchParams().toString();
  const [sessionLimit, setSessionLimit] = useState(SESSIONS.atFirst);
  const query = useMemo(() => ({ ...queryOf(search), sessionLimit }), [search, sessionLimit]);
  const { report, error, outdated } = useReport(query);
  const showMore = () => setSessionLimit(Math.min(sessionLimit * SESSIONS.growth, USAGE_LIMITS.sessions));

  return (
    <Page title="Usage" actions={<ExportButton query={query} report={outdated ? undefined : report} />}>
      <div className="relative flex min-h-0 flex-1 flex-col overflow-y-auto">
        <div className="top-0 z-10 bg-surface md:sticky">
          <Filters query={query} report={report} />
        </div>
        {report ? (
          <div
            aria-busy={outdated}
            className="mx-auto flex w-full max-w-7xl flex-1 flex-col gap-6 p-4 transition-opacity aria-busy:opacity-60 aria-busy:delay-200 md:p-5"
          >
            {error && error.code !== 'CONNECTION_LOST' && (
              <Notice tone="danger" title="These figures have stopped updating">
                {error.message}
              </Notice>
            )}
            <Gaps machineId={query.machineId} uncounted={report.uncounted} />
            {report.totals.sessions === 0 ? (
              <NoUsage query={query} />
            ) : (
              <>
                <div className="shrink-0 overflow-hidden rounded-lg border">
                  <Headlines totals={report.totals} chosen={query.metric} />
                  <OverTime report={report} groupBy={query.groupBy} />
                </div>
                <Groups report={report} />
                <Sessions report={report} showMore={showMore} />
                <p className="max-w-3xl text-xs text-faint">
                  Every figure is an agent’s own. A dash means that it was not reported, and “3 of 5” is how
                  many sessions a figure covers. Some agents count cached tokens within input, or reasoning
                  within output, so the columns do not add up to a total.
                </p>
              </>
            )}
          </div>
        ) : (
          <Unloaded
            what="Usage"
            error={error}
            action={search && <ButtonLink href={routes.usage()}>Start over</ButtonLink>}
          />
        )}
      </div>
    </Page>
  );
}

function NoUsage({ query }: { query: UsageQuery }) {
  const denied = useDenial('sessions.start');
  if (isFiltered(query)) {
    return (
      <EmptyState icon={Search} title="No usage matches">
        Clear a filter, or choose a longer range.
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon={ChartColumn}
      title="No usage in this range"
      action={
        !denied && (
          <ButtonLink href={routes.newSession()} variant="primary" icon={Plus}>
            New session
          </ButtonLink>
        )
      }
    >
      Tokens and cost show here as agents report them.
    </EmptyState>
  );
}
