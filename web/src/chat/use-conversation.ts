import { useEffect, useMemo } from 'react';
import type { SessionAddress } from '../fleet/fleet';
import { machineClient } from '../relay/clients';
import { Conversation } from './conversation';

export function useConversation({ machineId, id: sessionId }: SessionAddress): Conversation {
  const conversation = useMemo(() => {
    const { chat } = machineClient(machineId);
    return new Conversation({
      watch: (observer) => chat.watch.subscribe({ sessionId }, observer),
      page: (before) => chat.page.query({ sessionId, before }),
    });
  }, [machineId, sessionId]);
  useEffect(() => conversation.open(), [conversation]);
  return conversation;
}
