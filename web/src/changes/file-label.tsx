import type { ChangedFile } from '@drover/schemas/changes';
import { escaped } from '@drover/schemas/text';
import clsx from 'clsx';
import { FileDiff, FileMinus, FilePlus, FileSymlink, FileWarning } from 'lucide-react';

const STATUSES = {
  added: { label: 'Added', icon: FilePlus, tone: 'text-good' },
  untracked: { label: 'Untracked', icon: FilePlus, tone: 'text-good' },
  modified: { label: 'Modified', icon: FileDiff, tone: 'text-faint' },
  deleted: { label: 'Deleted', icon: FileMinus, tone: 'text-danger' },
  renamed: { label: 'Renamed', icon: FileSymlink, tone: 'text-accent' },
  conflicted: { label: 'Conflict', icon: FileWarning, tone: 'text-danger' },
};

/** A machine may be newer than this page. */
export const statusOf = ({ status }: ChangedFile) => STATUSES[status] ?? STATUSES.modified;

export function Counts({ added, removed }: Pick<ChangedFile, 'added' | 'removed'>) {
  return (
    <span className="flex shrink-0 gap-1.5 font-mono text-xs empty:hidden">
      {Boolean(added) && <span className="text-good">+{added?.toLocaleString('en')}</span>}
      {Boolean(removed) && <span className="text-danger">−{removed?.toLocaleString('en')}</span>}
    </span>
  );
}

/** One line for a list: the file's own name first, since its folder is what gets cut off. */
export function FileLabel({ file }: { file: ChangedFile }) {
  const { label, icon: Icon, tone } = statusOf(file);
  const path = escaped(file.path);
  const cut = path.slice(0, -1).lastIndexOf('/');
  return (
    <>
      <Icon role="img" aria-label={label} aria-hidden={false} className={tone} />
      <span
        title={path}
        className={clsx('min-w-0 flex-1 truncate', file.status === 'deleted' && 'line-through')}
      >
        <bdi>{path.slice(cut + 1)}</bdi>{' '}
        <bdi className="ml-1 text-xs text-soft">{path.slice(0, Math.max(0, cut))}</bdi>
      </span>
      <Counts {...file} />
    </>
  );
}
