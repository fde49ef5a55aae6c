import type { MachineView } from '@drover/schemas/machine';
import type { Worktree } from '@drover/schemas/worktree';
import { GitBranch, Trash2 } from 'lucide-react';
import Link from 'next/link';
import { useCallback, useState } from 'react';
import { useDenial } from '../account/account';
import { routes } from '../browser/routes';
import { useUnreachable } from '../fleet/store';
import { machineClient } from '../relay/clients';
import { type Subscribe, useLive } from '../relay/live';
import { shortFolder } from '../sessions/folder-name';
import { Column } from '../shell/page';
import { Badge } from '../ui/badge';
import { Button, ButtonLink } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { Notice } from '../ui/notice';
import { Section } from '../ui/section';
import { Elapsed } from '../ui/time';
import { Unloaded } from '../ui/unloaded';
import { RemoveWorktree } from './remove-worktree';

export function WorktreeList({ machine }: { machine: MachineView }) {
  const machineId = machine.id;
  const { data: worktrees, error } = useLive(
    useCallback<Subscribe<Worktree[]>>(
      (observer) => machineClient(machineId).worktrees.watch.subscribe(undefined, observer),
      [machineId],
    ),
  );
  const cannotRemove = useDenial('worktrees.remove', machine);
  const unreachable = useUnreachable(machine);
  const [removing, setRemoving] = useState<Worktree>();

  if (!worktrees) return <Unloaded what="The worktrees" error={error} />;
  if (worktrees.length === 0) {
    return (
      <EmptyState
        icon={GitBranch}
        title="No worktrees"
        action={<ButtonLink href={routes.newSession({ machine: machineId })}>Start a session</ButtonLink>}
      >
        A session that is started in a new git worktree has a checkout and a branch of its own.
      </EmptyState>
    );
  }
  return (
    <Column>
      {unreachable && <Notice>{unreachable} This list may be out of date.</Notice>}
      <Section title={`On ${machine.name}`}>
        {worktrees.map((worktree) => {
          const { sessionId: id, sessionTitle, branch, inUse } = worktree;
          return (
            <article key={id} aria-label={branch} className="flex items-center gap-3 px-4 py-3">
              <div className="flex min-w-0 flex-1 flex-col gap-0.5 wrap-anywhere">
                <p className="flex flex-wrap items-center gap-x-2">
                  <code className="text-xs font-medium">{branch}</code>
                  {inUse && <Badge>In use</Badge>}
                </p>
                {sessionTitle === undefined ? (
                  <p className="text-soft">Its session was removed</p>
                ) : (
                  <Link
                    href={routes.changes({ machineId, id })}
                    prefetch={false}
                    className="self-start text-soft underline hover:text-ink"
                  >
                    {sessionTitle}
                  </Link>
                )}
                <p className="text-xs text-faint">
                  From {worktree.base} of {shortFolder(worktree.repository)},{' '}
                  <Elapsed since={worktree.createdAt} ago />
                </p>
                <code className="text-xs text-faint">{worktree.path}</code>
              </div>
              <Button
                icon={Trash2}
                denied={
                  cannotRemove ??
                  unreachable ??
                  (inUse ? 'A running session works in it. Stop that first.' : undefined)
                }
                onClick={() => setRemoving(worktree)}
              >
                <span className="max-sm:sr-only">Remove</span>
              </Button>
            </article>
          );
        })}
      </Section>
      {removing && (
        <RemoveWorktree machineId={machineId} worktree={removing} onClose={() => setRemoving(undefined)} />
      )}
    </Column>
  );
}
