import { outcomeOf } from '@drover/schemas/audit-kinds';
import type { AuditEvent } from '@drover/schemas/audit-log';
import { describeEvent } from '@drover/schemas/audit-wording';
import { ArrowUpRight, Ban, CircleAlert, Lock } from 'lucide-react';
import { memo, useState } from 'react';
import { routes } from '../browser/routes';
import { sessionKey } from '../fleet/fleet';
import { useFleet } from '../fleet/store';
import { Badge } from '../ui/badge';
import { ButtonLink } from '../ui/button';
import { Facts } from '../ui/facts';
import { revealHidden } from '../ui/reveal-hidden';

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' });
const PROBLEMS = { refused: { word: 'Refused', Icon: Ban }, failed: { word: 'Failed', Icon: CircleAlert } };

function Particulars({ event }: { event: AuditEvent }) {
  const { action, outcome, actor, machine, session, detail } = event;
  const address = machine && session && { machineId: machine.id, id: session.id };
  const href = useFleet(
    (fleet) => address && fleet.sessions.has(sessionKey(address)) && routes.session(address),
  );
  const fields = [
    ['action', action],
    ['outcome', outcome],
    ['time', new Date(event.at).toISOString()],
    ['actor', [actor.kind, actor.id].filter(Boolean).join(' ')],
    ['machine', machine?.id],
    ['session', session?.id],
  ].filter(([, value]) => value);
  const shown = (entries: unknown[][]) =>
    Object.fromEntries(entries.map(([name, value]) => [revealHidden(`${name}`), revealHidden(`${value}`)]));
  return (
    <div className="flex flex-wrap items-start gap-x-12 gap-y-2 border-t bg-sunken px-4 py-3 md:px-5">
      {[fields, Object.entries(detail)].map((entries, column) => (
        <div key={column} className="font-mono text-xs">
          <Facts facts={shown(entries)} />
        </div>
      ))}
      {href && (
        <ButtonLink href={href} prefetch={false} size="small" icon={ArrowUpRight} className="ml-auto">
          Open session
        </ButtonLink>
      )}
    </div>
  );
}

export const EventRow = memo(function EventRow({ event }: { event: AuditEvent }) {
  const [open, setOpen] = useState(false);
  const outcome = outcomeOf(event.outcome);
  const problem = outcome === 'ok' ? undefined : PROBLEMS[outcome];
  return (
    <details
      data-testid="audit-event"
      className="border-b"
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary
        data-row
        className="flex cursor-pointer scroll-mt-8 flex-wrap items-baseline gap-x-4 gap-y-0.5 px-4 py-2 -outline-offset-2 hover:bg-hover focus-visible:bg-hover md:flex-nowrap md:px-5 [&::-webkit-details-marker]:hidden"
      >
        <time
          dateTime={new Date(event.at).toISOString()}
          className="w-20 shrink-0 text-xs whitespace-nowrap text-faint tabular-nums max-md:mr-auto"
        >
          {TIME.format(event.at)}
        </time>
        <span className="min-w-0 text-soft wrap-anywhere max-md:order-last max-md:w-full md:flex-1">
          {describeEvent(event).map(({ text, field }, at) => (
            <span key={at} className={field && 'font-medium text-ink'}>
              {revealHidden(text)}
            </span>
          ))}
        </span>
        {event.private && <Badge icon={Lock}>Only you</Badge>}
        {problem && (
          <span className="flex shrink-0 items-center gap-1 self-center text-xs font-medium text-danger">
            <problem.Icon className="size-3.5" />
            {problem.word}
          </span>
        )}
      </summary>
      {open && <Particulars event={event} />}
    </details>
  );
});
