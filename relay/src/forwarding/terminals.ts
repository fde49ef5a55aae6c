import { DroverError, reasonOf } from '@drover/schemas/errors';
import { MACHINE_RULES, permits } from '@drover/schemas/permissions';
import { type Channel, splice } from '@drover/schemas/terminal/channels';
import { Kind } from '@drover/schemas/terminal/frames';
import { parseOpenRequest } from '@drover/schemas/terminal/open-request';
import { machineNotFound } from '../fleet/fleet';
import { authorise, type CallContext, findMachine, recordAttempt } from '../people/access';
import { linkTo, maySend, restrictionOn, TOO_FAST } from './route';

/** These are small, but make the machine draw a screen and the relay write a row, so they are charged more. */
const OPEN_COST_BYTES = 16 * 1024;
const HISTORY_COST_BYTES = 64 * 1024;

/** Joins a person's terminal channel to the machine's. From here on, only each frame's header is read. */
export function forwardTerminal(ctx: CallContext, viewer: Channel, rawRequest: unknown): void {
  const { connection, fleet } = ctx;
  const { member, caller } = connection;
  const { machineId, ...request } = parseOpenRequest(rawRequest);
  if (machineId === undefined) throw new DroverError('INVALID_INPUT', 'machineId: Needed through a relay');
  const machine = findMachine(ctx, machineId, 'terminal.watch');
  const attempt = (path: string) => ({ path, machine, input: request });
  authorise(ctx, MACHINE_RULES, attempt('terminal.watch'));
  const link = linkTo(machine);
  if (!connection.budget.take(OPEN_COST_BYTES)) throw DroverError.from(TOO_FAST);

  const readOnly = request.readOnly === true || !permits(MACHINE_RULES['terminal.type'], member, machine);
  // Asked again for each key, so that a change applies at once, and either way, to a terminal that is open.
  const typing = { machine, path: 'terminal.type', sessionId: request.sessionId };
  const size = restrictionOn(member, typing) ? undefined : request.size;
  const onward = machine.link ? request : { ...request, machineId };
  const host = link.peer.channels.open({ ...onward, size, caller, readOnly });
  recordAttempt(ctx, attempt('terminal.watch'));

  let hasTyped = false;
  splice(viewer, host, (frame) => {
    const kind = frame[0];
    const drives = kind === Kind.input || kind === Kind.size;
    if (drives && (readOnly || restrictionOn(member, typing))) return false;
    const allowed =
      kind === Kind.history
        ? connection.budget.take(HISTORY_COST_BYTES)
        : maySend(connection, link, frame.length);
    if (!allowed) {
      viewer.close(TOO_FAST);
    } else if (kind === Kind.input && !hasTyped) {
      hasTyped = true;
      recordAttempt(ctx, attempt('terminal.type'));
    }
    return allowed;
  });
  viewer.onClose(fleet.guard(machine, member, () => viewer.close(reasonOf(machineNotFound()))));
}
