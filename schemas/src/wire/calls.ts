import { TRPCClientError, type TRPCLink } from '@trpc/client';
import type { AnyTRPCRouter } from '@trpc/server';
import { observable } from '@trpc/server/observable';
import { z } from 'zod';
import { DroverError, type Reason } from '../errors';
import { ReasonField } from '../fields';

const CALL_TIMEOUT_MS = 30_000;
const MAX_OPEN_CALLS = 4096;

const Response = z.object({
  id: z.number().nullable(),
  result: z.object({ type: z.enum(['data', 'started', 'stopped']), data: z.unknown().optional() }).optional(),
  error: z
    .object({
      message: z.string(),
      data: z.object({ reasonCode: ReasonField.shape.code.default('INTERNAL') }),
    })
    .optional(),
});
type Result = NonNullable<z.infer<typeof Response>['result']>;

interface OpenCall {
  deliver(result: Result): void;
  fail(reason: Reason): void;
}

export interface Subscriber {
  onData?(value: unknown): void;
  onError?(error: DroverError): void;
  onComplete?(): void;
}

/**
 * The calling side of tRPC's WebSocket protocol, on a socket that someone else opened.
 * tRPC's own client redials, trusts the server, and ends subscriptions silently when the socket closes.
 */
export class Calls {
  readonly #open = new Map<number, OpenCall>();
  #lastId = 0;
  #ended: Reason | undefined;

  constructor(
    private readonly send: (text: string) => void,
    private readonly maxOpen = MAX_OPEN_CALLS,
  ) {}

  /** Throws if the text is not a response. */
  receive(text: string): void {
    const { id, result, error } = Response.parse(JSON.parse(text));
    const call = id === null ? undefined : this.#open.get(id);
    if (error) call?.fail({ code: error.data.reasonCode, message: error.message });
    else if (result) call?.deliver(result);
  }

  end(reason: Reason): void {
    this.#ended = reason;
    for (const call of [...this.#open.values()]) call.fail(reason);
  }

  link<TRouter extends AnyTRPCRouter>(): TRPCLink<TRouter> {
    return () =>
      ({ op }) =>
        observable((observer) => {
          const fail = (reason: Reason) => observer.error(TRPCClientError.from(DroverError.from(reason)));
          const refusal = this.#refusal();
          if (refusal) return fail(refusal);

          const id = ++this.#lastId;
          const streams = op.type === 'subscription';
          const timeout = streams
            ? undefined
            : setTimeout(fail, CALL_TIMEOUT_MS, {
                code: 'TIMEOUT',
                message: 'No answer came in time. Try again.',
              });
          this.#open.set(id, {
            fail,
            deliver: ({ type, data }) => {
              observer.next({ result: type === 'data' ? { type, data } : { type } });
              if (!streams || type === 'stopped') observer.complete();
            },
          });
          this.send(JSON.stringify({ id, method: op.type, params: { path: op.path, input: op.input } }));
          return () => {
            clearTimeout(timeout);
            this.#open.delete(id);
            if (streams) this.send(JSON.stringify({ id, method: 'subscription.stop' }));
          };
        });
  }

  /** Subscribes with no tRPC client between, whose observables take 4 kB for each. It returns what stops it. */
  subscribe(path: string, input: unknown, subscriber: Subscriber): () => void {
    const refusal = this.#refusal();
    if (refusal) {
      subscriber.onError?.(DroverError.from(refusal));
      return () => {};
    }
    const id = ++this.#lastId;
    const stop = () => {
      if (this.#open.delete(id)) this.send(JSON.stringify({ id, method: 'subscription.stop' }));
    };
    this.#open.set(id, {
      fail(reason) {
        stop();
        subscriber.onError?.(DroverError.from(reason));
      },
      deliver({ type, data }) {
        if (type === 'data') subscriber.onData?.(data);
        if (type !== 'stopped') return;
        stop();
        subscriber.onComplete?.();
      },
    });
    this.send(JSON.stringify({ id, method: 'subscription', params: { path, input } }));
    return stop;
  }

  #refusal(): Reason | undefined {
    if (this.#open.size < this.maxOpen) return this.#ended;
    return {
      code: 'LIMIT_EXCEEDED',
      message: 'Too many calls are waiting for an answer. Try again shortly.',
    };
  }
}
