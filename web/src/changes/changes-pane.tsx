import type { Changes } from '@drover/schemas/changes';
import { isUnconfirmed } from '@drover/schemas/errors';
import type { FleetSession, MachineView } from '@drover/schemas/machine';
import { Files, GitBranch } from 'lucide-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useRef, useState } from 'react';
import { routes } from '../browser/routes';
import { useUrlParam } from '../browser/url';
import { useMedia } from '../browser/use-media';
import { usePageCommands } from '../shell/commands';
import { Button } from '../ui/button';
import { Modal } from '../ui/modal';
import { plural } from '../ui/plural';
import { revealHidden } from '../ui/reveal-hidden';
import { Segmented } from '../ui/segmented';
import { Counts } from './file-label';
import { FileList } from './file-list';
import { FileStack, type FileStackHandle } from './file-stack';
import { NoChanges } from './no-changes';
import { type Opened, ReviewActions } from './review-actions';
import { useChanges } from './use-changes';
import { useComments } from './use-comments';

interface ChangesPaneProps {
  session: FleetSession;
  machine: MachineView;
  /** Why this person may not drive the session. */
  denied: string | undefined;
}

function caveatsOf({ omitted, hidesUntracked }: Changes, stale: boolean): string[] {
  return [
    stale && 'The machine is out of reach, so this may be out of date.',
    omitted > 0 && `${plural(omitted, 'more file')} not listed. Ignore or commit some to see the rest.`,
    hidesUntracked && 'Untracked files are hidden, because this repository is a home folder.',
  ].filter((caveat) => typeof caveat === 'string');
}

export function ChangesPane({ session, machine, denied }: ChangesPaneProps) {
  const roomy = useMedia('(min-width: 64rem)');
  const [named, setScope] = useUrlParam('scope');
  const [current, setCurrent] = useUrlParam('file');
  const scope = named === 'uncommitted' ? named : 'branch';
  const { data, error } = useChanges(session, scope);
  const changes = error && !isUnconfirmed(error) ? undefined : data;
  // The toolbar stays as it was while another scope loads, so that its switch keeps the focus.
  const [known, setKnown] = useState(changes);
  if (changes !== known && (changes || error)) setKnown(changes);
  const comments = useComments(session);
  const stack = useRef<FileStackHandle>(null);
  const [sheet, setSheet] = useState<Opened | 'files'>();
  const files = changes?.files ?? [];
  const total = (side: 'added' | 'removed') => files.reduce((sum, file) => sum + (file[side] ?? 0), 0);
  const caveats = changes ? caveatsOf(changes, Boolean(error)) : [];

  const router = useRouter();
  usePageCommands([
    {
      label: `Worktrees on ${machine.name}`,
      icon: GitBranch,
      run: () => router.push(routes.worktrees(machine.id)),
    },
  ]);

  const list = (
    <FileList
      {...{ files, current }}
      comments={comments.all}
      onChoose={(path) => {
        setCurrent(path);
        setSheet(undefined);
        stack.current?.show(path);
      }}
    />
  );
  const actions = (
    <ReviewActions
      {...{ session, machine, comments, denied }}
      changes={known}
      open={sheet === 'files' ? undefined : sheet}
      onOpen={setSheet}
    />
  );

  return (
    <section aria-label="Changes" className="flex min-h-0 flex-col">
      {known && (
        <div className="flex min-h-12 shrink-0 items-center gap-3 border-b px-3 md:pl-5">
          <p className="flex min-w-0 items-center gap-1.5">
            <GitBranch className="text-faint" />
            <code className="truncate text-xs">
              {revealHidden(known.branch ?? `Detached at ${known.head?.commit.slice(0, 7)}`)}
            </code>
          </p>
          {known.worktreeOf && roomy && (
            <Link
              href={routes.worktrees(machine.id)}
              prefetch={false}
              className="text-xs text-faint underline hover:text-ink"
            >
              Worktree
            </Link>
          )}
          {known.base && (
            <div className="flex max-lg:ml-auto [&_span]:max-w-28 [&_span]:truncate">
              <Segmented
                label="Compare"
                value={scope}
                options={[
                  { value: 'branch', label: `Since ${known.base.name}` },
                  { value: 'uncommitted', label: 'Uncommitted' },
                ]}
                onChange={(next) => setScope(next === 'branch' ? '' : next)}
              />
            </div>
          )}
          {roomy && <div className="ml-auto flex gap-2">{actions}</div>}
        </div>
      )}
      {caveats.length > 0 && (
        <p role="status" className="border-b bg-sunken px-3 py-1.5 text-xs text-soft md:px-5">
          {caveats.join(' ')}
        </p>
      )}
      <div className="flex min-h-0 flex-1 overflow-y-auto border-b">
        {changes && files.length > 0 ? (
          <>
            {roomy && (
              <nav aria-label="Files" className="flex w-64 shrink-0 flex-col border-r xl:w-72">
                <p className="flex h-9 shrink-0 items-center justify-between px-3 text-xs text-faint">
                  {plural(files.length, 'file')}
                  {changes.scope === 'branch' &&
                    Boolean(changes.base?.commits) &&
                    `, ${plural(changes.base?.commits ?? 0, 'commit')}`}
                  <Counts added={total('added')} removed={total('removed')} />
                </p>
                {list}
              </nav>
            )}
            <FileStack
              key={scope}
              handle={stack}
              {...{ session, scope, files }}
              start={current}
              // While the comments are listed for sending, their editor is there.
              comments={
                denied ? undefined : sheet === 'send' ? { ...comments, editing: undefined } : comments
              }
            />
          </>
        ) : (
          <NoChanges changes={changes} error={error} />
        )}
      </div>
      {(known ? !roomy : comments.all.length > 0) && (
        <div className="flex shrink-0 justify-end gap-2 px-4 pt-2">
          {files.length > 0 && (
            <Button
              icon={Files}
              aria-label={plural(files.length, 'changed file')}
              className="mr-auto max-sm:px-2"
              onClick={() => setSheet('files')}
            >
              {files.length}
            </Button>
          )}
          {actions}
        </div>
      )}
      {sheet === 'files' && (
        <Modal low title={plural(files.length, 'changed file')} onClose={() => setSheet(undefined)}>
          <div className="-mx-3 flex max-h-[60dvh] flex-col">{list}</div>
        </Modal>
      )}
    </section>
  );
}
