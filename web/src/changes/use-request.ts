import { newId } from '@drover/schemas/ids';
import { useEffect, useRef, useState } from 'react';
import { untilConfirmed } from '../relay/retry';

/** Repeats a call under one id until the machine answers, for as long as the component is shown. */
export function useRequest() {
  const trying = useRef<AbortController>(undefined);
  const [waiting, setWaiting] = useState(false);
  useEffect(() => () => trying.current?.abort(), []);

  function request<T>(call: (id: string) => Promise<T>): Promise<T> {
    const id = newId();
    trying.current = new AbortController();
    const { signal } = trying.current;
    return untilConfirmed(() => call(id), { signal, onWaiting: () => setWaiting(true) }).finally(() =>
      setWaiting(false),
    );
  }
  return { request, waiting };
}
