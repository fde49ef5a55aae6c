import clsx from 'clsx';
import { diffWordsWithSpace } from 'diff';
import { memo, useMemo, useState } from 'react';
import { breakable } from './breakable';
import { counterparts, type DiffLine, diffLines } from './diff-lines';
import { revealHidden } from './reveal-hidden';

const LINES_AT_A_TIME = 300;
/** Past these, marking the changed words is slow and says little. */
const WORD_MARKS = { lineLength: 400, maxEditLength: 16 };

const LOOKS = {
  added: { sign: '+', row: 'bg-good/10', word: 'bg-good/25' },
  removed: { sign: '-', row: 'bg-danger/10', word: 'bg-danger/25' },
  context: { sign: '', row: 'text-soft', word: '' },
};

/** Unified-diff text, whole or cut off. Lines wrap, so that nothing can sit unseen beyond the right edge. */
export function Diff({ diff, className }: { diff: string; className?: string }) {
  const lines = useMemo(() => diffLines(revealHidden(diff)), [diff]);
  const pairs = useMemo(() => counterparts(lines), [lines]);
  const [count, setCount] = useState(LINES_AT_A_TIME);
  const shown = lines.slice(0, count);
  const digits = String(Math.max(0, ...shown.map(({ number }) => number ?? 0))).length;
  return (
    <div data-testid="diff" className={clsx('font-mono text-xs leading-5 [tab-size:4]', className)}>
      {shown.map((line, index) => (
        <Line key={index} line={line} other={pairs.get(line)} digits={digits} />
      ))}
      {lines.length > count && (
        <button
          type="button"
          onClick={() => setCount(count + LINES_AT_A_TIME)}
          className="w-full cursor-pointer border-t py-1 font-sans font-medium text-soft hover:bg-hover"
        >
          Show more ({(lines.length - count).toLocaleString('en')} lines left)
        </button>
      )}
    </div>
  );
}

export const Line = memo(function Line(props: { line: DiffLine; other?: DiffLine; digits: number }) {
  const { line, other, digits } = props;
  const { kind, text, number } = line;
  if (kind === 'file' || kind === 'hunk') {
    return (
      <div
        data-line={kind}
        className={clsx(
          'px-2.5 wrap-anywhere',
          kind === 'file' ? 'bg-hover py-1 font-medium' : 'bg-accent/5 text-faint',
        )}
      >
        {text}
      </div>
    );
  }
  return (
    <div data-line={kind} className={clsx('flex', LOOKS[kind].row)}>
      {number !== undefined && (
        <span
          aria-hidden
          style={{ width: `${digits}ch` }}
          className="ml-2.5 shrink-0 text-right text-soft select-none"
        >
          {number}
        </span>
      )}
      <span className="w-6 shrink-0 text-center text-soft select-none">{LOOKS[kind].sign}</span>
      <span className="min-w-0 pr-3 whitespace-pre-wrap wrap-anywhere">
        {changedWords(line, other)?.map(({ value, added, removed }, index) => (
          <span key={index} className={added || removed ? `rounded-xs ${LOOKS[kind].word}` : undefined}>
            {value}
          </span>
        )) ?? breakable(text)}
      </span>
    </div>
  );
});

function changedWords(line: DiffLine, other: DiffLine | undefined) {
  if (!other || Math.max(line.text.length, other.text.length) > WORD_MARKS.lineLength) return undefined;
  const [before, after] = line.kind === 'added' ? [other, line] : [line, other];
  const words = diffWordsWithSpace(before.text, after.text, { maxEditLength: WORD_MARKS.maxEditLength });
  if (!words?.some(({ added, removed, value }) => !added && !removed && value.trim())) return undefined;
  return words.filter(({ added, removed }) => (line.kind === 'added' ? !removed : !added));
}
