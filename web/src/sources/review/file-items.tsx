import type { ReviewFile, ReviewScript } from '@drover/schemas/source';
import { Diff } from '../../ui/diff';
import { revealHidden } from '../../ui/reveal-hidden';
import { Item } from './item';

const NOTE = 'px-4 py-2.5 text-soft';

function Path({ path }: { path: string }) {
  return <code className="text-xs font-medium">{revealHidden(path)}</code>;
}

/** Lines wrap, so that nothing can sit unseen beyond the right edge. */
export function ScriptItem({
  script: { path, change, bytes, text },
  open,
}: {
  script: ReviewScript;
  open: boolean;
}) {
  return (
    <Item testId="review-script" heading={<Path path={path} />} change={change} open={open}>
      {text !== null ? (
        <pre className="px-4 py-3 text-xs whitespace-pre-wrap wrap-anywhere [tab-size:4]">
          {revealHidden(text)}
        </pre>
      ) : change === 'removed' ? (
        <p className={NOTE}>This version no longer has it.</p>
      ) : (
        <p className="px-4 py-2.5 text-danger">
          It is binary or too large to show ({bytes.toLocaleString()} bytes). Read it in the repository first.
        </p>
      )}
    </Item>
  );
}

export function FileItem({ file, open }: { file: ReviewFile; open: boolean }) {
  return (
    <Item testId="review-file" heading={<Path path={file.path} />} change={file.change} open={open}>
      <Diff diff={file.diff} />
      {file.note && <p className={NOTE}>{file.note}</p>}
    </Item>
  );
}
