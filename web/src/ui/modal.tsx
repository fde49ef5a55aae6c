import { reasonOf } from '@drover/schemas/errors';
import { useMutation } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { type ReactNode, type SyntheticEvent, useRef, useState } from 'react';
import { toast } from 'sonner';
import { isEnter, isEscape } from '../browser/shortcuts';
import { Button } from './button';
import { Field, Input } from './field';
import { Notice } from './notice';

interface ModalProps {
  title: string;
  description?: ReactNode;
  wide?: boolean;
  /** On a phone, at the bottom of the screen, where a thumb reaches. */
  low?: boolean;
  /** What it shows cannot be had again, so a click beside it does not close it. */
  irreplaceable?: boolean;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is rendered, so that each opening starts afresh. */
export function Modal({ title, description, wide, low, irreplaceable, onClose, children }: ModalProps) {
  const [opener] = useState(() => document.activeElement);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 flex items-start justify-center overflow-y-auto bg-scrim p-3 sm:pt-[12vh]">
          <Dialog.Content
            {...(description ? {} : { 'aria-describedby': undefined })}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
            onEscapeKeyDown={(event) => isEscape(event) || event.preventDefault()}
            onPointerDownOutside={(event) => irreplaceable && event.preventDefault()}
            className={`relative w-full min-w-0 animate-appear rounded-xl border bg-raised p-5 shadow-float outline-none ${wide ? 'max-w-xl' : 'max-w-md'} ${low ? 'max-sm:mt-auto' : ''}`}
          >
            <Dialog.Title className="pr-8 text-lg font-semibold tracking-tight wrap-anywhere">
              {title}
            </Dialog.Title>
            {description && (
              <Dialog.Description className="mt-1 text-soft wrap-anywhere">{description}</Dialog.Description>
            )}
            <div className="mt-4">{children}</div>
            <Button
              variant="ghost"
              size="icon"
              icon={X}
              aria-label="Close"
              className="absolute top-4 right-4"
              onClick={onClose}
            />
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

export interface ActionModalProps<T = unknown> extends Omit<ModalProps, 'children'> {
  verb: string;
  destructive?: boolean;
  denied?: string;
  run(): Promise<T>;
  /** Takes the result, instead of `onClose` being called. The modal cannot be closed while that is on its way. */
  onResult?(result: T): void;
  children?: ReactNode;
}

/** Stays open until the action is confirmed, and shows why if it is refused, also after it has been closed. */
export function ActionModal<T>(props: ActionModalProps<T>) {
  const { verb, destructive, denied, run, onResult, onClose, children, ...modal } = props;
  const dismissed = useRef(false);
  const action = useMutation({
    mutationFn: run,
    meta: { showsOwnError: true },
    onError(error) {
      // Closing aborts an action that was waiting to be repeated, which is no refusal.
      if (dismissed.current && error.name !== 'AbortError')
        toast.error(`${verb}: ${reasonOf(error).message}`);
    },
  });
  function dismiss() {
    if (onResult && action.isPending)
      return void toast('It is already being made. Wait a moment.', { id: 'denied' });
    dismissed.current = true;
    onClose();
  }
  // After the first line comes what a program printed, such as a git hook.
  const [why, ...printed] = action.error ? reasonOf(action.error).message.split('\n') : [];
  const size = modal.low ? 'large' : undefined;
  const submit = (event: SyntheticEvent) => {
    event.preventDefault();
    if (!denied && !action.isPending) action.mutate(undefined, { onSuccess: onResult ?? onClose });
  };
  return (
    <Modal {...modal} onClose={dismiss}>
      <form
        className="flex flex-col gap-4"
        onSubmit={submit}
        onKeyDown={(event) => {
          const isShortcut = isEnter(event.nativeEvent) && (event.metaKey || event.ctrlKey);
          if (!isShortcut || event.defaultPrevented) return;
          event.preventDefault();
          event.currentTarget.requestSubmit();
        }}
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
        <div className="flex justify-end gap-2">
          <Button size={size} onClick={dismiss}>
            Cancel
          </Button>
          <Button
            type="submit"
            variant={destructive ? 'danger' : 'primary'}
            size={size}
            className={modal.low ? 'max-sm:flex-1' : undefined}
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

interface RenameModalProps {
  title: string;
  label: string;
  current: string;
  maxLength: number;
  rename(name: string): Promise<unknown>;
  onClose(): void;
}

export function RenameModal({ label, current, maxLength, rename, ...modal }: RenameModalProps) {
  const [name, setName] = useState(current);
  return (
    <ActionModal {...modal} verb="Save" run={() => rename(name)}>
      <Field label={label}>
        {(control) => (
          <Input
            {...control}
            required
            maxLength={maxLength}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        )}
      </Field>
    </ActionModal>
  );
}
