import { type Reason, reasonOf } from '@drover/schemas/errors';
import { useEffect, useState } from 'react';
import { pause } from './retry';

export type Subscribe<T> = (observer: {
  onData(value: T): void;
  onError(error: unknown): void;
  onComplete(): void;
}) => { unsubscribe(): void };

/** Subscribes again whenever the subscription ends, until the function that it returns is called. */
export function keepSubscribed<T>(
  subscribe: Subscribe<T>,
  listener: { onData(value: T): void; onError(reason: Reason): void },
): () => void {
  const stopping = new AbortController();
  let subscription: { unsubscribe(): void } | undefined;
  let attempt = 0;

  async function run() {
    while (!stopping.signal.aborted) {
      await new Promise<void>((ended) => {
        subscription = subscribe({
          onData(value) {
            attempt = 0;
            listener.onData(value);
          },
          onError(error) {
            listener.onError(reasonOf(error));
            ended();
          },
          onComplete: ended,
        });
      });
      subscription?.unsubscribe();
      await pause(attempt++, stopping.signal);
    }
  }

  void run();
  return () => {
    stopping.abort();
    subscription?.unsubscribe();
  };
}

export interface Live<T> {
  /** The latest value. It is kept, and may be out of date, while there is an error. */
  data?: T;
  error?: Reason;
}

/** Follows a subscription. `subscribe` must be memoised: a new one starts from nothing. */
export function useLive<T>(subscribe: Subscribe<T>): Live<T> {
  const [state, setState] = useState<Live<T> & { source?: Subscribe<T> }>({});
  useEffect(() => {
    let data: T | undefined;
    return keepSubscribed(subscribe, {
      onData(value) {
        data = value;
        setState({ source: subscribe, data });
      },
      onError: (error) => setState({ source: subscribe, data, error }),
    });
  }, [subscribe]);
  return state.source === subscribe ? state : {};
}
