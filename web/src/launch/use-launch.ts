import { type Reason, reasonOf } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import type { StartInput } from '@drover/schemas/session';
import { useRouter } from 'next/navigation';
import { useEffect, useRef, useState } from 'react';
import { routes } from '../browser/routes';
import { machineClient } from '../relay/clients';
import { untilConfirmed } from '../relay/retry';
import { estimateSize } from '../terminal/geometry';

type Request = Omit<StartInput, 'sessionId' | 'size'>;

interface LaunchState {
  busy?: boolean;
  waitingFor?: Reason;
  refusal?: Reason;
}

/** Starts a session and opens it, repeating the request for as long as it goes unconfirmed. */
export function useLaunch(machineId: string) {
  const router = useRouter();
  const [state, setState] = useState<LaunchState>({});
  const trying = useRef<AbortController>(undefined);
  // A launch that was given up may have happened, so the same request again keeps its id.
  const unconfirmed = useRef<{ request: string; sessionId: string }>(undefined);
  useEffect(() => () => trying.current?.abort(), []);

  async function start(request: Request): Promise<boolean> {
    const key = JSON.stringify(request);
    if (unconfirmed.current?.request !== key) unconfirmed.current = { request: key, sessionId: newId() };
    const size = estimateSize({ width: innerWidth, height: innerHeight });
    const input = { ...request, sessionId: unconfirmed.current.sessionId, size };
    trying.current = new AbortController();
    const { signal } = trying.current;
    setState({ busy: true });
    try {
      const { id } = await untilConfirmed(() => machineClient(machineId).sessions.start.mutate(input), {
        signal,
        onWaiting: (waitingFor) => setState({ busy: true, waitingFor }),
      });
      if (!signal.aborted) router.replace(routes.session({ machineId, id }));
      return true;
    } catch (error) {
      if (signal.aborted) return false;
      unconfirmed.current = undefined;
      setState({ refusal: reasonOf(error) });
      return false;
    }
  }

  function giveUp() {
    trying.current?.abort();
    setState({});
  }

  return { ...state, start, giveUp };
}
