import { type KeyboardEvent, type MouseEvent, useEffect, useEffectEvent, useMemo } from 'react';
import { Line } from '../ui/diff';
import { counterparts, type DiffLine } from '../ui/diff-lines';
import { CommentCard } from './comment-card';
import { anchorAt, type Comment, locate } from './comments';
import type { Comments } from './use-comments';

export const LINES_AT_A_TIME = 400;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };
const GUTTER =
  'absolute top-0 left-0.5 size-5 cursor-pointer scroll-my-12 rounded-sm bg-accent-solid text-on-solid opacity-0 after:content-["+"] group-hover:opacity-100 focus-visible:opacity-100 pointer-coarse:size-6';

interface FileLinesProps {
  path: string;
  lines: DiffLine[];
  /** Those on this file's lines. */
  own: Comment[];
  /** Absent for someone who may not comment. */
  comments: Comments | undefined;
  count: number;
  onMore(count: number): void;
}

/** The arrow keys move between a file's lines, so that Tab need not stop at each. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  const gutters = [
    ...(event.currentTarget.closest('[data-testid=diff]')?.querySelectorAll<HTMLElement>('[data-gutter]') ??
      []),
  ];
  if (!step) return;
  event.preventDefault();
  gutters[gutters.indexOf(event.currentTarget) + step]?.focus();
}

export function FileLines({ path, lines, own, comments, count, onMore }: FileLinesProps) {
  const pairs = useMemo(() => counterparts(lines), [lines]);
  const placed = own.map((comment) => ({ comment, index: comment.anchor && locate(comment.anchor, lines) }));
  const follow = useEffectEvent(() => {
    for (const { comment, index } of placed) {
      const anchor = index === undefined ? undefined : anchorAt(lines, index);
      if (anchor && anchor.number !== comment.anchor?.number) comments?.change(comment.id, { anchor });
    }
  });
  useEffect(() => follow(), [lines]);

  const shown = lines.slice(0, Math.max(count, ...placed.map(({ index = 0 }) => index + 1)));
  const digits = String(Math.max(10, ...shown.map(({ number }) => number ?? 0))).length;
  const first = shown.findIndex(({ number }) => number !== undefined);
  const cardsAt = (at: number | undefined) => {
    const here = placed.filter(({ index }) => index === at);
    if (!comments || here.length === 0) return undefined;
    return (
      <div
        key={`on ${here[0]?.comment.id}`}
        data-comments
        className="flex flex-col gap-2 border-y bg-sunken p-2"
      >
        {here.map(({ comment }) => (
          <CommentCard
            key={comment.id}
            {...{ comment, comments }}
            heading={
              at === undefined
                ? `Line ${comment.anchor?.number} is no longer in this diff. It was:`
                : undefined
            }
          />
        ))}
      </div>
    );
  };
  const commentOn = (index: number) => (event: MouseEvent) => {
    // Dragging over the code selects it.
    if (event.detail > 0 && getSelection()?.toString()) return;
    const earlier = placed.find((each) => each.index === index);
    if (earlier) comments?.edit(earlier.comment.id);
    else comments?.add({ path, anchor: anchorAt(lines, index) });
  };
  const rowAt = (line: DiffLine, index: number) => {
    const row = <Line line={line} other={pairs.get(line)} digits={digits} />;
    if (!comments || line.number === undefined) return <div key={index}>{row}</div>;
    return (
      // biome-ignore lint/a11y: the whole line is a larger target for the button within it.
      <div key={index} className="group relative cursor-pointer hover:bg-hover" onClick={commentOn(index)}>
        <button
          type="button"
          data-gutter
          tabIndex={index === first ? 0 : -1}
          aria-label={`Comment on ${line.kind === 'removed' ? 'removed ' : ''}line ${line.number}`}
          className={GUTTER}
          onKeyDown={moveFocus}
        />
        {row}
      </div>
    );
  };

  return (
    <div data-testid="diff" className="font-mono text-xs leading-5 [tab-size:4] pointer-coarse:leading-6">
      {/* In one list, so that an open editor is moved with its line instead of being made anew. */}
      {[cardsAt(undefined), ...shown.flatMap((line, index) => [rowAt(line, index), cardsAt(index)])]}
      {lines.length > shown.length && (
        <button
          type="button"
          onClick={() => onMore(shown.length + LINES_AT_A_TIME)}
          className="h-9 w-full cursor-pointer border-t font-sans font-medium text-soft hover:bg-hover"
        >
          Show more ({(lines.length - shown.length).toLocaleString('en')} lines left)
        </button>
      )}
    </div>
  );
}
