import type { ChangedFile } from '@drover/schemas/changes';
import type { FleetSession } from '@drover/schemas/machine';
import { useState } from 'react';
import { toast } from 'sonner';
import { sessionKey } from '../fleet/fleet';
import { useDraft } from '../messages/draft';
import { machineClient } from '../relay/clients';
import { Checkbox, CONTROL, Field } from '../ui/field';
import { Notice } from '../ui/notice';
import { plural } from '../ui/plural';
import { SkeletonRows } from '../ui/skeleton';
import { VirtualList } from '../ui/virtual-list';
import { FileLabel } from './file-label';
import { Sheet } from './sheet';
import { useChanges } from './use-changes';
import { useRequest } from './use-request';

const ROW = 'flex h-8 cursor-pointer items-center gap-2 px-3 hover:bg-hover pointer-coarse:h-10';

const canCommit = ({ kind, status }: ChangedFile) =>
  kind !== 'repository' && kind !== 'unreadable' && status !== 'conflicted';

export function CommitSheet({ session, onClose }: { session: FleetSession; onClose(): void }) {
  const { data: changes, error } = useChanges(session, 'uncommitted');
  const [message, setMessage] = useDraft(`commit/${sessionKey(session)}`);
  const { request, waiting } = useRequest();
  const files = changes?.files.filter(canCommit) ?? [];
  const everything = () => new Set(files.map(({ path }) => path));
  // Settled once, so that a file which the agent writes meanwhile is not committed unseen.
  const [ticked, setTicked] = useState<Set<string>>();
  if (changes && !ticked) setTicked(everything());
  const paths = files.map(({ path }) => path).filter((path) => ticked?.has(path));
  const toggle = (path: string) =>
    setTicked(new Set(ticked?.has(path) ? paths.filter((each) => each !== path) : [...paths, path]));

  async function commit() {
    const { changes: api } = machineClient(session.machineId);
    const made = await request((commitId) =>
      api.commit.mutate({ sessionId: session.id, commitId, message, paths }),
    );
    setMessage('');
    toast.success(`Committed ${made.commit.slice(0, 7)}.`);
  }

  return (
    <Sheet
      title="Commit"
      description={`${changes?.branch ? `On ${changes.branch}, with` : 'With'} the machine’s own git identity and hooks.`}
      verb={`Commit ${plural(paths.length, 'file')}`}
      denied={
        paths.length === 0
          ? 'Choose at least one file.'
          : message.trim()
            ? undefined
            : 'Write a commit message.'
      }
      waiting={waiting}
      run={commit}
      onClose={onClose}
    >
      <Field label="Commit message">
        {(control) => (
          <textarea
            {...control}
            className={`${CONTROL} field-sizing-content max-h-40 min-h-16 px-2.5 py-2`}
            value={message}
            onChange={(event) => setMessage(event.target.value)}
          />
        )}
      </Field>
      {changes ? (
        <div className="flex max-h-[32dvh] flex-col overflow-hidden rounded-lg border">
          <label className={`${ROW} shrink-0 border-b bg-sunken font-medium`}>
            <Checkbox
              checked={files.length > 0 && paths.length === files.length}
              onChange={(event) => setTicked(event.target.checked ? everything() : new Set())}
            />
            {changes.omitted > 0 ? 'All listed files' : 'All files'}
          </label>
          <VirtualList label="Files to commit" items={files} keyOf={({ path }) => path} estimatedHeight={32}>
            {(file) => (
              <label className={ROW}>
                <Checkbox checked={Boolean(ticked?.has(file.path))} onChange={() => toggle(file.path)} />
                <FileLabel file={file} />
              </label>
            )}
          </VirtualList>
        </div>
      ) : error ? (
        <Notice>{error.message}</Notice>
      ) : (
        <SkeletonRows rows={2} />
      )}
      {session.status === 'generating' && (
        <Notice>{session.provider.name} is still working, so these files may be half done.</Notice>
      )}
    </Sheet>
  );
}
