import { runningOn } from '../fleet/derived';
import { useFleet, useMachines } from '../fleet/store';
import { closedWord } from '../machines/capacity';
import { Field } from '../ui/field';
import { Picker } from '../ui/picker';
import { WorktreeField } from '../worktrees/worktree-field';
import { offersOf } from './choice';
import { FolderPicker } from './folder-picker';
import { branchOf, type Launch } from './plan';
import { SuggestionField } from './suggestion-field';
import type { DraftLaunch } from './use-draft-launch';

export interface LaunchProps {
  draft: DraftLaunch;
  launch: Launch;
}

export function MachineField({ draft, launch }: LaunchProps) {
  const machines = useMachines();
  const sessions = useFleet((fleet) => fleet.sessions);
  const choices = machines.map((machine) => {
    const { id, name, online } = machine;
    const word = online ? closedWord(machine, runningOn(sessions, id)) : 'Offline';
    return { value: id, label: word ? `${name} (${word.toLowerCase()})` : name, disabled: !online };
  });
  return (
    <Field label="Machine">
      {(control) => (
        <Picker
          {...control}
          what="machine"
          choices={launch.machine ? choices : [{ value: '', label: 'Choose a machine' }, ...choices]}
          value={launch.machine?.id ?? ''}
          onChange={(id) => draft.setMachine(launch.key, id)}
        />
      )}
    </Field>
  );
}

/** The folder and the worktree, which a machine's first launch chooses for all that are on it. */
export function PlaceFields({ draft, launch }: LaunchProps) {
  const { machineId, machine, folder, worktree, turn, turns } = launch;
  const branch = turns > 1 && branchOf(launch);
  const onBranch = branch && (
    <>
      {' '}
      Its branch is <code className="wrap-anywhere">{branch}</code>.
    </>
  );
  if (turn > 1) {
    return (
      <p className="text-xs text-faint wrap-anywhere">
        It runs in {worktree && 'its own worktree of '}
        <code>{folder || '~'}</code>, like the first on {machine?.name}.{onBranch}
      </p>
    );
  }
  return (
    <>
      <FolderPicker
        machineId={machineId}
        value={folder}
        onChange={(path) => draft.setPlace(machineId, { folder: path })}
      />
      <div className="flex flex-col gap-2">
        <WorktreeField
          machineId={machineId}
          folder={folder}
          value={worktree}
          onChange={(value) => draft.setPlace(machineId, { worktree: value ?? null })}
        />
        {branch && <p className="text-xs text-faint">Each launch here gets a number.{onBranch}</p>}
      </div>
    </>
  );
}

export function ModelFields({ draft, launch }: LaunchProps) {
  const offers = offersOf(launch.provider);
  return (
    <>
      <SuggestionField
        label="Model"
        suggestions={offers.models}
        value={launch.model}
        onChange={(model) => draft.tune(launch.key, { model })}
      />
      <SuggestionField
        label="Thinking level"
        suggestions={offers.thinkingLevels}
        value={launch.thinkingLevel}
        onChange={(thinkingLevel) => draft.tune(launch.key, { thinkingLevel })}
      />
    </>
  );
}
