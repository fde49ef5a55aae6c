import type { Changes } from '@drover/schemas/changes';
import type { FleetSession, MachineView } from '@drover/schemas/machine';
import { hasEnded } from '@drover/schemas/status';
import { ArrowUpFromLine, GitCommitHorizontal, MessageSquare } from 'lucide-react';
import { useUnreachable } from '../fleet/store';
import { usePageCommands } from '../shell/commands';
import { Button } from '../ui/button';
import { plural } from '../ui/plural';
import { written } from './comments';
import { CommitSheet } from './commit-sheet';
import { PushSheet } from './push-sheet';
import { SendComments } from './send-comments';
import type { Comments } from './use-comments';

interface ReviewActionsProps {
  session: FleetSession;
  machine: MachineView;
  changes: Changes | undefined;
  comments: Comments;
  /** Why this person may not drive the session. */
  denied: string | undefined;
  open: Opened | undefined;
  onOpen(sheet: Opened | undefined): void;
}

export type Opened = 'send' | 'commit' | 'push';

export function ReviewActions({
  session,
  machine,
  changes,
  comments,
  denied,
  open,
  onOpen,
}: ReviewActionsProps) {
  const unreachable = useUnreachable(machine);
  const count = written(comments.all).length;
  const opens = (sheet: Opened, objection: string | undefined) => ({
    denied: objection,
    run() {
      comments.edit(undefined);
      onOpen(sheet);
    },
  });
  const blocked = denied ?? unreachable;
  const send = opens('send', count > 0 ? undefined : (denied ?? 'Choose a line to comment on it.'));
  const commit = opens(
    'commit',
    blocked ?? (changes?.uncommitted ? undefined : 'There is nothing to commit.'),
  );
  const push = opens(
    'push',
    blocked ?? (changes?.branch && changes.head ? undefined : 'No branch with commits is checked out.'),
  );
  usePageCommands([
    { label: 'Send the review comments', icon: MessageSquare, ...send },
    { label: 'Commit the changes', icon: GitCommitHorizontal, ...commit },
    { label: 'Push the branch', icon: ArrowUpFromLine, ...push },
  ]);
  const onClose = () => onOpen(undefined);

  return (
    <>
      {count > 0 && (
        <Button
          variant="primary"
          icon={MessageSquare}
          aria-label={`Send ${plural(count, 'comment')}`}
          className="max-md:order-last"
          onClick={send.run}
        >
          <span>
            Send {count}
            <span className="max-sm:hidden">{count === 1 ? ' comment' : ' comments'}</span>
          </span>
        </Button>
      )}
      <Button
        icon={GitCommitHorizontal}
        className="max-sm:flex-1 max-sm:px-2"
        denied={commit.denied}
        onClick={commit.run}
      >
        Commit
      </Button>
      <Button
        icon={ArrowUpFromLine}
        className="max-sm:flex-1 max-sm:px-2"
        denied={push.denied}
        onClick={push.run}
      >
        Push{Boolean(changes?.unpushed) && <span className="text-xs text-soft">{changes?.unpushed}</span>}
      </Button>
      {open === 'send' && (
        <SendComments
          {...{ session, comments, onClose }}
          denied={hasEnded(session.status) ? 'This session has ended. Resume it first.' : denied}
        />
      )}
      {open === 'commit' && <CommitSheet {...{ session, onClose }} />}
      {open === 'push' && changes && <PushSheet {...{ session, changes, onClose }} />}
    </>
  );
}
