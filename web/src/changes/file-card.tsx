import type { ChangedFile, Scope } from '@drover/schemas/changes';
import { reasonOf } from '@drover/schemas/errors';
import { escaped } from '@drover/schemas/text';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { ChevronRight, MessageSquarePlus } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { SessionAddress } from '../fleet/fleet';
import { machineClient } from '../relay/clients';
import { Button, IconButton } from '../ui/button';
import { diffLines } from '../ui/diff-lines';
import { fileSize } from '../ui/file-size';
import { revealHidden } from '../ui/reveal-hidden';
import { CommentCard } from './comment-card';
import type { Comment } from './comments';
import { Counts, statusOf } from './file-label';
import { FileLines, LINES_AT_A_TIME } from './file-lines';
import type { Comments } from './use-comments';

const FOLDED_PAST_LINES = 1000;
const KEPT_MS = 30_000;

const WITHOUT_LINES: Partial<Record<ChangedFile['kind'], string>> = {
  binary: 'Binary file',
  large: 'Too large to compare',
  repository: 'A git repository of its own',
  unreadable: 'Not a file that can be read',
};
const WITH_LINES: typeof WITHOUT_LINES = { symlink: 'Symbolic link', submodule: 'Submodule' };

const hasLines = ({ added, removed }: ChangedFile) => Boolean(added || removed);

/** How many of its lines are shown at first. Zero is folded. */
export function usualCount({ status, added = 0, removed = 0 }: ChangedFile): number {
  return status === 'deleted' || added + removed > FOLDED_PAST_LINES ? 0 : LINES_AT_A_TIME;
}

function notesOn(file: ChangedFile): string[] {
  const { kind, from, bytes, executable } = file;
  return [
    from && `Renamed from ${escaped(from)}`,
    WITH_LINES[kind] ?? WITHOUT_LINES[kind],
    WITHOUT_LINES[kind] && bytes !== undefined && fileSize(bytes),
    executable !== undefined && (executable ? 'Now executable' : 'No longer executable'),
    kind === 'text' && !hasLines(file) && !bytes && 'Empty file',
  ].filter((note) => typeof note === 'string');
}

const Note = ({ children }: { children: ReactNode }) => (
  <p className="flex items-center gap-3 px-3 py-2 text-xs text-soft wrap-anywhere">{children}</p>
);

interface FileCardProps {
  session: SessionAddress;
  scope: Scope;
  file: ChangedFile;
  comments: Comments | undefined;
  count: number;
  onCount(count: number): void;
}

export function FileCard({ session, scope, file, comments, count, onCount }: FileCardProps) {
  const { path, version } = file;
  const open = count > 0;
  const own = comments?.all.filter((comment) => comment.path === path || comment.path === file.from) ?? [];
  const { data, error, refetch } = useQuery({
    queryKey: ['changes.diff', session.machineId, session.id, scope, path, version],
    queryFn: () =>
      machineClient(session.machineId).changes.diff.query({ sessionId: session.id, scope, path }),
    enabled: open && hasLines(file),
    placeholderData: keepPreviousData,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: KEPT_MS,
  });
  const hunks = hasLines(file) ? data?.hunks : undefined;
  const lines = useMemo(() => (hunks === undefined ? undefined : diffLines(revealHidden(hunks))), [hunks]);
  const isOnLine = ({ anchor }: Comment) => Boolean(anchor && lines);
  const apart = own.filter((comment) => !isOnLine(comment));
  const notes = notesOn(file);
  const { label, tone } = statusOf(file);

  return (
    <section aria-label={escaped(path)} className="overflow-clip border-y md:rounded-lg md:border-x">
      <header className={clsx('sticky top-0 z-10 flex items-center bg-sunken pr-1', open && 'border-b')}>
        <button
          type="button"
          aria-expanded={open}
          className="flex min-h-9 min-w-0 flex-1 cursor-pointer items-center gap-2 px-2.5 py-1 text-left -outline-offset-2! pointer-coarse:min-h-11"
          onClick={() => onCount(open ? 0 : LINES_AT_A_TIME)}
        >
          <ChevronRight className={clsx('text-faint transition', open && 'rotate-90')} />
          <span className="line-clamp-3 min-w-0 font-mono text-xs font-medium wrap-anywhere">
            {escaped(path)}
          </span>
          <span className={clsx('mr-auto shrink-0 text-xs', tone)}>
            {file.status !== 'modified' && label}
          </span>
          <Counts {...file} />
        </button>
        {comments && (
          <IconButton
            label="Comment on this file"
            icon={MessageSquarePlus}
            onClick={() => {
              if (!open) onCount(LINES_AT_A_TIME);
              comments.add({ path });
            }}
          />
        )}
      </header>
      {open && (
        <>
          {notes.length > 0 && <Note>{notes.join(' · ')}</Note>}
          {comments && apart.length > 0 && (
            <div className="flex flex-col gap-2 bg-sunken p-2">
              {apart.map((comment) => (
                <CommentCard
                  key={comment.id}
                  {...{ comment, comments }}
                  heading={comment.anchor && `Line ${comment.anchor.number}`}
                />
              ))}
            </div>
          )}
          {lines && (
            <FileLines {...{ path, lines, comments, count }} own={own.filter(isOnLine)} onMore={onCount} />
          )}
          {lines && data?.truncated && lines.length <= count && (
            <Note>The rest of this diff is too long to show.</Note>
          )}
          {error && (
            <Note>
              {reasonOf(error).message}
              <Button size="small" onClick={() => refetch()}>
                Try again
              </Button>
            </Note>
          )}
          {hasLines(file) && !lines && !error && (
            <div
              role="status"
              aria-label="Loading"
              className="bg-hover motion-safe:animate-pulse"
              style={{ height: bodyHeight(file, count) }}
            />
          )}
        </>
      )}
    </section>
  );
}

/** A guess, so that the page moves little when the lines arrive. */
export function bodyHeight({ added = 0, removed = 0 }: ChangedFile, count: number): number {
  return Math.min(count, added + removed + 4) * 20;
}
