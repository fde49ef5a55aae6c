import type { Changes } from '@drover/schemas/changes';
import type { Reason } from '@drover/schemas/errors';
import { CircleCheck, FolderX, WifiOff } from 'lucide-react';
import { EmptyState } from '../ui/empty-state';
import { Unloaded } from '../ui/unloaded';

/** Stands in for the diff while there is none to show. */
export function NoChanges({ changes, error }: { changes: Changes | undefined; error: Reason | undefined }) {
  if (changes) {
    return (
      <EmptyState
        icon={CircleCheck}
        title={
          changes.scope === 'branch' ? `No changes since ${changes.base?.name}` : 'Nothing is uncommitted'
        }
      >
        Edits show here as they are made.
      </EmptyState>
    );
  }
  switch (error?.code) {
    case 'NOT_A_REPOSITORY':
      return (
        <EmptyState icon={FolderX} title="Not a git repository">
          Changes show here once this session’s folder is in one.
        </EmptyState>
      );
    case 'MACHINE_OFFLINE':
      return (
        <EmptyState icon={WifiOff} title="The machine is offline">
          Its changes will show here once it is back.
        </EmptyState>
      );
    case 'UNKNOWN_PROCEDURE':
      return (
        <EmptyState icon={FolderX} title="This machine cannot show changes">
          Upgrade Drover on it.
        </EmptyState>
      );
    default:
      return <Unloaded what="The changes" error={error} />;
  }
}
