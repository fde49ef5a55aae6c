import { type ChatPart, type ChatUpdate, isText, joinParts } from '@drover/schemas/chat';
import clsx from 'clsx';
import { useCallback } from 'react';
import { machineClient } from '../relay/clients';
import { type Subscribe, useLive } from '../relay/live';

const ENTRIES = 12;
const TEXT_LENGTH = 3000;

const latest = (parts: ChatPart[]) =>
  joinParts(parts)
    .filter(({ kind }) => kind !== 'thought' && kind !== 'plan')
    .slice(-ENTRIES)
    .map((part) => (isText(part) ? { ...part, text: part.text.slice(-TEXT_LENGTH) } : part));

/** The end of a conversation, for a tile of the wall. */
export function ChatPreview({ machineId, sessionId }: { machineId: string; sessionId: string }) {
  const { data: entries, error } = useLive(
    useCallback<Subscribe<ChatPart[]>>(
      (observer) => {
        let kept: ChatPart[] = [];
        function onData(update: ChatUpdate) {
          if (update.type === 'page') kept = latest(update.parts);
          else if (update.type === 'parts') kept = latest([...kept, ...update.parts]);
          observer.onData(kept);
        }
        return machineClient(machineId).chat.watch.subscribe({ sessionId }, { ...observer, onData });
      },
      [machineId, sessionId],
    ),
  );
  const note = error?.message ?? (entries?.length === 0 && 'No messages yet.');
  if (note)
    return <p className="grid h-full place-items-center px-6 text-center text-xs text-soft">{note}</p>;
  return (
    <div className="flex h-full flex-col justify-end gap-1.5 overflow-hidden text-xs text-ink *:shrink-0 *:last:mb-auto">
      {entries?.map((entry) =>
        isText(entry) ? (
          <p
            key={entry.id}
            className={clsx(
              'whitespace-pre-line wrap-anywhere',
              entry.kind === 'user' && 'max-w-4/5 self-end rounded-lg bg-selected px-2 py-1',
            )}
          >
            {entry.text}
          </p>
        ) : (
          <p key={entry.id} className="truncate font-mono text-2xs text-faint">
            {entry.kind === 'tool' && (entry.title ?? entry.name)}
          </p>
        ),
      )}
    </div>
  );
}
