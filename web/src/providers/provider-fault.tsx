import type { Reason } from '@drover/schemas/errors';
import type { ProviderInfo } from '@drover/schemas/provider';
import { Popover } from 'radix-ui';

function summarise({ binary }: ProviderInfo, fault: Reason): string {
  return fault.code === 'EXECUTABLE_NOT_FOUND' && binary ? `${binary} was not found` : fault.message;
}

/** Why a provider cannot run, in one line. The whole reason is a click away. */
export function ProviderFault({ provider, fault }: { provider: ProviderInfo; fault: Reason }) {
  return (
    <Popover.Root>
      <span className="flex gap-1.5 text-xs">
        <span className="truncate text-danger">{summarise(provider, fault)}</span>
        <Popover.Trigger className="relative shrink-0 cursor-pointer text-soft underline decoration-line-strong underline-offset-2 after:absolute after:-inset-2 hover:text-ink">
          Details
        </Popover.Trigger>
      </span>
      <Popover.Portal>
        <Popover.Content
          aria-label={`Why ${provider.name} cannot run`}
          sideOffset={6}
          collisionPadding={12}
          className="z-50 flex max-h-(--radix-popover-content-available-height) w-md max-w-[calc(100vw-1.5rem)] animate-appear flex-col gap-2 overflow-y-auto rounded-lg border bg-raised p-3 text-xs shadow-float outline-none wrap-anywhere"
        >
          <p className="text-soft">{fault.message}</p>
          {provider.installed === false && provider.installHint && <code>{provider.installHint}</code>}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
