import { writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { initTRPC } from '@trpc/server';
import bundle from '../../../agent/providers/bundle.json' with { type: 'json' };
import { homeAt } from '../../../agent/src/home';
import { RelayLink } from '../../../agent/src/link/relay-link';
import { BUNDLE_PATH } from '../../../schemas/src/bundle';
import { DroverError } from '../../../schemas/src/errors';
import { announceUsage, answerUsage } from '../../../schemas/src/usage-serving';
import { ROUTER_OPTIONS } from '../../../schemas/src/wire/error-shape';
import { Feed } from '../../../schemas/src/wire/feed';
import { machineAt, providersAt, sessionsAt, usageOf } from './population';

const t = initTRPC.context<SimulatedMachine>().create(ROUTER_OPTIONS);
const procedure = t.procedure.input((input) => input);
const SILENT = { info() {}, warn() {}, error() {} };

/** A subscription that has one thing to say, and stays open. */
async function* standing<T>(value: T, signal: AbortSignal) {
  yield value;
  yield* new Feed<never>(signal);
}

/** What the relay calls on a daemon. Of forwarded calls it knows only the search, which every machine gets. */
const router = t.router({
  sync: procedure.subscription(({ ctx, signal }) => ctx.sync(signal)),
  summariseProviders: procedure.subscription(({ ctx, signal }) =>
    standing(providersAt(ctx.index, ctx.startedAt), signal),
  ),
  assignSources: procedure.subscription(({ input, signal }) =>
    standing(
      input.map(({ sourceId, commit }) => ({ sourceId, commit, phase: 'live', error: null })),
      signal,
    ),
  ),
  setConfigurations: procedure.mutation(() => {}),
  announceUsage: procedure.subscription(({ ctx, signal }) => announceUsage(ctx.usage, signal)),
  readUsage: procedure.query(({ ctx, input }) => answerUsage(ctx.usage, input)),
  subscribe: procedure.subscription(async function* ({ ctx, input: call }) {
    if (call.path !== 'sessions.search') throw new DroverError('NOT_SUPPORTED', 'It is only simulated.');
    // A session's transcript is its last line.
    for (const { id, lastLine: text } of ctx.sessions) {
      if (text.includes(call.input.query))
        yield { type: 'hit', sessionId: id, snippet: { from: 'screen', pieces: [{ text, match: true }] } };
    }
    yield { type: 'end', unreadable: 0 };
  }),
});

/** A machine with no processes. Its dialling, heartbeats and backoff are the daemon's own code. */
export class SimulatedMachine {
  readonly sessions: ReturnType<typeof sessionsAt>;
  readonly usage = {
    revisions: () => new Map(this.sessions.map(({ id }) => [id, 1])),
    report: async (sessionId: string) => usageOf(this.sessions.find(({ id }) => id === sessionId)),
    onChange: () => () => {},
  };
  #updates: Feed<object> | undefined;

  constructor(
    readonly index: number,
    readonly startedAt: number,
  ) {
    this.sessions = sessionsAt(index, startedAt);
  }

  connect(relayUrl: string, dir: string): Promise<void> {
    const { id: machineId, name, credential, installationId } = machineAt(this.index);
    const home = { ...homeAt(dir), enrolment: join(dir, `${name}.json`) };
    const enrolment = { format: 1, relayUrl, machineId, name, credential, installationId };
    writeFileSync(home.enrolment, JSON.stringify(enrolment));
    const serve = (peer) => {
      peer.serve({ router, context: this, onFault: console.error });
      // A daemon asks for newer built-in providers each time that it connects.
      const headers = { authorization: `Bearer ${credential}` };
      get(`${relayUrl}${BUNDLE_PATH}?have=${bundle.version}`, { headers, agent: false }, (response) =>
        response.resume(),
      ).on('error', () => {});
    };
    return new RelayLink({ home, log: SILENT, serve }).restart();
  }

  async *sync(signal: AbortSignal) {
    const updates = new Feed<object>(signal);
    this.#updates = updates;
    yield [{ type: 'snapshot', info: machineAt(this.index).info, sessions: this.sessions }];
    yield* updates;
  }

  /** Begins a turn in an idle session, or ends the one that it is in. */
  turn(session: SimulatedMachine['sessions'][number]): void {
    const now = Date.now();
    const next = session.status === 'idle' ? { status: 'generating' } : { status: 'idle', turnEndedAt: now };
    Object.assign(session, next, { statusSince: now });
    this.#updates?.put(session.id, { type: 'session', session });
  }
}
