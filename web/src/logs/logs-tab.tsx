import type { LogEntry } from '@drover/schemas/daemon-log';
import type { MachineView } from '@drover/schemas/machine';
import { CircleArrowUp, Lock, ScrollText, Search, WifiOff } from 'lucide-react';
import { useDenial } from '../account/account';
import { setUrlParams, useUrlParam } from '../browser/url';
import { useUnreachable } from '../fleet/store';
import { Toolbar } from '../shell/page';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';
import { EmptyState } from '../ui/empty-state';
import { matchesQuery } from '../ui/matches';
import { Notice } from '../ui/notice';
import { SearchField } from '../ui/search-field';
import { Unloaded } from '../ui/unloaded';
import { UrlFilter } from '../ui/url-filter';
import { LogLines } from './log-lines';
import { useLog } from './use-log';

const LEVELS = [
  { value: 'warn', label: 'Warnings and errors', shows: ['warn', 'error'] },
  { value: 'error', label: 'Errors', shows: ['error'] },
];

const asText = (entries: LogEntry[]) =>
  entries.map(({ at, level, text }) => `${new Date(at).toJSON()} ${level} ${text}\n`).join('');

function Log({ machine }: { machine: MachineView }) {
  const { data: all, error } = useLog(machine.id);
  const unreachable = useUnreachable(machine);
  const [query] = useUrlParam('q');
  const [named] = useUrlParam('level');
  const least = LEVELS.find(({ value }) => value === named);

  if (!all && !machine.online) {
    return (
      <EmptyState icon={WifiOff} title={`${machine.name} is offline`}>
        Its log stays on the machine. Run <code>drover daemon logs</code> there to see why it is not
        connected.
      </EmptyState>
    );
  }
  if (error?.code === 'UNKNOWN_PROCEDURE') {
    return (
      <EmptyState icon={CircleArrowUp} title="This machine needs a newer agent">
        Upgrade it to read its log here, or run <code>drover daemon logs</code> on it.
      </EmptyState>
    );
  }
  if (!all) return <Unloaded what="The log" error={error?.code === 'MACHINE_OFFLINE' ? undefined : error} />;

  const entries = all.filter(
    ({ level, text }) => (least?.shows.includes(level) ?? true) && matchesQuery(query, [text]),
  );
  const problem = unreachable ?? error?.message;
  return (
    <>
      <Toolbar>
        <SearchField label="Filter the log" />
        <div className="flex max-md:w-30">
          <UrlFilter
            param="level"
            what="level"
            value={least?.value}
            choices={LEVELS.map(({ value, label }) => [value, label])}
          />
        </div>
        <div className="ml-auto">
          <CopyButton text={asText(entries)} />
        </div>
      </Toolbar>
      {problem && (
        <div className="px-4 pt-3 md:px-5">
          <Notice icon={WifiOff}>{problem} These are the last entries that were heard.</Notice>
        </div>
      )}
      {entries.length > 0 ? (
        <LogLines entries={entries} />
      ) : all.length > 0 ? (
        <EmptyState
          icon={Search}
          title="No entries match"
          action={<Button onClick={() => setUrlParams({ q: '', level: '' })}>Clear filters</Button>}
        >
          The filters hide every recent entry.
        </EmptyState>
      ) : (
        <EmptyState icon={ScrollText} title="The log is empty">
          What the daemon writes shows here as it happens.
        </EmptyState>
      )}
    </>
  );
}

export function LogsTab({ machine }: { machine: MachineView }) {
  if (!useDenial('logs.watch', machine)) return <Log machine={machine} />;
  return (
    <EmptyState icon={Lock} title="The log is for those who manage this machine">
      Its owner and the team’s admins can read it.
    </EmptyState>
  );
}
