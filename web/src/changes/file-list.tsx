import type { ChangedFile } from '@drover/schemas/changes';
import { MessageSquare } from 'lucide-react';
import { VirtualList } from '../ui/virtual-list';
import type { Comment } from './comments';
import { FileLabel } from './file-label';

interface FileListProps {
  files: ChangedFile[];
  current: string;
  comments: Comment[];
  onChoose(path: string): void;
}

function addressOf(path: string): string {
  const query = new URLSearchParams(location.search);
  query.set('file', path);
  return `?${query}`;
}

export function FileList({ files, current, comments, onChoose }: FileListProps) {
  const commented = new Set(comments.map(({ path }) => path));
  return (
    <VirtualList label="Changed files" items={files} keyOf={({ path }) => path} estimatedHeight={32}>
      {(file) => (
        <a
          href={addressOf(file.path)}
          aria-current={file.path === current || undefined}
          className="flex h-8 items-center gap-2 px-3 -outline-offset-2! hover:bg-hover aria-[current]:bg-hover aria-[current]:font-medium pointer-coarse:h-11"
          onClick={(event) => {
            if (event.metaKey || event.ctrlKey) return;
            event.preventDefault();
            onChoose(file.path);
          }}
        >
          <FileLabel file={file} />
          {commented.has(file.path) && (
            <MessageSquare
              role="img"
              aria-hidden={false}
              aria-label="Has comments"
              className="size-3.5 text-accent"
            />
          )}
        </a>
      )}
    </VirtualList>
  );
}
