import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { isEnter, isEscape } from '../browser/shortcuts';
import { Button } from '../ui/button';
import { CONTROL } from '../ui/field';

interface MessageEditorProps {
  original: string;
  save(text: string): Promise<unknown>;
  onClose(): void;
  /** It left the page with a change unsaved, as when the message is delivered meanwhile. */
  onInterrupted(text: string): void;
}

export function MessageEditor({ original, save, onClose, onInterrupted }: MessageEditorProps) {
  const [text, setText] = useState(original);
  const field = useRef<HTMLTextAreaElement>(null);
  const closed = useRef(false);
  const inFlight = useRef<Promise<unknown>>(undefined);
  const saving = useMutation({ mutationFn: save });

  const leave = useEffectEvent(() => {
    if (closed.current || text === original) return;
    if (inFlight.current) inFlight.current.catch(() => onInterrupted(text));
    else onInterrupted(text);
  });
  useEffect(() => {
    field.current?.focus();
    field.current?.setSelectionRange(original.length, original.length);
    return () => leave();
  }, [original]);

  function close() {
    closed.current = true;
    onClose();
  }

  function submit() {
    if (!text.trim() || saving.isPending) return;
    inFlight.current = saving.mutateAsync(text);
    inFlight.current.then(close, () => {});
  }

  return (
    <>
      <textarea
        ref={field}
        aria-label="Edited text"
        value={text}
        readOnly={saving.isPending}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => {
          if (isEscape(event.nativeEvent)) close();
          if (!isEnter(event.nativeEvent) || event.shiftKey) return;
          event.preventDefault();
          submit();
        }}
        className={`${CONTROL} block field-sizing-content max-h-40 resize-none px-2.5 py-1.5`}
      />
      <div className="mt-2 flex items-center gap-1.5">
        <span className="flex-1 text-xs text-faint">It stays queued while you edit.</span>
        <Button size="small" onClick={close}>
          Cancel
        </Button>
        <Button
          size="small"
          variant="primary"
          disabled={!text.trim()}
          busy={saving.isPending}
          onClick={submit}
        >
          Save
        </Button>
      </div>
    </>
  );
}
