import type { ConditionView, ExitView } from '@drover/schemas/inspector';
import clsx from 'clsx';
import { Check, ChevronRight, X } from 'lucide-react';
import { StatusIcon } from '../sessions/status';
import { useClock } from '../ui/time';

/** What turns a time on the machine's clock into one on this page's. */
interface Timed {
  clockOffset: number;
}

function Countdown({ to }: { to: number }) {
  const left = useClock((now) => String(Math.max(1, Math.ceil((to - now) / 1000))));
  return <span className="font-sans whitespace-nowrap text-faint"> within {left} s</span>;
}

function Condition({ condition, clockOffset }: Timed & { condition: ConditionView }) {
  const { text, holds, parts, dueAt, found } = condition;
  const Mark = holds ? Check : X;
  return (
    <li className="flex gap-1.5">
      <Mark
        role="img"
        aria-label={holds ? 'Holds' : 'Does not hold'}
        className={clsx('mt-0.5 size-3', holds ? 'text-good' : 'text-faint')}
      />
      <div className="min-w-0 flex-1">
        <p className={clsx('wrap-anywhere', !parts && 'font-mono', (!holds || parts) && 'text-soft')}>
          {text}
          {dueAt !== undefined && <Countdown to={dueAt + clockOffset} />}
        </p>
        {found && (
          <p className="line-clamp-3 text-faint wrap-anywhere">
            Found <q className="font-mono text-good">{found}</q>
          </p>
        )}
        {parts && <Conditions conditions={parts} clockOffset={clockOffset} />}
      </div>
    </li>
  );
}

function Conditions({ conditions, clockOffset }: Timed & { conditions: ConditionView[] }) {
  return (
    <ul className="mt-1 flex flex-col gap-1 text-2xs">
      {conditions.map((condition, index) => (
        <Condition key={index} condition={condition} clockOffset={clockOffset} />
      ))}
    </ul>
  );
}

function outcomeOf(exit: ExitView, first: ExitView | undefined, state: string): string {
  if (!exit.holds) return `Waits for: ${exit.waitsFor.join('; ')}`;
  if (exit !== first) return 'Holds, but an earlier one wins';
  return exit.to === state ? 'Holds, and keeps it in this state' : 'Holds now';
}

function Exit({ exit, outcome, clockOffset }: Timed & { exit: ExitView; outcome: string }) {
  const { transition, label, to, toStatus, holds, condition, heldUntil } = exit;
  const conditions: ConditionView[] = [
    ...(heldUntil === undefined ? [] : [{ text: 'min_hold_ms is over', holds: false, dueAt: heldUntil }]),
    condition ?? { text: 'always', holds: true },
  ];
  return (
    <li data-testid="exit">
      <details className="group">
        <summary className="flex cursor-pointer list-none gap-2 px-3 py-2 -outline-offset-2 hover:bg-hover">
          <ChevronRight className="mt-0.75 size-3.5 text-faint transition group-open:rotate-90" />
          <span className="min-w-0 flex-1">
            <span className="flex items-center gap-1.5 [&_svg]:size-3.5 [&_svg]:animate-none">
              <StatusIcon status={toStatus} labelled />
              <span className="truncate font-mono text-xs font-medium">{to}</span>
              <span className="ml-auto shrink-0 font-mono text-2xs text-faint">
                transitions[{transition}]
              </span>
            </span>
            {label && <span className="block text-xs text-soft wrap-anywhere">{label}</span>}
            <span
              className={clsx(
                'line-clamp-2 text-2xs wrap-anywhere',
                holds ? 'text-good' : 'text-faint group-open:hidden',
              )}
            >
              {outcome}
            </span>
          </span>
        </summary>
        <div className="pr-3 pb-2.5 pl-8.5">
          <Conditions conditions={conditions} clockOffset={clockOffset} />
        </div>
      </details>
    </li>
  );
}

export function Exits({ exits, state, clockOffset }: Timed & { exits: ExitView[]; state: string }) {
  if (exits.length === 0) return <p className="text-soft">No transition leaves this state.</p>;
  const first = exits.find(({ holds }) => holds);
  return (
    <ul className="divide-y overflow-hidden rounded-lg border">
      {exits.map((exit) => (
        <Exit
          key={exit.transition}
          exit={exit}
          outcome={outcomeOf(exit, first, state)}
          clockOffset={clockOffset}
        />
      ))}
    </ul>
  );
}
