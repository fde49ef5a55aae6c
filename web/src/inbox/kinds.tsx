import type { DialogKind } from '@drover/schemas/status';
import clsx from 'clsx';
import { FolderLock, Hand, KeyRound, ListChecks, type LucideIcon } from 'lucide-react';

export const KINDS: Record<DialogKind, { word: string; icon: LucideIcon }> = {
  permission: { word: 'Permission', icon: Hand },
  trust: { word: 'Trust', icon: FolderLock },
  choice: { word: 'Choice', icon: ListChecks },
  'sign-in': { word: 'Sign-in', icon: KeyRound },
};

export function KindLabel({ kind, waiting }: { kind: DialogKind; waiting: boolean }) {
  const { word, icon: Icon } = KINDS[kind];
  return (
    <span
      className={clsx(
        'flex shrink-0 items-center gap-1.5 text-xs font-medium',
        waiting ? 'text-attention' : 'text-soft',
      )}
    >
      <Icon className="size-3.5" />
      {word}
    </span>
  );
}
