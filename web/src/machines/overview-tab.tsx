import { LIMITS } from '@drover/schemas/limits';
import type { MachineView } from '@drover/schemas/machine';
import { useMutation } from '@tanstack/react-query';
import { CirclePause, CirclePlay, Gauge, Pencil, Tag, Trash2, TriangleAlert, WifiOff } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { type Action, denial, useAccount } from '../account/account';
import { routes } from '../browser/routes';
import { relayApi, relayClient } from '../relay/clients';
import { usePageCommands } from '../shell/commands';
import { Column } from '../shell/page';
import { Button } from '../ui/button';
import { Facts } from '../ui/facts';
import { ActionModal, RenameModal } from '../ui/modal';
import { Notice } from '../ui/notice';
import { plural } from '../ui/plural';
import { Section } from '../ui/section';
import { Elapsed } from '../ui/time';
import { CapacityNotice, CapModal } from './capacity';
import { systemName, VISIBILITY } from './describe';
import { LabelsModal } from './labels';
import { OutdatedNotice } from './outdated';

export function OverviewTab({ machine }: { machine: MachineView }) {
  const { info, lastSeenAt } = machine;
  return (
    <Column>
      <DuplicateNotice machine={machine} />
      <CapacityNotice machine={machine} />
      <OutdatedNotice machine={machine} />
      {!machine.online && (
        <Notice
          icon={WifiOff}
          title={lastSeenAt ? 'This machine is offline' : 'This machine has not connected yet'}
        >
          Run <code className="text-xs">drover daemon start</code> on it. If the daemon is running,{' '}
          <code className="text-xs">drover daemon status</code> says why it cannot connect.
        </Notice>
      )}
      <Section title="Details">
        <div className="p-4">
          <Facts
            facts={{
              'Host name': info.hostname,
              System: `${systemName(info)} · ${info.osRelease}`,
              'Agent version': info.agentVersion,
              Owner: machine.owner?.name ?? 'The team',
              Labels: machine.labels.join(', ') || undefined,
              Added: new Date(machine.enrolledAt).toLocaleString(undefined, {
                dateStyle: 'medium',
                timeStyle: 'short',
              }),
              'Last seen': machine.online ? 'Now' : lastSeenAt && <Elapsed since={lastSeenAt} ago />,
            }}
          />
        </div>
      </Section>
      <Settings machine={machine} />
    </Column>
  );
}

function DuplicateNotice({ machine }: { machine: MachineView }) {
  const denied = denial(useAccount(), 'machines.dismissDuplicate', machine);
  const dismiss = useMutation(relayApi.machines.dismissDuplicate.mutationOptions());
  if (!machine.duplicateSeenAt) return null;
  return (
    <Notice
      tone="danger"
      icon={TriangleAlert}
      title="A second installation tried to use this machine’s credential"
      action={
        <Button
          denied={denied}
          busy={dismiss.isPending}
          onClick={() => dismiss.mutate({ machineId: machine.id })}
        >
          Dismiss
        </Button>
      }
    >
      It was refused <Elapsed since={machine.duplicateSeenAt} ago />. If you copied a disk or a home folder,
      add the copy as a machine of its own. If you did not, revoke this one.
    </Notice>
  );
}

function Settings({ machine }: { machine: MachineView }) {
  const router = useRouter();
  const account = useAccount();
  const [modal, setModal] = useState<'rename' | 'labels' | 'cap' | 'visibility' | 'revoke'>();
  const onClose = () => setModal(undefined);
  const { machines } = relayClient;
  const ref = { machineId: machine.id };
  const next = VISIBILITY[machine.visibility === 'shared' ? 'private' : 'shared'];

  const opens = (name: typeof modal, action: Action) => ({
    denied: denial(account, action, machine),
    run: () => setModal(name),
  });
  const rename = { label: 'Rename this machine', icon: Pencil, ...opens('rename', 'machines.rename') };
  const relabel = {
    label: 'Edit this machine’s labels',
    icon: Tag,
    ...opens('labels', 'machines.setLabels'),
  };
  const share = {
    label: `Make this machine ${next.value}`,
    icon: next.icon,
    ...opens('visibility', 'machines.setVisibility'),
  };
  const revoke = { label: 'Revoke this machine', icon: Trash2, ...opens('revoke', 'machines.revoke') };
  const cap = { label: 'Cap this machine’s sessions', icon: Gauge, ...opens('cap', 'machines.setCap') };
  const setDraining = useMutation(relayApi.machines.setDraining.mutationOptions());
  const drain = {
    label: machine.draining ? 'Stop draining this machine' : 'Drain this machine',
    icon: machine.draining ? CirclePlay : CirclePause,
    denied: denial(account, 'machines.setDraining', machine),
    run: () => setDraining.mutate({ ...ref, draining: !machine.draining }),
  };
  usePageCommands([rename, relabel, cap, drain, share, revoke]);

  return (
    <Section title="Settings">
      <Setting
        title="Name"
        text="What the dashboard and the command line call it."
        verb="Rename"
        {...rename}
      />
      <Setting
        title="Labels"
        text="They group machines, so that a source can be for some of them."
        verb="Edit labels"
        {...relabel}
      />
      <Setting
        title={machine.maxSessions ? `Capped at ${plural(machine.maxSessions, 'session')}` : 'No cap'}
        text="How many sessions it may run at once."
        verb="Set cap"
        {...cap}
      />
      <Setting
        title={machine.draining ? 'Draining' : 'Taking new sessions'}
        text="A draining machine takes no new sessions, and its running ones go on."
        verb={machine.draining ? 'Stop draining' : 'Drain'}
        {...drain}
      />
      <Setting
        title={VISIBILITY[machine.visibility].label}
        text={VISIBILITY[machine.visibility].meaning}
        verb={`Make ${next.value}`}
        {...share}
      />
      <Setting
        title="Credential"
        text="Revoking it disconnects the machine for good, and removes it from the team."
        verb="Revoke"
        {...revoke}
      />
      {modal === 'rename' && (
        <RenameModal
          title="Rename machine"
          label="Name"
          current={machine.name}
          maxLength={LIMITS.nameLength}
          rename={(name) => machines.rename.mutate({ ...ref, name })}
          onClose={onClose}
        />
      )}
      {modal === 'labels' && <LabelsModal machine={machine} onClose={onClose} />}
      {modal === 'cap' && <CapModal machine={machine} onClose={onClose} />}
      {modal === 'visibility' && <VisibilityModal machine={machine} onClose={onClose} />}
      {modal === 'revoke' && (
        <ActionModal
          title={`Revoke “${machine.name}”?`}
          description="It is disconnected at once, and needs a new token to come back. Its sessions keep running on it, but leave the dashboard, and so does their usage."
          verb="Revoke machine"
          destructive
          run={() => machines.revoke.mutate(ref).then(() => router.replace(routes.machines))}
          onClose={onClose}
        />
      )}
    </Section>
  );
}

function VisibilityModal({ machine, onClose }: { machine: MachineView; onClose(): void }) {
  // Fixed at opening, so that someone else's change cannot turn the question round.
  const [next] = useState(VISIBILITY[machine.visibility === 'shared' ? 'private' : 'shared']);
  const { user } = useAccount();
  const losesAccess = next.value === 'private' && machine.owner && machine.owner.id !== user.id;
  return (
    <ActionModal
      title={`Make “${machine.name}” ${next.value}?`}
      description={
        losesAccess ? `${next.meaning} You are not its owner, so you will lose access.` : next.meaning
      }
      verb={`Make ${next.value}`}
      run={() => relayClient.machines.setVisibility.mutate({ machineId: machine.id, visibility: next.value })}
      onClose={onClose}
    />
  );
}

function Setting({
  title,
  text,
  verb,
  denied,
  run,
}: {
  title: string;
  text: string;
  verb: string;
  denied?: string;
  run(): void;
}) {
  return (
    <div className="flex items-center justify-between gap-4 px-4 py-3">
      <div>
        <p className="font-medium">{title}</p>
        <p className="text-soft">{text}</p>
      </div>
      <Button denied={denied} onClick={run}>
        {verb}
      </Button>
    </div>
  );
}
