import { setTimeout as sleep } from 'node:timers/promises';
import { watchValue } from '@drover/schemas/wire/feed';
import type { Sources } from './sources';

/** Keeps a machine well within what the relay takes from it. */
const PAUSE_MS = 100;

/** Yields what `read` gives, now and whenever a change to the sources or providers makes it differ. */
export async function* watchSources<T>(
  sources: Sources,
  read: () => T,
  signal?: AbortSignal,
): AsyncGenerator<T> {
  const subscribe = (changed: () => void) => {
    const stops = [sources.onChange(changed), sources.options.providers.onChange(changed)];
    return () => {
      for (const stop of stops) stop();
    };
  };
  let sent: string | undefined;
  for await (const value of watchValue({ read, subscribe }, signal)) {
    const json = JSON.stringify(value);
    if (json === sent) continue;
    sent = json;
    yield value;
    await sleep(PAUSE_MS);
  }
}
