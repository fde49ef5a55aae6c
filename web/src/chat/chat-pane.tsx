import type { FleetSession } from '@drover/schemas/machine';
import { hasEnded, hasTerminal } from '@drover/schemas/status';
import { MessageSquareOff, MessagesSquare, SquareTerminal, WifiOff } from 'lucide-react';
import { type Ref, useEffect, useEffectEvent, useImperativeHandle } from 'react';
import { useStore } from 'zustand';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { Unloaded } from '../ui/unloaded';
import { ChatSkeleton } from './chat-skeleton';
import { EntryList } from './entry-list';
import { useConversation } from './use-conversation';

export interface ChatHandle {
  jumpToLatest(): void;
}

interface ChatPaneProps {
  handle: Ref<ChatHandle>;
  session: FleetSession;
  /** Called once it is known whether there is a conversation to show. */
  onKnown(available: boolean): void;
  showTerminal(): void;
}

export function ChatPane({ handle, session, onKnown, showTerminal }: ChatPaneProps) {
  const conversation = useConversation(session);
  const { entries, more, unavailable, error } = useStore(conversation.store);
  useImperativeHandle(handle, () => ({ jumpToLatest: () => entries && conversation.jumpToLatest() }));
  const available = entries ? true : unavailable && false;
  const report = useEffectEvent(onKnown);
  useEffect(() => {
    if (available !== undefined) report(available);
  }, [available]);

  const problem = error ?? unavailable;
  const toTerminal = hasTerminal(session) && (
    <Button icon={SquareTerminal} onClick={showTerminal}>
      Open the terminal
    </Button>
  );
  if (entries && (entries.length > 0 || more.older)) {
    const working = !error && (session.status === 'generating' || session.status === 'approval');
    return (
      <>
        {problem && (
          <p
            role="status"
            className="flex items-center justify-center gap-2 border-b bg-sunken px-4 py-1.5 text-xs text-soft"
          >
            <WifiOff className="size-3.5" />
            This may be out of date. {problem.message}
          </p>
        )}
        <EntryList conversation={conversation} entries={entries} session={session} working={working} />
      </>
    );
  }
  return (
    <div className="flex min-h-0 flex-1 overflow-y-auto">
      {unavailable ? (
        <EmptyState
          icon={MessageSquareOff}
          title={
            unavailable.code === 'NOT_SUPPORTED'
              ? 'No chat for this provider'
              : 'The conversation cannot be read'
          }
          action={toTerminal}
        >
          {unavailable.message}
        </EmptyState>
      ) : error ? (
        <Unloaded what="The conversation" error={error} />
      ) : !entries ? (
        <ChatSkeleton />
      ) : (
        <EmptyState icon={MessagesSquare} title="No messages yet" action={toTerminal}>
          {hasEnded(session.status)
            ? 'This session ended before anything was said.'
            : `What you and ${session.provider.name} say shows here.`}
        </EmptyState>
      )}
    </div>
  );
}
