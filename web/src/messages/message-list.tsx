import type { MessageState } from '@drover/schemas/status';
import { useMutation } from '@tanstack/react-query';
import clsx from 'clsx';
import { Check, CircleQuestionMark, CircleX, Clock, type LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { toast } from 'sonner';
import { useAccount } from '../account/account';
import type { SessionAddress } from '../fleet/fleet';
import { machineClient } from '../relay/clients';
import { Button, type ButtonProps } from '../ui/button';
import { plural } from '../ui/plural';
import { Elapsed } from '../ui/time';
import type { Attachment } from './attachments';
import { MessageEditor } from './message-editor';
import type { TimelineItem } from './timeline';
import { useOutbox } from './use-outbox';

const STATE_LOOKS: Record<MessageState, { word: string; icon: LucideIcon; colour: string }> = {
  queued: { word: 'Queued', icon: Clock, colour: 'text-accent' },
  delivered: { word: 'Delivered', icon: Check, colour: 'text-good' },
  uncertain: { word: 'Uncertain', icon: CircleQuestionMark, colour: 'text-danger' },
  failed: { word: 'Failed', icon: CircleX, colour: 'text-danger' },
};

export interface MessageActions {
  session: SessionAddress;
  /** Why a message on the machine cannot be changed. */
  denied?: string;
  /** Hands a message back to the person, to send again. */
  onTakeBack(text: string, images?: Attachment[]): void;
  onDealtWith?(id: string): void;
  /** The editor of a queued message was closed, and the focus needs a new place. */
  onEdited?(): void;
}

interface MessageListProps extends MessageActions {
  items: TimelineItem[];
  /** For a list of unsettled messages, from which those that went wrong can be dismissed. */
  dismissible?: boolean;
}

export function MessageList({ items, ...shared }: MessageListProps) {
  return (
    <ol aria-live="polite" className="divide-y">
      {items.map((item) => (
        <MessageItem key={item.id} item={item} {...shared} />
      ))}
    </ol>
  );
}

const Action = (props: ButtonProps) => <Button size="small" variant="ghost" {...props} />;

function MessageItem(props: Omit<MessageListProps, 'items'> & { item: TimelineItem }) {
  const { item, session, denied, dismissible, onTakeBack, onDealtWith, onEdited } = props;
  const { id, state, text, images, local, from } = item;
  const { user } = useAccount();
  const outbox = useOutbox();
  const [original, setOriginal] = useState<string>();
  const { word, icon: Icon, colour } = STATE_LOOKS[state];
  const { sessions } = machineClient(session.machineId);
  const ref = { sessionId: session.id, messageId: id };
  const wentWrong = state === 'failed' || state === 'uncertain';

  const machinesText = async () => (await sessions.unsentText.query(ref)).text;
  const edit = useMutation({ mutationFn: machinesText, onSuccess: setOriginal });
  const takeBack = useMutation({
    async mutationFn() {
      if (local) outbox.discard(id);
      else if (state === 'queued') await sessions.withdraw.mutate(ref);
      // The machine's copy has any edits. This browser's serves while it cannot be asked.
      onTakeBack(text !== undefined && (local || denied) ? text : await machinesText(), images);
      if (!local) onDealtWith?.(id);
    },
  });

  if (original !== undefined && state === 'queued') {
    return (
      <li data-testid="message" data-state={state} className="px-4 py-2.5">
        <MessageEditor
          original={original}
          save={(edited) => sessions.edit.mutate({ ...ref, text: edited })}
          onClose={() => {
            setOriginal(undefined);
            onEdited?.();
          }}
          onInterrupted={(edited) => {
            onTakeBack(edited);
            toast('Your edit was not saved. Its text is in the message box.');
          }}
        />
      </li>
    );
  }
  return (
    <li data-testid="message" data-state={state} className="px-4 py-2.5">
      <p className="line-clamp-3 whitespace-pre-wrap wrap-anywhere">{item.preview}</p>
      <div className="mt-1 flex items-center gap-1.5 text-xs text-faint">
        <span className={clsx('inline-flex items-center gap-1 font-medium', colour)}>
          <Icon className="size-3.5" />
          {word}
        </span>
        <span className="truncate">
          · {from && from.id !== user.id && `${from.name} · `}
          {images && `${plural(images.length, 'image')} · `}
          <Elapsed since={item.at} ago />
        </span>
        <span className="-my-2 -mr-2 ml-auto flex">
          {state === 'queued' && !local && (
            <Action denied={denied} busy={edit.isPending} onClick={() => edit.mutate()}>
              Edit
            </Action>
          )}
          {state === 'queued' && (
            <Action
              denied={local ? undefined : denied}
              busy={takeBack.isPending}
              onClick={() => takeBack.mutate()}
            >
              Withdraw
            </Action>
          )}
          {wentWrong && (text || !denied) && (
            <Action
              hint="Put it back in the message box"
              busy={takeBack.isPending}
              onClick={() => takeBack.mutate()}
            >
              Edit
            </Action>
          )}
          {wentWrong && local && <Action onClick={() => outbox.discard(id)}>Discard</Action>}
          {wentWrong && !local && dismissible && <Action onClick={() => onDealtWith?.(id)}>Dismiss</Action>}
        </span>
      </div>
      {item.note && <p className="mt-0.5 text-xs text-soft wrap-anywhere">{item.note}</p>}
    </li>
  );
}
