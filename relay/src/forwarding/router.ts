import { DroverError, reasonOf } from '@drover/schemas/errors';
import { type ForwardedCall, MachineCall } from '@drover/schemas/link';
import { MACHINE_RULES } from '@drover/schemas/permissions';
import { machineNotFound } from '../fleet/fleet';
import { authorise, type CallContext, recordAttempt } from '../people/access';
import { procedure, router } from '../people/trpc';
import { withinCapacity } from './launches';
import { fromMachine, linkTo, maySend, restrictionOn, sessionCall, TOO_FAST } from './route';
import { subscribeTo } from './values';

/** Checks a call against the machine's table, and names its caller. */
function prepare(ctx: CallContext, { machineId, ...call }: MachineCall) {
  const { connection, fleet } = ctx;
  const machine = fleet.find(connection.member, machineId);
  const attempt = { path: call.path, input: call.input, machine };
  const rule = authorise(ctx, MACHINE_RULES, attempt);
  const subject = sessionCall(machine, call);
  const restricted = restrictionOn(connection.member, subject);
  if (restricted) {
    recordAttempt(ctx, attempt, restricted.code);
    throw DroverError.from(restricted);
  }
  const link = linkTo(machine);
  const forwarded: ForwardedCall = { ...call, caller: connection.caller };
  // Measured as it will be sent: numbers such as 1e20 grow when they are written out again.
  if (!maySend(connection, link, Buffer.byteLength(JSON.stringify(forwarded))))
    throw DroverError.from(TOO_FAST);
  const record = (outcome?: DroverError['code']) => {
    if (rule.audited) recordAttempt(ctx, attempt, outcome);
  };
  return { machine, subject, link, forwarded, record };
}

function requireType(call: MachineCall, types: MachineCall['type'][]): void {
  if (!types.includes(call.type))
    throw new DroverError('INVALID_INPUT', `type: Must be ${types.join(' or ')}`);
}

export const forwardingRouter = router({
  forward: procedure.input(MachineCall).mutation(async ({ ctx, input }): Promise<unknown> => {
    requireType(input, ['query', 'mutation']);
    const { machine, subject, link, forwarded, record } = prepare(ctx, input);
    const send = () => link.client.mutation('forward', forwarded);
    // The replica that has the machine's link counts its launches.
    const result = await (machine.link ? withinCapacity(ctx.fleet, subject, send) : send()).catch((error) => {
      const failure = fromMachine(error);
      record(failure.code);
      throw failure;
    });
    record();
    if (!machine.isVisibleTo(ctx.connection.member)) throw machineNotFound();
    return result;
  }),

  subscribe: procedure.input(MachineCall).subscription(async function* ({ ctx, input, signal }) {
    requireType(input, ['subscription']);
    const { machine, link, forwarded, record } = prepare(ctx, input);
    // Its first answer says whether the machine took it. One that is called off sooner may have begun.
    let isRecorded = false;
    const recordOnce = (outcome?: DroverError['code']) => {
      if (!isRecorded) record(outcome);
      isRecorded = true;
    };
    const { values, end } = subscribeTo(link, { path: 'subscribe', input: forwarded }, signal);
    const unguard = ctx.fleet.guard(machine, ctx.connection.member, () => end(machineNotFound()));
    try {
      for await (const value of values) {
        recordOnce();
        yield value;
      }
    } catch (error) {
      recordOnce(reasonOf(error).code);
      throw error;
    } finally {
      recordOnce();
      unguard();
    }
  }),
});
