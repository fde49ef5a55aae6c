import type { Status } from '@drover/schemas/status';
import clsx from 'clsx';
import {
  CircleCheck,
  CircleDashed,
  CircleQuestionMark,
  CircleStop,
  Hand,
  LoaderCircle,
  type LucideIcon,
  Unplug,
} from 'lucide-react';
import { useConnection } from '../relay/connection';

export const STATUS_LOOKS: Record<
  Status,
  { word: string; icon: LucideIcon; colour: string; motion?: string }
> = {
  starting: {
    word: 'Starting',
    icon: CircleDashed,
    colour: 'text-soft',
    motion: 'motion-safe:animate-pulse',
  },
  idle: { word: 'Idle', icon: CircleCheck, colour: 'text-good' },
  generating: {
    word: 'Generating',
    icon: LoaderCircle,
    colour: 'text-accent',
    motion: 'motion-safe:animate-spin',
  },
  approval: { word: 'Needs you', icon: Hand, colour: 'text-attention' },
  unknown: { word: 'Unknown', icon: CircleQuestionMark, colour: 'text-soft' },
  exited: { word: 'Exited', icon: CircleStop, colour: 'text-faint' },
  lost: { word: 'Lost', icon: Unplug, colour: 'text-danger' },
};

interface StatusProps {
  status: Status;
  /** The last status that was heard, which may no longer be true. */
  stale?: boolean;
}

/** Without the relay, every status is only the last that was heard. */
const useCutOff = () => useConnection(({ socket }) => !socket);

export function StatusIcon({ status, stale, labelled }: StatusProps & { labelled?: boolean }) {
  const { word, icon: Icon, colour, motion } = STATUS_LOOKS[status];
  const cutOff = useCutOff();
  return (
    <Icon
      {...(labelled && { role: 'img', 'aria-label': word })}
      className={stale || cutOff ? 'text-faint' : clsx(colour, motion)}
    />
  );
}

export function StatusLabel({ status, stale }: StatusProps) {
  const { word, colour } = STATUS_LOOKS[status];
  const cutOff = useCutOff();
  return (
    <span
      className={clsx(
        'inline-flex items-center gap-1.5 font-medium whitespace-nowrap',
        stale || cutOff ? 'text-faint' : colour,
      )}
    >
      <StatusIcon status={status} stale={stale} />
      {word}
    </span>
  );
}
