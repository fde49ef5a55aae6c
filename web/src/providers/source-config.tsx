import { reasonOf } from '@drover/schemas/errors';
import type { MachineView } from '@drover/schemas/machine';
import type { ProviderListing, ProviderSourceMode } from '@drover/schemas/provider';
import { useMutation } from '@tanstack/react-query';
import { ChevronRight } from 'lucide-react';
import { Collapsible } from 'radix-ui';
import { useState } from 'react';
import { toast } from 'sonner';
import { machineApi } from '../relay/clients';
import { Button } from '../ui/button';
import { Field, Input, Select, VERBATIM } from '../ui/field';
import { Notice } from '../ui/notice';
import { plural } from '../ui/plural';
import { useChangeDenial } from './use-providers';

const WATCHING = { native: 'Watching', polling: 'Watching, by polling,', off: 'Not watching' };

/** Where a machine loads its providers from. */
export function SourceConfig({ machine, listing }: { machine: MachineView; listing: ProviderListing }) {
  const denied = useChangeDenial('set_provider_source_config', machine, listing);
  const [edits, setEdits] = useState<{ providerSourceMode?: ProviderSourceMode; providerDir?: string }>({});
  const apply = useMutation(
    machineApi(machine.id).set_provider_source_config.mutationOptions({
      meta: { showsOwnError: true },
      onSuccess({ providers }) {
        setEdits({});
        toast(`Applied. ${plural(providers.length, 'provider')} loaded.`);
      },
    }),
  );

  return (
    <Collapsible.Root className="rounded-lg border">
      <Collapsible.Trigger className="group flex h-11 w-full cursor-pointer items-center gap-2 rounded-lg px-4 font-medium">
        <ChevronRight className="text-faint transition group-aria-expanded:rotate-90" />
        Advanced
      </Collapsible.Trigger>
      <Collapsible.Content asChild>
        <form
          className="flex flex-col gap-4 border-t p-4"
          onSubmit={(event) => {
            event.preventDefault();
            apply.mutate(edits);
          }}
        >
          <Field label="Provider source mode">
            {(control) => (
              <Select
                {...control}
                value={edits.providerSourceMode ?? listing.sourceMode}
                onChange={(event) =>
                  setEdits({ ...edits, providerSourceMode: event.target.value as ProviderSourceMode })
                }
              >
                <option value="normal">normal: built-in, source and user providers</option>
                <option value="no-upstream">no-upstream: source and user providers only</option>
              </Select>
            )}
          </Field>
          <Field
            label="Provider directory"
            hint="Blank for the default. It replaces the user folder, and its providers must be enabled again."
          >
            {(control) => (
              <Input
                {...control}
                {...VERBATIM}
                className="font-mono"
                placeholder="Default"
                value={edits.providerDir ?? (listing.userDirSource === 'explicit' ? listing.userDir : '')}
                onChange={(event) => setEdits({ ...edits, providerDir: event.target.value })}
              />
            )}
          </Field>
          {apply.error && <Notice tone="danger">{reasonOf(apply.error).message}</Notice>}
          <div className="flex flex-wrap items-center justify-between gap-3">
            <p className="min-w-0 text-xs text-faint wrap-anywhere">
              {WATCHING[listing.watcher]} <code className="text-soft">{listing.userDir}</code>
            </p>
            <Button type="submit" denied={denied} busy={apply.isPending}>
              Apply &amp; reload
            </Button>
          </div>
        </form>
      </Collapsible.Content>
    </Collapsible.Root>
  );
}
