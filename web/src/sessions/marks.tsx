import type { SessionSummary } from '@drover/schemas/session';
import { hasEnded } from '@drover/schemas/status';
import clsx from 'clsx';
import { type LucideIcon, Zap } from 'lucide-react';
import type { ListedSession } from './unread';

/** A badge that a narrow screen shows as its icon alone. */
export function Mark({ icon: Icon, word, accent }: { icon: LucideIcon; word: string; accent?: boolean }) {
  return (
    <span
      title={word}
      className={clsx(
        'inline-flex shrink-0 items-center gap-1 rounded-full text-2xs font-medium whitespace-nowrap xl:h-5 xl:border xl:px-2',
        accent ? 'border-accent/25 text-accent' : 'text-soft',
      )}
    >
      <Icon className="size-3.5 xl:size-3" />
      <span className="max-xl:sr-only">{word}</span>
    </span>
  );
}

export function UnreadMark({ session }: { session: ListedSession }) {
  return (
    session.unread && (
      <span
        role="img"
        aria-label="Unread"
        title="Unread"
        className="size-2 shrink-0 rounded-full bg-accent-solid"
      />
    )
  );
}

export function AutoApproveMark({ session }: { session: SessionSummary }) {
  return session.autoApproves && !hasEnded(session.status) && <Mark accent icon={Zap} word="Auto-approves" />;
}
