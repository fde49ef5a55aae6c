import { ownsSession } from '@drover/schemas/driving';
import type { FleetSession, MachineView } from '@drover/schemas/machine';
import { accessTo } from '@drover/schemas/permissions';
import { ArrowRightLeft, Hand, UserLock } from 'lucide-react';
import { useState } from 'react';
import { denial, useAccount } from '../account/account';
import { relayClient } from '../relay/clients';
import type { PageCommand } from '../shell/commands';
import { ActionModal } from '../ui/modal';
import { HandOverModal, RestrictModal } from './modals';

export interface Driven {
  session: FleetSession;
  machine: MachineView;
}

/** What this person can do about who drives a session. Render `modal` wherever the commands are offered. */
export function useDriving({ session, machine }: Driven) {
  const account = useAccount();
  const [open, setOpen] = useState<'restrict' | 'handOver' | 'takeOver'>();
  const owns = ownsSession(account.user.id, session, accessTo(machine));
  const props = { session, machine, onClose: () => setOpen(undefined) };
  const command = (
    name: NonNullable<typeof open>,
    look: Pick<PageCommand, 'label' | 'icon'>,
  ): PageCommand => ({
    ...look,
    denied: denial(account, `driving.${name}`, machine),
    run: () => setOpen(name),
  });
  const restrict = command('restrict', { label: 'Choose who drives', icon: UserLock });
  const handOver = command('handOver', { label: 'Hand over', icon: ArrowRightLeft });
  const takeOver = command('takeOver', { label: 'Take over', icon: Hand });
  // Nobody else can see a private machine, but a restriction from when it was shared can still be lifted.
  const ownersCommands =
    machine.visibility === 'shared' ? [restrict, handOver] : session.drivers ? [restrict] : [];

  return {
    commands: (owns ? ownersCommands : [takeOver]).filter(({ denied }) => !denied),
    modal: (
      <>
        {open === 'restrict' && <RestrictModal {...props} />}
        {open === 'handOver' && <HandOverModal {...props} />}
        {open === 'takeOver' && (
          <ActionModal
            title={`Take over “${session.title}”?`}
            description={`You become its owner in place of ${session.owner.name}${session.drivers ? ', who can then only watch it' : ''}. The audit log records this.`}
            verb="Take over"
            run={() => relayClient.driving.takeOver.mutate({ machineId: machine.id, sessionId: session.id })}
            onClose={props.onClose}
          />
        )}
      </>
    ),
  };
}
