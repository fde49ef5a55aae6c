/** What one replica serves to another. The caller has judged the person, so nothing is judged again. */

import { DroverError } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import { ForwardedCall } from '@drover/schemas/link';
import { type Channel, splice } from '@drover/schemas/terminal/channels';
import { parseOpenRequest } from '@drover/schemas/terminal/open-request';
import { ROUTER_OPTIONS } from '@drover/schemas/wire/error-shape';
import type { Peer } from '@drover/schemas/wire/peer';
import { initTRPC } from '@trpc/server';
import { z } from 'zod';
import type { Fleet } from '../fleet/fleet';
import { withinCapacity } from '../forwarding/launches';
import { fromMachine, hasRoom, sessionCall, TOO_FAST } from '../forwarding/route';
import { subscribeTo } from '../forwarding/values';
import { MACHINE_OFFLINE } from '../link/machine-link';
import type { Activity } from '../monitoring/activity';
import type { Outboxes } from './replicas';

export interface ReplicaContext {
  activity: Activity;
  fleet: Fleet;
  peer: Peer;
  outboxes: Outboxes;
}

const OnLink = z.object({ machineId: z.string(), path: z.string(), input: z.unknown().optional() });

const bytesOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value) ?? '');

/** A machine that has moved on is not chased, so nothing can go round in circles. */
function linkHere({ fleet }: ReplicaContext, machineId: string, input?: unknown) {
  const machine = fleet.get(machineId);
  if (!machine?.online || !machine.link) throw DroverError.from(MACHINE_OFFLINE);
  if (!hasRoom(machine.link, bytesOf(input))) throw DroverError.from(TOO_FAST);
  return { machine, link: machine.link };
}

/** Every machine shares the connection, so one machine's bulk gives way before that could be cut. */
function passable<T>(ctx: ReplicaContext, value: T): T {
  const bytes = bytesOf(value);
  const isFlooded = ctx.peer.socket.bufferedAmount > 2 * LIMITS.socketMessageBytes;
  if (bytes <= LIMITS.socketMessageBytes && hasRoom(ctx, bytes) && !isFlooded) return value;
  throw new DroverError('LIMIT_EXCEEDED', 'The machine sent more than the relay can pass on. Try again.');
}

const t = initTRPC.context<ReplicaContext>().create(ROUTER_OPTIONS);

export const replicaRouter = t.router({
  next: t.procedure
    .input(z.object({ outbox: z.enum(['news', 'mirrors']), waits: z.boolean() }))
    .mutation(({ ctx, input }) => ctx.outboxes[input.outbox].next(input.waits)),

  /** Whether a daemon process other than this one is on the machine's link, and alive. */
  hasRival: t.procedure
    .input(z.object({ machineId: z.string(), instanceId: z.string() }))
    .query(({ ctx, input }) => {
      const link = ctx.fleet.get(input.machineId)?.link;
      return link !== undefined && link.instanceId !== input.instanceId && link.answersPing();
    }),

  /** The procedures of a machine's link, by their type. */
  link: t.router({
    /** Launches are counted here, where all of a machine's pass. */
    mutation: t.procedure.input(OnLink.extend({ input: ForwardedCall })).mutation(async ({ ctx, input }) => {
      const { machineId, path, input: call } = input;
      const { machine, link } = linkHere(ctx, machineId, call);
      if (ctx.activity.refusing) throw DroverError.from(MACHINE_OFFLINE);
      const send = () =>
        link.client.mutation(path, call).catch((error) => Promise.reject(fromMachine(error)));
      return passable(
        ctx,
        await ctx.activity.track(() => withinCapacity(ctx.fleet, sessionCall(machine, call), send)),
      );
    }),

    subscription: t.procedure.input(OnLink).subscription(async function* ({ ctx, input, signal }) {
      const { link } = linkHere(ctx, input.machineId, input.input);
      for await (const value of subscribeTo(link, input, signal).values) yield passable(ctx, value);
    }),
  }),
});

export function passTerminal(ctx: ReplicaContext, viewer: Channel, rawRequest: unknown): void {
  const { machineId = '', ...request } = parseOpenRequest(rawRequest);
  const { link } = linkHere(ctx, machineId);
  splice(viewer, link.peer.channels.open(request), (frame) => {
    if (!hasRoom(link, frame.length)) viewer.close(TOO_FAST);
    return viewer.isOpen;
  });
}
