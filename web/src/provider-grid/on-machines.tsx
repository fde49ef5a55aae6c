import { type Reason, reasonOf } from '@drover/schemas/errors';
import type { MachineView } from '@drover/schemas/machine';
import { Check, LoaderCircle } from 'lucide-react';
import pLimit from 'p-limit';
import { type ReactNode, useState } from 'react';
import { type Action, denial, useAccount } from '../account/account';
import { Button } from '../ui/button';
import { Checkbox } from '../ui/field';
import { Modal } from '../ui/modal';
import { plural } from '../ui/plural';
import { PAGE, Some } from '../ui/some';
import { soon } from '../ui/soon';

/** Well under the calls that the relay lets one socket have open. */
const CALLS_AT_ONCE = 16;

export interface MachineAction {
  verb: string;
  /** What a machine's row says once the machine has confirmed it. */
  done: string;
  primary?: boolean;
  run(machineId: string): Promise<unknown>;
}

type Outcome = { state: 'waiting' } | { state: 'done'; text: string } | { state: 'failed'; reason: Reason };

function useOutcomes() {
  const [outcomes, setOutcomes] = useState<ReadonlyMap<string, Outcome>>(new Map());
  async function runOn(machineIds: string[], action: MachineAction) {
    const latest = new Map<string, Outcome>(machineIds.map((id) => [id, { state: 'waiting' }]));
    const show = () => setOutcomes(new Map(latest));
    const showSoon = soon(show);
    show();
    await pLimit(CALLS_AT_ONCE).map(machineIds, async (id) => {
      const outcome = await action.run(id).then<Outcome, Outcome>(
        () => ({ state: 'done', text: action.done }),
        (error) => ({ state: 'failed', reason: reasonOf(error) }),
      );
      latest.set(id, outcome);
      showSoon();
    });
  }
  const count = (state: Outcome['state']) =>
    [...outcomes.values()].filter((each) => each.state === state).length;
  return { outcomes, runOn, waiting: count('waiting'), done: count('done'), failed: count('failed') };
}

interface OnMachinesProps {
  title: string;
  description: ReactNode;
  permission: Action;
  machines: MachineView[];
  /** How a machine stands now. */
  standing(machine: MachineView): ReactNode;
  actions: MachineAction[];
  onClose(): void;
}

/** Does one thing on many machines, and shows each one's result. */
export function OnMachines({ permission, machines, standing, actions, ...modal }: OnMachinesProps) {
  const account = useAccount();
  const obstacle = (machine: MachineView) =>
    denial(account, permission, machine) ??
    (machine.online ? undefined : 'Offline, so it cannot be changed now.');
  const able = machines.filter((machine) => !obstacle(machine)).map(({ id }) => id);
  // Fixed at opening, so that a machine which connects meanwhile is not changed unseen.
  const [ticked, setTicked] = useState(() => new Set(able));
  const chosen = able.filter((id) => ticked.has(id));
  const { outcomes, runOn, waiting, done, failed } = useOutcomes();
  const hasFailed = ({ id }: MachineView) => Number(outcomes.get(id)?.state === 'failed');
  // A failure must not be left beyond the end of what is shown.
  const listed = machines.length > PAGE ? machines.toSorted((a, b) => hasFailed(b) - hasFailed(a)) : machines;
  const denied =
    waiting > 0 ? 'Wait for the machines to answer.' : chosen.length === 0 ? 'Select a machine.' : undefined;

  return (
    <Modal wide {...modal}>
      <div className="overflow-hidden rounded-lg border">
        <label className="flex h-9 items-center gap-3 border-b bg-sunken px-3 text-xs font-medium text-soft">
          <Checkbox
            aria-label="Every machine"
            disabled={able.length === 0}
            checked={chosen.length > 0 && chosen.length === able.length}
            onChange={(event) => setTicked(new Set(event.target.checked ? able : []))}
          />
          {chosen.length} of {plural(machines.length, 'machine')}
        </label>
        <ul aria-label="Machines" className="max-h-[45dvh] divide-y overflow-y-auto">
          <Some items={listed} noun="machine" tail="li">
            {(machine) => (
              <li key={machine.id}>
                <label className="grid grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-3 px-3 py-2.5 has-enabled:cursor-pointer has-enabled:hover:bg-hover">
                  <Checkbox
                    disabled={Boolean(obstacle(machine))}
                    checked={ticked.has(machine.id) && !obstacle(machine)}
                    onChange={(event) =>
                      setTicked(
                        new Set(
                          event.target.checked
                            ? [...chosen, machine.id]
                            : chosen.filter((id) => id !== machine.id),
                        ),
                      )
                    }
                  />
                  <span className="truncate font-medium">{machine.name}</span>
                  <span className="flex max-w-44">{standing(machine)}</span>
                  <span className="col-span-2 col-start-2 text-xs text-faint wrap-anywhere">
                    <Result outcome={outcomes.get(machine.id)} otherwise={obstacle(machine)} />
                  </span>
                </label>
              </li>
            )}
          </Some>
        </ul>
      </div>
      <div className="mt-4 flex flex-wrap items-center justify-end gap-2">
        <p role="status" className="mr-auto text-soft">
          {outcomes.size > 0 && `Done on ${done} of ${plural(outcomes.size, 'machine')}`}
          {failed > 0 && <span className="text-danger"> · {failed} failed</span>}
        </p>
        {actions.map((action) => (
          <Button
            key={action.verb}
            variant={action.primary ? 'primary' : 'secondary'}
            className="max-w-full"
            denied={denied}
            onClick={() => runOn(chosen, action)}
          >
            <span className="truncate">{action.verb}</span>
          </Button>
        ))}
      </div>
    </Modal>
  );
}

function Result({ outcome, otherwise }: { outcome: Outcome | undefined; otherwise: string | undefined }) {
  if (!outcome) return otherwise;
  if (outcome.state === 'failed') return <span className="text-danger">{outcome.reason.message}</span>;
  const waiting = outcome.state === 'waiting';
  return (
    <span className="flex items-center gap-1 text-soft">
      {waiting ? <LoaderCircle className="size-3 motion-safe:animate-spin" /> : <Check className="size-3" />}
      {waiting ? 'Waiting for the machine…' : outcome.text}
    </span>
  );
}
