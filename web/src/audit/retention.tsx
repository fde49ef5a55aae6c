import { CalendarClock } from 'lucide-react';
import { useState } from 'react';
import { useDenial } from '../account/account';
import { relayClient } from '../relay/clients';
import { usePageCommands } from '../shell/commands';
import { Button } from '../ui/button';
import { Field, Select } from '../ui/field';
import { ActionModal } from '../ui/modal';
import { Notice } from '../ui/notice';
import { plural } from '../ui/plural';

const FOR_GOOD = Number.POSITIVE_INFINITY;
const PERIODS = [7, 30, 90, 180, 365, 730, 1825, FOR_GOOD];

const period = (days: number) => (days === FOR_GOOD ? 'for good' : `for ${plural(days, 'day')}`);

function RetentionModal({ current, onClose }: { current: number; onClose(): void }) {
  const [days, setDays] = useState(current);
  const shortens = days < current;
  return (
    <ActionModal
      title="Audit log retention"
      description="Nobody can change or delete an event. It goes only when this period is over."
      verb={shortens ? 'Save and delete older events' : 'Save'}
      destructive={shortens}
      run={() => relayClient.audit.setRetention.mutate({ days: days === FOR_GOOD ? null : days })}
      onClose={onClose}
    >
      <Field label="Keep events">
        {(control) => (
          <Select {...control} value={days} onChange={(event) => setDays(Number(event.target.value))}>
            {[...new Set([...PERIODS, current])]
              .sort((a, b) => a - b)
              .map((each) => (
                <option key={each} value={each}>
                  {period(each)}
                </option>
              ))}
          </Select>
        )}
      </Field>
      {shortens && (
        <Notice>
          Events older than {days} days will be deleted, and cannot be brought back. Export them first.
        </Notice>
      )}
    </ActionModal>
  );
}

export function Retention({ days }: { days: number | null }) {
  const [open, setOpen] = useState(false);
  const denied = useDenial('audit.setRetention');
  const current = days ?? FOR_GOOD;
  const run = () => setOpen(true);
  usePageCommands([{ label: 'Change the audit log’s retention', icon: CalendarClock, denied, run }]);
  return (
    <>
      <Button icon={CalendarClock} denied={denied} onClick={run}>
        <span className="max-md:sr-only">Kept {period(current)}</span>
      </Button>
      {open && <RetentionModal current={current} onClose={() => setOpen(false)} />}
    </>
  );
}
