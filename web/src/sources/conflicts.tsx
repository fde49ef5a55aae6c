import { Split } from 'lucide-react';
import { useState } from 'react';
import { useMachines } from '../fleet/store';
import type { Reports } from '../provider-grid/grid';
import { OnMachines } from '../provider-grid/on-machines';
import { machineClient } from '../relay/clients';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { plural } from '../ui/plural';
import { someNames } from '../ui/some-names';

interface Conflict {
  type: string;
  sources: string[];
  machineIds: Set<string>;
}

/** The unsettled ones, with the machines that face the same choice together. */
function conflictsIn(reports: Reports): Map<string, Conflict> {
  const conflicts = new Map<string, Conflict>();
  for (const { machineId, providers } of reports.values()) {
    for (const { type, conflict } of providers ?? []) {
      if (!conflict) continue;
      const sources = [...conflict].sort();
      const key = JSON.stringify([type, sources]);
      const known = conflicts.get(key) ?? { type, sources, machineIds: new Set<string>() };
      known.machineIds.add(machineId);
      conflicts.set(key, known);
    }
  }
  return conflicts;
}

/** The fleet's conflicts, or those of one `source`, each with the choice that settles it. */
export function Conflicts({ reports, source }: { reports: Reports; source?: string }) {
  // A copy, so that the results stay on screen once the conflict is gone.
  const [choosing, setChoosing] = useState<Conflict>();
  const conflicts = [...conflictsIn(reports)].filter(
    ([, { sources }]) => !source || sources.includes(source),
  );
  return (
    <>
      {conflicts.length > 0 && (
        <div
          className={`flex shrink-0 flex-col gap-2 ${source ? '' : 'max-h-[30dvh] overflow-y-auto border-b p-3'}`}
        >
          {conflicts.map(([key, conflict]) => (
            <Notice
              key={key}
              tone="danger"
              icon={Split}
              title={`${someNames(conflict.sources)} each offer ${conflict.type}`}
              action={<Button onClick={() => setChoosing(conflict)}>Choose</Button>}
            >
              It cannot start on {plural(conflict.machineIds.size, 'machine')} until you choose one.
            </Notice>
          ))}
        </div>
      )}
      {choosing && <Choice conflict={choosing} reports={reports} onClose={() => setChoosing(undefined)} />}
    </>
  );
}

function Choice({ conflict, reports, onClose }: { conflict: Conflict; reports: Reports; onClose(): void }) {
  const { type, sources, machineIds } = conflict;
  return (
    <OnMachines
      title={`Choose a source for ${type}`}
      description="Each machine keeps its own choice. Change it later on the machine’s Sources tab."
      permission="sources.choose"
      machines={useMachines().filter(({ id }) => machineIds.has(id))}
      standing={({ id }) => {
        const copy = reports.get(id)?.providers?.find((provider) => provider.type === type);
        return <span className="truncate text-soft">{copy?.conflict ? 'Not chosen' : copy?.source}</span>;
      }}
      actions={sources.map((source) => ({
        verb: `Use ${source}`,
        done: 'Chosen',
        run: (machineId) => machineClient(machineId).sources.choose.mutate({ type, source }),
      }))}
      onClose={onClose}
    />
  );
}
