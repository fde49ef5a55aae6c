import { DroverError } from '@drover/schemas/errors';
import { EventCursor, ForwardedCall, SyncInput } from '@drover/schemas/link';
import { MACHINE_RULES, ruleFor } from '@drover/schemas/permissions';
import { ROUTER_OPTIONS } from '@drover/schemas/wire/error-shape';
import { callTRPCProcedure, initTRPC } from '@trpc/server';
import { configurationLinkProcedures } from '../configurations/link';
import { machineRouter } from '../daemon/router';
import type { Services } from '../daemon/services';
import { sourceLinkProcedures } from '../sources/link';
import { usageLinkProcedures } from '../usage/link';
import { sync } from './sync';

const t = initTRPC.context<Services & { snapshotSent(): void }>().create(ROUTER_OPTIONS);

/** The relay has checked the caller's role. What no role may do is refused here as well. */
function forward(services: Services, call: ForwardedCall, signal: AbortSignal | undefined): Promise<unknown> {
  const { path, type, input, caller } = call;
  if (!ruleFor(MACHINE_RULES, path)) {
    throw new DroverError(
      'UNKNOWN_PROCEDURE',
      'This machine does not take that call. Its agent may need an upgrade.',
    );
  }
  return callTRPCProcedure({
    router: machineRouter,
    ctx: { ...services, caller: { ...caller, kind: 'user' } },
    path,
    type,
    getRawInput: async () => input,
    signal,
    batchIndex: 0,
  });
}

/** What the relay calls. `@drover/schemas/link` describes it. */
export const linkRouter = t.router({
  sync: t.procedure
    .input(SyncInput)
    .subscription(({ ctx, input, signal }) => sync(ctx, input.stored, signal)),

  acknowledge: t.procedure.input(EventCursor).mutation(({ ctx, input }) => ctx.outbox.acknowledge(input)),

  forward: t.procedure.input(ForwardedCall).mutation(({ ctx, input, signal }) => forward(ctx, input, signal)),

  subscribe: t.procedure.input(ForwardedCall).subscription(async function* ({ ctx, input, signal }) {
    yield* (await forward(ctx, { ...input, type: 'subscription' }, signal)) as AsyncIterable<unknown>;
  }),

  ...sourceLinkProcedures,
  ...configurationLinkProcedures,
  ...usageLinkProcedures,
});
