import { X } from 'lucide-react';
import { IconButton } from '../ui/button';
import { Field, Select } from '../ui/field';
import { Notice } from '../ui/notice';
import { offersOf } from './choice';
import { type LaunchProps, MachineField, ModelFields, PlaceFields } from './launch-fields';

interface OtherLaunchProps extends LaunchProps {
  number: number;
  started: boolean;
  /** Why it cannot start. */
  obstacle: string | undefined;
}

/** One more session for the same prompt. */
export function OtherLaunch({ number, started, obstacle, ...props }: OtherLaunchProps) {
  const { draft, launch } = props;
  const { key, machineId, machine, provider } = launch;
  const listing = draft.listings[machineId];
  const offered = (listing?.data?.providers ?? [])
    .filter((each) => each.enabled || each === provider)
    .toSorted((a, b) => a.name.localeCompare(b.name));
  const isLoading = machine && !listing;
  return (
    <fieldset
      disabled={started}
      aria-label={`Launch ${number}`}
      className="relative flex min-w-0 flex-col gap-4 rounded-lg border p-4"
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <MachineField {...props} />
        <Field label="Provider">
          {(control) => (
            <Select
              {...control}
              value={provider?.type ?? ''}
              onChange={(event) => draft.setProvider(key, event.target.value)}
            >
              {!provider && <option value="">{isLoading ? 'Loading…' : 'Choose a provider'}</option>}
              {offered.map(({ type, name, category, unavailable }) => (
                <option key={type} value={type} disabled={Boolean(unavailable)}>
                  {`${name}${category === 'acp' ? ' (ACP)' : ''}${unavailable ? ', not ready' : ''}`}
                </option>
              ))}
            </Select>
          )}
        </Field>
        <ModelFields {...props} />
      </div>
      {machine && <PlaceFields {...props} />}
      {obstacle && !isLoading && <Notice>{obstacle}</Notice>}
      {!offersOf(provider).prompt && (
        <Notice>{provider?.name} takes no first prompt, so it starts without.</Notice>
      )}
      <IconButton
        size="smallIcon"
        label={`Remove launch ${number}`}
        icon={X}
        className="absolute top-2 right-2"
        onClick={() => draft.remove(key)}
      />
    </fieldset>
  );
}
