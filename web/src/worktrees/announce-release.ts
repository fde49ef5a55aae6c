import type { Release } from '@drover/schemas/worktree';
import { toast } from 'sonner';
import { WITH_BUTTONS } from '../ui/toast-options';

const KEPT_NOTICE_MS = 20_000;

/** Says what became of a removed session's worktree. */
export function announceRelease(release: Release | undefined, showWorktrees: () => void): void {
  if (!release) return;
  const { worktree, keptBecause } = release;
  if (!keptBecause) return void toast('Its worktree held no work, and was removed too.');
  toast(`The worktree of ${worktree.branch} is kept`, {
    ...WITH_BUTTONS,
    description: keptBecause,
    duration: KEPT_NOTICE_MS,
    action: { label: 'Show', onClick: showWorktrees },
  });
}
