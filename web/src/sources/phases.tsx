import type { MachineRollout, RolloutPhase } from '@drover/schemas/source';
import {
  Ban,
  CircleAlert,
  CircleArrowUp,
  CircleCheck,
  CircleDashed,
  CircleMinus,
  Clock,
  LoaderCircle,
  ShieldQuestionMark,
} from 'lucide-react';
import type { Look } from '../provider-grid/standing';
import { compareNames } from '../ui/compare-names';

/** What most needs a look comes first, which is the order of a rollout's rows. */
export const PHASES: Record<RolloutPhase, Look & { meaning?: string }> = {
  needsConsent: {
    word: 'Needs consent',
    icon: ShieldQuestionMark,
    colour: 'text-accent',
    meaning: 'This machine is private, so it takes a version only once you accept it.',
  },
  failed: { word: 'Failed', icon: CircleAlert, colour: 'text-danger' },
  refused: {
    word: 'Forbidden by policy',
    icon: Ban,
    colour: 'text-danger',
    meaning: 'Its policy forbids remote changes to sources.',
  },
  needsUpgrade: {
    word: 'Needs an upgrade',
    icon: CircleArrowUp,
    colour: 'text-danger',
    meaning: 'Its agent is too old for sources. It catches up once it is upgraded.',
  },
  fetching: {
    word: 'Fetching',
    icon: LoaderCircle,
    colour: 'text-accent',
    motion: 'motion-safe:animate-spin',
  },
  offline: { word: 'Offline', icon: Clock, colour: 'text-faint', meaning: 'It catches up when it connects.' },
  unapproved: { word: 'Not approved', icon: CircleDashed, colour: 'text-faint' },
  declined: {
    word: 'Declined',
    icon: CircleMinus,
    colour: 'text-faint',
    meaning: 'You declined this source here.',
  },
  live: { word: 'Live', icon: CircleCheck, colour: 'text-good' },
};

const ORDER = Object.keys(PHASES) as RolloutPhase[];

export function byPhase(a: MachineRollout, b: MachineRollout): number {
  return ORDER.indexOf(a.phase) - ORDER.indexOf(b.phase) || compareNames(a.name, b.name);
}

/** A bar with each phase's share of the machines, and the same in words. */
export function RolloutSummary({ machines }: { machines: MachineRollout[] }) {
  if (machines.length === 0) return <p className="text-faint">No machines yet</p>;
  const shares = ORDER.map((phase) => ({
    phase,
    count: machines.filter((machine) => machine.phase === phase).length,
  })).filter(({ count }) => count > 0);
  const live = shares.find(({ phase }) => phase === 'live')?.count ?? 0;
  const others = shares.filter(({ phase }) => phase !== 'live');
  return (
    <div data-testid="rollout-summary" className="flex min-w-0 flex-wrap items-center gap-x-2.5">
      <div aria-hidden className="flex h-1.5 w-16 flex-row-reverse gap-px overflow-hidden rounded-full">
        {shares.map(({ phase, count }) => (
          <span
            key={phase}
            className={
              PHASES[phase].colour === 'text-faint' ? 'bg-line-strong' : `bg-current ${PHASES[phase].colour}`
            }
            style={{ flex: count }}
          />
        ))}
      </div>
      <p className="whitespace-nowrap text-soft tabular-nums">
        {live} of {machines.length} live
      </p>
      <p className="flex flex-wrap gap-x-2.5 text-xs empty:hidden in-[a]:lg:w-full">
        {others.map(({ phase, count }) => (
          <span key={phase} className={`whitespace-nowrap ${PHASES[phase].colour}`}>
            {count}{' '}
            {(count > 1 ? PHASES[phase].word.replace('Needs', 'Need') : PHASES[phase].word).toLowerCase()}
          </span>
        ))}
      </p>
    </div>
  );
}
