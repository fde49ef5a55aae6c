import { LIMITS } from '@drover/schemas/limits';
import type { Dialog } from '@drover/schemas/session';
import clsx from 'clsx';
import { Diff } from '../ui/diff';
import { revealHidden } from '../ui/reveal-hidden';

/** `clip` may stop one short, to keep a character whole. */
const isCutShort = (excerpt: string) =>
  excerpt.endsWith('…') && excerpt.length >= LIMITS.dialogExcerptLength - 1;

/** What a dialog asks about. Lines wrap and hidden characters are spelt out, so that none of it goes unseen. */
export function Excerpt(props: { dialog: Pick<Dialog, 'excerpt' | 'excerptIsDiff'>; className?: string }) {
  const { excerpt, excerptIsDiff } = props.dialog;
  if (!excerpt) return null;
  const frame = clsx('overflow-y-auto rounded-md border', props.className);
  return (
    <>
      {excerptIsDiff ? (
        <Diff diff={excerpt} className={frame} />
      ) : (
        <pre className={clsx(frame, 'px-2.5 py-2 text-xs whitespace-pre-wrap wrap-anywhere')}>
          {revealHidden(excerpt)}
        </pre>
      )}
      {isCutShort(excerpt) && (
        <p className="text-xs text-soft">This is only the start. The session has the rest.</p>
      )}
    </>
  );
}
