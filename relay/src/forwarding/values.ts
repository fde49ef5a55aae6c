import { Feed } from '@drover/schemas/wire/feed';
import { fromMachine, type Route } from './route';

/** A subscription's values, to be passed on. The relay cannot tell which supersede others, so all are. */
export function subscribeTo(
  { client }: Route,
  { path, input }: { path: string; input?: unknown },
  signal: AbortSignal | undefined,
) {
  const feed = new Feed<unknown>(signal);
  let count = 0;
  const subscription = client.subscription(path, input, {
    onData: (value) => feed.put(String(count++), value),
    onError: (error) => feed.end(fromMachine(error)),
    onComplete: () => feed.end(),
  });
  async function* values(): AsyncGenerator<unknown> {
    try {
      for await (const batch of feed) yield* batch;
    } finally {
      subscription.unsubscribe();
    }
  }
  return { values: values(), end: (error: unknown) => feed.end(error) };
}
