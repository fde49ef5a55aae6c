import { reasonOf } from '@drover/schemas/errors';
import { useMutation } from '@tanstack/react-query';
import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { isEnter } from '../browser/shortcuts';
import { Button } from '../ui/button';
import { Modal } from '../ui/modal';
import { Notice } from '../ui/notice';

interface SheetProps {
  title: string;
  description?: ReactNode;
  verb: string;
  denied?: string;
  /** Whether the machine has yet to confirm it. */
  waiting?: boolean;
  run(): Promise<unknown>;
  onClose(): void;
  children?: ReactNode;
}

/** A form within a thumb's reach. A refusal's first line says why, and the rest is what git or a hook printed. */
export function Sheet({ verb, denied, waiting, run, children, ...modal }: SheetProps) {
  const action = useMutation({ mutationFn: run, meta: { showsOwnError: true } });
  const [why, ...printed] = action.error ? reasonOf(action.error).message.split('\n') : [];
  const submit = (event: { preventDefault(): void }) => {
    event.preventDefault();
    if (!denied && !action.isPending) action.mutate(undefined, { onSuccess: modal.onClose });
  };
  return (
    <Modal wide low {...modal}>
      <form
        className="flex flex-col gap-4"
        onSubmit={submit}
        onKeyDown={(event) =>
          !event.defaultPrevented &&
          isEnter(event.nativeEvent) &&
          (event.metaKey || event.ctrlKey) &&
          submit(event)
        }
      >
        {children}
        {why && (
          <Notice tone="danger">
            {why}
            {printed.length > 0 && (
              <pre className="mt-1 font-mono text-xs whitespace-pre-wrap text-soft">{printed.join('\n')}</pre>
            )}
          </Notice>
        )}
        {waiting && (
          <Notice icon={Clock}>
            The machine has not confirmed it yet. It may finish even if you close this, and cannot happen
            twice.
          </Notice>
        )}
        <div className="flex justify-end gap-2">
          <Button size="large" onClick={modal.onClose}>
            Cancel
          </Button>
          <Button
            type="submit"
            variant="primary"
            size="large"
            className="max-sm:flex-1"
            denied={denied}
            busy={action.isPending}
          >
            {verb}
          </Button>
        </div>
      </form>
    </Modal>
  );
}
