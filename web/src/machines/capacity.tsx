import { launchRefusal } from '@drover/schemas/capacity';
import { LIMITS } from '@drover/schemas/limits';
import type { MachineView } from '@drover/schemas/machine';
import { CirclePause, Gauge } from 'lucide-react';
import { useState } from 'react';
import { runningOn } from '../fleet/derived';
import { useFleet } from '../fleet/store';
import { relayClient } from '../relay/clients';
import { Badge } from '../ui/badge';
import { Field, Input } from '../ui/field';
import { ActionModal } from '../ui/modal';
import { Notice } from '../ui/notice';
import { plural } from '../ui/plural';

/** One word for why a machine takes no new session, or nothing if it does. */
export function closedWord(machine: MachineView, running: number): 'Draining' | 'Full' | undefined {
  return launchRefusal(machine, running) && (machine.draining ? 'Draining' : 'Full');
}

export const useRunning = (machine: MachineView) =>
  useFleet(({ sessions }) => runningOn(sessions, machine.id));

/** Why the relay would refuse this machine one more session now. */
export function useLaunchRefusal(machine: MachineView): string | undefined {
  return launchRefusal(machine, useRunning(machine))?.message;
}

export function CapacityBadge({ machine }: { machine: MachineView }) {
  const word = closedWord(machine, useRunning(machine));
  return word && <Badge icon={machine.draining ? CirclePause : Gauge}>{word}</Badge>;
}

export function CapacityNotice({ machine }: { machine: MachineView }) {
  const running = useRunning(machine);
  if (!launchRefusal(machine, running)) return null;
  const sessions = `${plural(running, 'session')} ${running === 1 ? 'is' : 'are'}`;
  return machine.draining ? (
    <Notice icon={CirclePause} title={running > 0 ? 'This machine is draining' : 'This machine has drained'}>
      It takes no new sessions, and resumes none. {running > 0 ? `${sessions} still` : 'Nothing is'} running.
    </Notice>
  ) : (
    <Notice icon={Gauge} title="This machine is full">
      {sessions} running, and its cap is {machine.maxSessions}. Stop one, or raise the cap, to launch here.
    </Notice>
  );
}

export function CapModal({ machine, onClose }: { machine: MachineView; onClose(): void }) {
  const [text, setText] = useState(`${machine.maxSessions ?? ''}`);
  const maxSessions = text.trim() ? Number(text) : null;
  return (
    <ActionModal
      title={`Cap ${machine.name}`}
      description="At its cap, the relay refuses it new sessions. Running ones go on, and the command line on the machine itself is not held back."
      verb="Save"
      run={() => relayClient.machines.setCap.mutate({ machineId: machine.id, maxSessions })}
      onClose={onClose}
    >
      <Field label="Sessions at once" hint="Leave it empty for no cap.">
        {(control) => (
          <Input
            {...control}
            type="number"
            min={1}
            max={LIMITS.liveSessions}
            placeholder="No cap"
            className="max-w-32"
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        )}
      </Field>
    </ActionModal>
  );
}
