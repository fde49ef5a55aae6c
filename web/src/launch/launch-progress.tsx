import clsx from 'clsx';
import { CircleAlert, CircleCheck, CircleDashed, Clock, LoaderCircle } from 'lucide-react';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import type { Launch } from './plan';
import type { Attempts } from './use-launches';

const LOOKS = {
  starting: { icon: LoaderCircle, tone: 'animate-spin text-faint', word: 'Starting…' },
  waiting: { icon: Clock, tone: 'text-faint', word: 'Waiting for its machine' },
  unconfirmed: {
    icon: CircleDashed,
    tone: 'text-faint',
    word: 'Not confirmed. Trying again cannot start it twice.',
  },
  refused: { icon: CircleAlert, tone: 'text-danger', word: 'Refused' },
  started: { icon: CircleCheck, tone: 'text-good', word: 'Started' },
};

interface ProgressProps {
  launches: Launch[];
  attempts: Attempts;
  giveUp(): void;
}

/** What has become of each launch. */
export function LaunchProgress({ launches, attempts, giveUp }: ProgressProps) {
  const tried = launches.flatMap((launch) => {
    const attempt = attempts[launch.key];
    return attempt ? [{ ...launch, attempt }] : [];
  });
  const waiting = tried.filter(({ attempt }) => attempt.state === 'waiting');
  const only = launches.length === 1 ? tried[0]?.attempt : undefined;
  return (
    <>
      {only?.state === 'refused' && <Notice tone="danger">{only.reason.message}</Notice>}
      {launches.length > 1 && tried.length > 0 && (
        <ul
          aria-label="Launches"
          aria-live="polite"
          className="max-h-[30dvh] divide-y overflow-y-auto rounded-lg border"
        >
          {tried.map(({ key, machine, provider, attempt }) => {
            const { icon: Icon, tone, word } = LOOKS[attempt.state];
            return (
              <li key={key} data-state={attempt.state} className="flex gap-2.5 px-3 py-2">
                <Icon className={clsx('mt-0.5', tone)} />
                <p className="min-w-0 wrap-anywhere">
                  <span className="mr-2 font-medium">
                    {provider?.name} on {machine?.name}
                  </span>{' '}
                  <span className="text-soft">
                    {attempt.state === 'refused' ? attempt.reason.message : word}
                  </span>
                </p>
              </li>
            );
          })}
        </ul>
      )}
      {waiting.length > 0 && (
        <Notice
          icon={Clock}
          title={`Waiting for ${[...new Set(waiting.map(({ machine }) => machine?.name))].join(', ')}`}
          action={<Button onClick={giveUp}>Cancel</Button>}
        >
          The launch is not confirmed yet. It is repeated while this page is open, and cannot start twice.
        </Notice>
      )}
    </>
  );
}
