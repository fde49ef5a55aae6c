import { reasonOf } from '@drover/schemas/errors';
import { escaped } from '@drover/schemas/text';
import type { Sample, Worktree } from '@drover/schemas/worktree';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { machineApi, machineClient } from '../relay/clients';
import { Checkbox } from '../ui/field';
import { ActionModal } from '../ui/modal';
import { Notice } from '../ui/notice';
import { plural } from '../ui/plural';
import { SkeletonRows } from '../ui/skeleton';

function Listed({ sample: { count, names }, noun }: { sample: Sample; noun: string }) {
  if (count === 0) return null;
  return (
    <div>
      <p className="font-medium text-ink">{plural(count, noun)}</p>
      <ul className="font-mono text-xs">
        {names.map((name) => (
          <li key={name}>{escaped(name)}</li>
        ))}
        {count > names.length && <li>and {count - names.length} more</li>}
      </ul>
    </div>
  );
}

function Tick({
  checked,
  onChange,
  children,
}: {
  checked: boolean;
  onChange(checked: boolean): void;
  children: string;
}) {
  return (
    <label className="flex cursor-pointer items-center gap-2 wrap-anywhere pointer-coarse:min-h-9">
      <Checkbox checked={checked} onChange={(event) => onChange(event.target.checked)} />
      {children}
    </label>
  );
}

interface RemoveWorktreeProps {
  machineId: string;
  worktree: Worktree;
  onClose(): void;
}

export function RemoveWorktree({ machineId, worktree, onClose }: RemoveWorktreeProps) {
  const [keepBranch, setKeepBranch] = useState(false);
  // The digest of the loss that was agreed to, so that the tick goes if there is more to lose.
  const [discard, setDiscard] = useState<string>();
  const ref = { sessionId: worktree.sessionId, keepBranch };
  const { data, error, refetch } = useQuery(
    machineApi(machineId).worktrees.inspect.queryOptions(ref, { gcTime: 0 }),
  );
  const losses = data?.losses;
  const agreed = losses?.digest === undefined || losses.digest === discard;

  return (
    <ActionModal
      title={`Remove the worktree of ${worktree.branch}?`}
      description={`This deletes its folder${losses?.deletesBranch ? ' and its branch' : ''}. A session that worked in it can no longer be resumed.`}
      verb="Remove worktree"
      destructive
      denied={
        losses
          ? agreed
            ? undefined
            : 'Confirm that this work is to be lost.'
          : 'It has not been examined yet.'
      }
      run={() =>
        machineClient(machineId)
          .worktrees.remove.mutate({ ...ref, discard })
          .catch((refusal) => {
            void refetch();
            throw refusal;
          })
      }
      onClose={onClose}
    >
      {(keepBranch || losses?.deletesBranch) && (
        <Tick checked={keepBranch} onChange={setKeepBranch}>
          Keep the branch and its commits
        </Tick>
      )}
      {!losses &&
        (error ? <Notice tone="danger">{reasonOf(error).message}</Notice> : <SkeletonRows rows={1} />)}
      {losses?.digest && (
        <Notice tone="danger" title="This would be lost for good">
          <div className="mt-1 flex flex-col gap-2">
            <Listed sample={losses.files} noun="uncommitted file" />
            <Listed sample={losses.commits} noun="unmerged commit" />
            <Listed sample={losses.ignored} noun="ignored path" />
            {losses.warning}
          </div>
        </Notice>
      )}
      {losses && !losses.digest && <Notice>No uncommitted or unmerged work would be lost.</Notice>}
      {losses?.digest && (
        <Tick checked={agreed} onChange={(on) => setDiscard(on ? losses.digest : undefined)}>
          Discard this work
        </Tick>
      )}
    </ActionModal>
  );
}
