import { DroverError, type Reason, reasonOf } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import { clip } from '@drover/schemas/text';
import type { z } from 'zod';
import { Budget } from '../budget';
import type { Route } from '../forwarding/route';

/** A daemon sends ten values a second at most. */
const VALUES = { burst: 200, perSecond: 20 };

interface Following<T> {
  path: string;
  input?: unknown;
  schema: z.ZodType<T>;
  /** Throwing ends the subscription. */
  onValue(value: T): void;
  /** Called once, unless it is stopped first. */
  onEnd(reason: Reason): void;
}

/** Subscribes to a procedure of a machine's link. Bad input ends only this subscription. */
export function follow<T>(link: Route, { path, input, schema, onValue, onEnd }: Following<T>): () => void {
  const budget = new Budget(VALUES);
  let ended = false;
  const stop = () => {
    ended = true;
    // A link that is closed fails the call before there is a subscription to stop.
    queueMicrotask(() => subscription.unsubscribe());
  };
  const end = (error: unknown) => {
    if (ended) return;
    stop();
    const { code, message } = reasonOf(error);
    onEnd({ code, message: clip(message, LIMITS.reasonLength) });
  };
  const subscription = link.client.subscription(path, input, {
    onData(data) {
      if (ended) return;
      try {
        if (!budget.take(1))
          throw new DroverError('LIMIT_EXCEEDED', 'The machine reports too fast. Restart its daemon.');
        const parsed = schema.safeParse(data);
        if (!parsed.success)
          throw new DroverError(
            'FRAME_INVALID',
            "The machine's report cannot be read. The relay may need an upgrade.",
          );
        onValue(parsed.data);
      } catch (error) {
        end(error);
      }
    },
    onError: end,
    onComplete: () => end(new DroverError('STREAM_INTERRUPTED', 'The machine stopped reporting. Try again.')),
  });
  return stop;
}
