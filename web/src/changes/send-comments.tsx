import { DroverError } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import type { FleetSession } from '@drover/schemas/machine';
import { toast } from 'sonner';
import { sessionKey } from '../fleet/fleet';
import { useDraft } from '../messages/draft';
import { MAX_UNCONFIRMED } from '../messages/outbox';
import { useOutbox } from '../messages/use-outbox';
import { CONTROL, Field } from '../ui/field';
import { plural } from '../ui/plural';
import { CommentCard } from './comment-card';
import { placeOf, reviewMessage, written } from './comments';
import { Sheet } from './sheet';
import type { Comments } from './use-comments';

interface SendCommentsProps {
  session: FleetSession;
  comments: Comments;
  denied: string | undefined;
  onClose(): void;
}

export function SendComments({ session, comments, denied, onClose }: SendCommentsProps) {
  const outbox = useOutbox();
  const [note, setNote] = useDraft(`review/${sessionKey(session)}`);
  const ready = written(comments.all);
  const emptied = comments.all.filter((comment) => !ready.includes(comment));

  async function send() {
    const text = reviewMessage(ready, note);
    if (text.length > LIMITS.messageLength)
      throw new DroverError('LIMIT_EXCEEDED', 'That is too long for one message.');
    const added = outbox.add({ machineId: session.machineId, sessionId: session.id, text });
    if (!added)
      throw new DroverError(
        'LIMIT_EXCEEDED',
        `${MAX_UNCONFIRMED} messages are waiting in this browser. Withdraw some first.`,
      );
    if (!added.kept)
      toast('Keep this tab open until the comments are delivered: the browser could not save them.');
    comments.remove(comments.all.map(({ id }) => id));
    setNote('');
  }

  return (
    <Sheet
      title={`Send ${plural(ready.length, 'comment')}`}
      description={`${session.provider.name} gets them as one message.`}
      verb="Send as one message"
      denied={denied ?? (ready.length === 0 ? 'There are no comments to send.' : undefined)}
      run={send}
      onClose={onClose}
    >
      <div className="flex max-h-[40dvh] flex-col gap-2 overflow-y-auto">
        {[...ready, ...emptied].map((comment) => (
          <CommentCard key={comment.id} {...{ comment, comments }} heading={placeOf(comment)} />
        ))}
      </div>
      <Field label="Anything else" optional>
        {(control) => (
          <textarea
            {...control}
            rows={2}
            className={`${CONTROL} px-2.5 py-2`}
            value={note}
            onChange={(event) => setNote(event.target.value)}
          />
        )}
      </Field>
    </Sheet>
  );
}
