import { DroverError } from '@drover/schemas/errors';
import { RELAY_RULES } from '@drover/schemas/permissions';
import { ROUTER_OPTIONS, reasonOfCall } from '@drover/schemas/wire/error-shape';
import { initTRPC } from '@trpc/server';
import { z } from 'zod';
import { STOPPING } from '../monitoring/stopping';
import { authorise, type CallContext, findMachine, recordAttempt } from './access';

export const MachineRef = z.object({ machineId: z.string() });
const Forwarded = z.object({ path: z.string() });

const t = initTRPC.context<CallContext>().create(ROUTER_OPTIONS);

const watched = t.middleware(async ({ ctx: { activity, connection, log }, type, path: procedure, next }) => {
  if (activity.refusing) throw DroverError.from(STOPPING);
  if (type === 'subscription') return next();
  const end = activity.begin();
  const result = await next();
  const call = { procedure, outcome: result.ok ? 'ok' : reasonOfCall(result.error).code, seconds: end() };
  activity.emit('call', call);
  log.debug({ ...call, userId: connection.member.userId }, 'A call ended');
  return result;
});

const bounded = t.middleware(async ({ ctx, type, signal, next }) => {
  const streams = type === 'subscription';
  const release = ctx.connection.admit(streams ? 'subscriptions' : 'calls');
  signal?.addEventListener('abort', release, { once: true });
  const result = await next();
  if (streams && result.ok)
    return { ...result, data: thenRelease(result.data as AsyncIterable<unknown>, release) };
  release();
  return result;
});

async function* thenRelease<T>(values: AsyncIterable<T>, release: () => void): AsyncGenerator<T> {
  try {
    yield* values;
  } finally {
    release();
  }
}

/** Applies the permission table. An input with a `machineId` is judged on that machine. */
const permitted = t.middleware(async ({ ctx, path, getRawInput, next }) => {
  const input = await getRawInput();
  const machineId = MachineRef.safeParse(input).data?.machineId;
  // A forwarded call is known by what it asks of the machine.
  const action = Forwarded.safeParse(path.startsWith('machine.') && input).data?.path ?? path;
  const attempt = {
    path,
    input,
    machine: machineId === undefined ? undefined : findMachine(ctx, machineId, action),
  };
  const rule = authorise(ctx, RELAY_RULES, attempt);
  const result = await next();
  if (rule.audited) recordAttempt(ctx, attempt, result.ok ? 'ok' : reasonOfCall(result.error).code);
  return result;
});

export const router = t.router;

/** The only way to make a procedure. Subscriptions must be async generators. */
export const procedure = t.procedure.use(watched).use(bounded).use(permitted);
