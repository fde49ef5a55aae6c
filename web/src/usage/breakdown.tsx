import {
  USAGE_LIMITS,
  type UsageGroup,
  type UsageReport,
  type UsedSession,
} from '@drover/schemas/usage-report';
import Link from 'next/link';
import { routes } from '../browser/routes';
import { setUrlParams } from '../browser/url';
import { sessionKey } from '../fleet/fleet';
import { useFleet, useMachine } from '../fleet/store';
import { MachineName } from '../sessions/session-row';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { plural } from '../ui/plural';
import { Section } from '../ui/section';
import { Elapsed } from '../ui/time';
import { coverage, measured } from './metrics';
import { GROUPING_NAMES } from './over-time';
import { NO_MODEL } from './query';
import { Swatch } from './series';
import { TotalsTable } from './totals-table';

const FOOTER = 'flex items-center justify-between gap-3 px-4 py-2.5 text-soft';

function GroupName({ group, rank, report }: { group: UsageGroup; rank: number; report: UsageReport }) {
  const { id, name, totals } = group;
  const machine = useMachine(report.groupBy === 'machine' ? (id ?? '') : '');
  return (
    <span className="flex items-center gap-2.5">
      <Swatch rank={measured(totals, report).value === null ? undefined : rank} />
      <span className="min-w-0">
        <button
          type="button"
          title={`Show only ${name}`}
          className="block max-w-full cursor-pointer truncate rounded-sm font-medium hover:underline"
          onClick={() => setUrlParams({ [report.groupBy]: id ?? NO_MODEL })}
        >
          {machine ? <MachineName machine={machine} /> : name}
        </button>
        <span className="block text-xs text-faint">{plural(totals.sessions, 'session')}</span>
      </span>
    </span>
  );
}

export function Groups({ report }: { report: UsageReport }) {
  const { groups, groupCount, groupBy, metric } = report;
  const rows = groups.map((group, rank) => ({
    key: group.id ?? '',
    name: <GroupName group={group} rank={rank} report={report} />,
    totals: group.totals,
  }));
  return (
    <Section title={`By ${groupBy}`}>
      <TotalsTable heading={GROUPING_NAMES[groupBy]} metric={metric} rows={rows} />
      {groupCount > groups.length && (
        <p className={FOOTER}>The totals and the export include {groupCount - groups.length} more.</p>
      )}
    </Section>
  );
}

function SessionName({ session }: { session: UsedSession }) {
  const { sessionId, title, provider, owner, createdAt, note } = session;
  const address = { machineId: session.machine.id, id: sessionId };
  const machine = useMachine(address.machineId);
  const exists = useFleet((fleet) => fleet.sessions.has(sessionKey(address)));
  return (
    <>
      <span className="flex items-center gap-2 font-medium">
        {exists ? (
          <Link
            href={`${routes.session(address)}&tab=usage`}
            prefetch={false}
            className="truncate rounded-sm hover:underline"
          >
            {title}
          </Link>
        ) : (
          <>
            <span className="truncate">{title}</span>
            <Badge>Removed</Badge>
          </>
        )}
      </span>
      <span className="block truncate text-xs text-faint">
        {provider.name} · <MachineName machine={machine} /> · {owner.name} · <Elapsed since={createdAt} ago />
      </span>
      {note && (
        <span title={note} className="block truncate text-xs text-faint">
          {note}
        </span>
      )}
    </>
  );
}

export function Sessions({ report, showMore }: { report: UsageReport; showMore(): void }) {
  const { sessions, totals, metric } = report;
  const rows = sessions.map((session) => ({
    key: `${session.machine.id}/${session.sessionId}`,
    name: <SessionName session={session} />,
    totals: session.totals,
  }));
  return (
    <Section title="Sessions">
      <TotalsTable heading="Session" metric={metric} rows={rows} />
      {totals.sessions > sessions.length && (
        <div className={FOOTER}>
          {coverage(sessions.length, totals.sessions)}
          {sessions.length < USAGE_LIMITS.sessions ? (
            <Button size="small" onClick={showMore}>
              Show more
            </Button>
          ) : (
            <span>The export has them all.</span>
          )}
        </div>
      )}
    </Section>
  );
}
