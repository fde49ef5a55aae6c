import { Pencil, Trash2 } from 'lucide-react';
import { useRef } from 'react';
import { isEnter, isEscape } from '../browser/shortcuts';
import { Button } from '../ui/button';
import { CONTROL } from '../ui/field';
import { revealHidden } from '../ui/reveal-hidden';
import { type Comment, placeOf } from './comments';
import { COMMENT_LENGTH, type Comments } from './use-comments';

interface CommentCardProps {
  comment: Comment;
  comments: Comments;
  /** Set when it is not shown under its line, so that it must quote that. */
  heading?: string;
}

/** An editor that is drawn again as the diff changes must not take the focus from another field. */
function takeFocus(field: HTMLTextAreaElement | null): void {
  if (!field || document.activeElement?.matches('input, textarea')) return;
  field.focus({ preventScroll: true });
  field.setSelectionRange(field.value.length, field.value.length);
  field.parentElement?.scrollIntoView({ block: 'nearest' });
}

export function CommentCard({ comment, comments, heading }: CommentCardProps) {
  const { id, text, anchor } = comment;
  const card = useRef<HTMLDivElement>(null);
  const close = () => {
    // The line is where the keyboard came from, and outlasts an empty comment.
    const line = card.current
      ?.closest('[data-comments]')
      ?.previousElementSibling?.querySelector<HTMLElement>('[data-gutter]');
    (line ?? card.current)?.focus({ preventScroll: true });
    comments.edit(undefined);
  };
  const remove = () => {
    close();
    comments.remove([id]);
  };

  return (
    <div
      ref={card}
      tabIndex={-1}
      data-testid="comment"
      className="max-w-2xl scroll-my-12 rounded-lg border border-line-strong bg-raised p-2 font-sans text-sm text-ink shadow-control outline-none"
    >
      {heading && (
        <div className="mb-1 px-1 text-xs">
          <p className="text-faint wrap-anywhere">{heading}</p>
          {anchor && <p className="truncate font-mono text-soft">{revealHidden(anchor.code)}</p>}
        </div>
      )}
      {comments.editing === id ? (
        <>
          <textarea
            ref={takeFocus}
            aria-label={`Comment on ${placeOf(comment)}`}
            placeholder="What should change?"
            maxLength={COMMENT_LENGTH}
            className={`${CONTROL} field-sizing-content block max-h-48 min-h-16 px-2.5 py-1.5`}
            value={text}
            onChange={(event) => comments.change(id, { text: event.target.value })}
            onKeyDown={(event) => {
              const isDone = isEnter(event.nativeEvent) && (event.metaKey || event.ctrlKey);
              if (!isDone && !isEscape(event.nativeEvent)) return;
              event.preventDefault();
              close();
            }}
          />
          <div className="mt-2 flex justify-end gap-2">
            <Button variant="ghost" onClick={remove}>
              Delete
            </Button>
            <Button variant="primary" onClick={close}>
              Done
            </Button>
          </div>
        </>
      ) : (
        <div className="flex items-start gap-1">
          <p className="min-w-0 flex-1 self-center px-1 whitespace-pre-wrap wrap-anywhere">{text}</p>
          <Button
            variant="ghost"
            aria-label="Edit comment"
            icon={Pencil}
            size="smallIcon"
            onClick={() => comments.edit(id)}
          />
          <Button
            variant="ghost"
            aria-label="Delete comment"
            icon={Trash2}
            size="smallIcon"
            onClick={remove}
          />
        </div>
      )}
    </div>
  );
}
