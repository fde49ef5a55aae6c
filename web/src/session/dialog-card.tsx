import clsx from 'clsx';
import { DialogOptions, type DialogOptionsProps } from '../inbox/dialog-options';
import { Excerpt } from '../inbox/excerpt';
import { KindLabel } from '../inbox/kinds';
import { Clamped } from '../ui/clamped';
import { Elapsed } from '../ui/time';

interface DialogCardProps extends Pick<DialogOptionsProps, 'session' | 'dialog' | 'denied' | 'noTerminal'> {
  /** With no terminal in view, a phone has more room for it. */
  inChat: boolean;
}

export function DialogCard({ inChat, ...props }: DialogCardProps) {
  const { dialog } = props;
  return (
    <section
      aria-label="Dialog"
      className={clsx(
        '@container flex animate-appear flex-col gap-2.5 border-b p-4 max-lg:py-3',
        dialog.answered ? 'bg-sunken' : 'bg-attention-solid/8',
      )}
    >
      <p className="flex items-center justify-between text-xs text-faint">
        <KindLabel kind={dialog.kind} waiting={!dialog.answered} />
        <Elapsed since={dialog.openedAt} />
      </p>
      {dialog.title && <h2 className="-mt-1 text-base font-semibold wrap-anywhere">{dialog.title}</h2>}
      {dialog.excerpt && (
        <Clamped
          title={dialog.title || 'Dialog'}
          className={inChat ? 'max-h-[27dvh]' : 'max-h-24 lg:max-h-56'}
        >
          <Excerpt dialog={dialog} />
        </Clamped>
      )}
      <DialogOptions key={dialog.id} {...props} />
    </section>
  );
}
