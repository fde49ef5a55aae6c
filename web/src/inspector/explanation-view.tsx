import { arrivalOf, type Explanation, type FiredTransition } from '@drover/schemas/inspector';
import clsx from 'clsx';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { StatusIcon } from '../sessions/status';
import { Facts } from '../ui/facts';
import { Notice } from '../ui/notice';
import { Elapsed } from '../ui/time';
import { Exits } from './exits';
import { ScreenView } from './screen-view';

function Part({ title, hint, children }: { title: string; hint?: string; children: ReactNode }) {
  return (
    <section aria-label={title} className="flex min-w-0 flex-col gap-2">
      <h3 className="text-xs font-medium">
        {title}
        {hint && <span className="ml-2 font-normal text-faint">{hint}</span>}
      </h3>
      {children}
    </section>
  );
}

function Signals({ signals, clockOffset }: Pick<Explanation, 'signals'> & { clockOffset: number }) {
  const { title, osc, bracketedPaste, foregroundJob } = signals;
  const sequences = osc.map(({ code, payload, at, used }) => [
    `OSC ${code}`,
    <>
      <code className="line-clamp-3">{payload}</code>
      <span className="text-faint">
        <Elapsed since={at + clockOffset} ago />
        {!used && ' · not used by the spec'}
      </span>
    </>,
  ]);
  return (
    <div className="text-xs">
      <Facts
        facts={{
          Title: title ? <code className="line-clamp-3">{title}</code> : undefined,
          ...Object.fromEntries(sequences),
          'Bracketed paste': bracketedPaste ? 'On' : 'Off',
          ...(foregroundJob !== undefined && { 'Foreground job': foregroundJob ? 'Yes' : 'No' }),
        }}
      />
    </div>
  );
}

function Fired({ fired, clockOffset }: { fired: FiredTransition; clockOffset: number }) {
  const { from, to, toStatus, label, at, times, because } = fired;
  return (
    <li data-testid="fired" className="flex gap-2 [&_svg]:size-3.5 [&_svg]:animate-none">
      <span className="mt-0.5">
        <StatusIcon status={toStatus} labelled />
      </span>
      <div className="min-w-0 flex-1 text-xs">
        <p className="flex items-center gap-1.5">
          <span className="truncate font-mono text-soft">{from}</span>
          <ArrowRight aria-label="to" className="text-faint" />
          <span className="truncate font-mono font-medium">{to}</span>
          {times > 1 && <span className="text-faint">×{times}</span>}
          <span className="ml-auto text-faint">
            <Elapsed since={at + clockOffset} ago />
          </span>
        </p>
        {label && <p className="text-soft wrap-anywhere">{label}</p>}
        <p className="font-mono text-2xs whitespace-pre-line text-faint wrap-anywhere">
          {because.join('\n')}
        </p>
      </div>
    </li>
  );
}

interface ExplanationViewProps {
  explanation: Explanation;
  clockOffset: number;
  /** Puts the screen beside the rest. */
  wide?: boolean;
}

export function ExplanationView({ explanation, clockOffset, wide }: ExplanationViewProps) {
  const { screen, sections, exits, signals, history, note, tooSlow } = explanation;
  const arrival = arrivalOf(explanation).fired;
  const signalsPart = (
    <Part title="Signals">
      <Signals signals={signals} clockOffset={clockOffset} />
    </Part>
  );
  return (
    <div className={clsx('grid grid-cols-1 items-start gap-5', wide && 'lg:grid-cols-[minmax(0,1fr)_24rem]')}>
      <div className="flex min-w-0 flex-col gap-5">
        {note && <Notice>{note}</Notice>}
        <Part title="Screen" hint="as the spec sees it">
          <ScreenView screen={screen} sections={sections} />
        </Part>
        {wide && signalsPart}
      </div>
      <div className="flex min-w-0 flex-col gap-5">
        {arrival && (
          <Part title="How it got here">
            <ul>
              <Fired fired={arrival} clockOffset={clockOffset} />
            </ul>
          </Part>
        )}
        <Part title="Ways out" hint="in the order that they are tried">
          {tooSlow ? (
            <Notice tone="danger">The patterns ran into the time limit on this screen.</Notice>
          ) : (
            <Exits exits={exits} state={explanation.state.id} clockOffset={clockOffset} />
          )}
        </Part>
        {!wide && signalsPart}
        <Part title="Transitions" hint="newest first">
          {history.length === 0 && <p className="text-soft">None has fired yet.</p>}
          <ol className="flex flex-col gap-3">
            {history.toReversed().map((fired) => (
              <Fired key={`${fired.at} ${fired.transition}`} fired={fired} clockOffset={clockOffset} />
            ))}
          </ol>
        </Part>
      </div>
    </div>
  );
}
