import { restriction } from '@drover/schemas/driving';
import { Account, type FleetChange, type FleetSession, type MachineView } from '@drover/schemas/machine';
import { accessTo, MACHINE_RULES, permits } from '@drover/schemas/permissions';
import { createTRPCUntypedClient } from '@trpc/client';
import type { Target } from '../../cli/target';

const VIEWERS_WATCH = 'Viewers can only watch.';

/** The relay drops some people's keys without a word. This tells why, at each change, while the connection lasts. */
export async function watchTypingRefusal(
  { peer, machineId }: Target,
  sessionId: string,
  tell: (refusal: string | undefined) => void,
): Promise<void> {
  if (machineId === undefined) return;
  const relay = createTRPCUntypedClient({ links: [peer.link()] });
  const { user, role } = Account.parse(await relay.query('account.get'));
  const person = { userId: user.id, role };
  if (!permits(MACHINE_RULES['terminal.type'], person)) return tell(VIEWERS_WATCH);

  let machine: MachineView | undefined;
  let session: FleetSession | undefined;
  const isOurs = (each: FleetSession) => each.machineId === machineId && each.id === sessionId;
  relay.subscription(
    'fleet.watch',
    { machineId },
    {
      onData(changes) {
        for (const change of changes as FleetChange[]) {
          if (change.type === 'snapshot') {
            machine = change.machines.find(({ id }) => id === machineId);
            session = change.sessions.find(isOurs);
          } else if (change.type === 'machine' && change.machine.id === machineId) machine = change.machine;
          else if (change.type === 'session' && isOurs(change.session)) session = change.session;
        }
        if (!machine) return;
        tell(restriction({ path: 'terminal.type', person, session, machine: accessTo(machine) }));
      },
    },
  );
}
