import { LIMITS } from '@drover/schemas/limits';
import type { ReactNode } from 'react';
import { CONTROL, Field, Input, Select } from '../ui/field';
import { offersOf } from './choice';
import type { DraftLaunch } from './use-draft-launch';

/** What every session of a launch gets. `children` go beside the title. */
export function CommonFields({ draft, children }: { draft: DraftLaunch; children: ReactNode }) {
  const { prompt, title, record } = draft.common;
  const providers = draft.launches.map(({ provider }) => provider);
  return (
    <>
      {providers.some((provider) => offersOf(provider).prompt) && (
        <Field label="First prompt" optional>
          {(control) => (
            <textarea
              {...control}
              rows={4}
              placeholder="Sent once the program is ready for it"
              className={`${CONTROL} field-sizing-content max-h-80 min-h-24 px-2.5 py-2`}
              value={prompt}
              onChange={(event) => draft.setPrompt(event.target.value)}
            />
          )}
        </Field>
      )}
      <div className="grid gap-4 sm:auto-cols-fr sm:grid-flow-col">
        <Field label="Title" optional>
          {(control) => (
            <Input
              {...control}
              autoComplete="off"
              maxLength={LIMITS.titleLength}
              value={title}
              onChange={(event) => draft.setTitle(event.target.value)}
            />
          )}
        </Field>
        {children}
      </div>
      {providers.some((provider) => provider?.category === 'cli') && (
        <Field
          label="Record the terminal"
          hint="The recording stays on the machine, and can be played back here."
        >
          {(control) => (
            <Select
              {...control}
              className="sm:max-w-64"
              value={record === undefined ? '' : record ? 'yes' : 'no'}
              onChange={({ target: { value } }) => draft.setRecord(value ? value === 'yes' : undefined)}
            >
              <option value="">As the machine is configured</option>
              <option value="yes">Record</option>
              <option value="no">Do not record</option>
            </Select>
          )}
        </Field>
      )}
    </>
  );
}
