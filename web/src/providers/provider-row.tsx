import type { MachineView } from '@drover/schemas/machine';
import type { ProviderInfo, ProviderListing } from '@drover/schemas/provider';
import { otherFault, readinessIn } from '@drover/schemas/readiness-wording';
import { useMutation } from '@tanstack/react-query';
import { Play, Settings2, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import { useDenial } from '../account/account';
import { routes } from '../browser/routes';
import { CheckAgain } from '../readiness/check-again';
import { ReadinessDetails } from '../readiness/readiness-details';
import { ReadinessLine } from '../readiness/readiness-line';
import { machineApi } from '../relay/clients';
import { SourceChoice } from '../sources/machine/source-choice';
import { Badge } from '../ui/badge';
import { ButtonLink, IconButton } from '../ui/button';
import { Switch } from '../ui/switch';
import { OverrideButton } from './override';
import { ProviderFault } from './provider-fault';
import { ProviderMark } from './provider-mark';
import { ProviderSettings } from './provider-settings';
import { useChangeDenial, useSwitchDenial } from './use-providers';
import { VerifiedBadge } from './verified-badge';

export function originName({
  origin,
  source,
  adapter,
}: Pick<ProviderInfo, 'origin' | 'source' | 'adapter'>): string {
  if (adapter) return adapter.configurationId ? 'Configuration' : 'Adapter';
  return { upstream: 'Built-in', external: `Source ${source}`, user: 'User folder' }[origin];
}

export interface ProviderRowProps {
  machine: MachineView;
  listing: ProviderListing;
  provider: ProviderInfo;
}

export function ProviderRow({ machine, listing, provider }: ProviderRowProps) {
  const denied = useSwitchDenial(provider, machine, listing);
  const cannotChoose = useChangeDenial('sources.choose', machine, listing);
  const cannotStart = useDenial('sessions.start', machine);
  const setEnabled = useMutation(machineApi(machine.id).providers.setEnabled.mutationOptions());
  const [settingsOpen, setSettingsOpen] = useState(false);
  const { type, name, enabled, unavailable } = provider;
  const readiness = readinessIn(provider);
  const fault = otherFault(provider);
  const mode = provider.autoApproveModes.find(({ id }) => id === provider.autoApproveMode);

  return (
    <li
      data-testid="provider"
      className="flex items-center gap-3 px-3 py-3 [contain-intrinsic-size:auto_4rem] [content-visibility:auto] sm:px-4"
    >
      <ProviderMark name={name} />
      <div className="min-w-0 flex-1">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <span className="font-medium wrap-anywhere">{name}</span>
          <Badge>{provider.conflict ? 'Conflict' : originName(provider)}</Badge>
          <VerifiedBadge provider={provider} />
          {provider.stale && <Badge icon={TriangleAlert}>Last good version</Badge>}
          {mode && <Badge>Auto-approves</Badge>}
        </div>
        <p className="mt-0.5 text-xs text-faint wrap-anywhere">
          {[provider.version ? `${type}@${provider.version}` : type, provider.category, provider.spec]
            .filter(Boolean)
            .join(' · ')}
        </p>
        {provider.shadows.length > 0 && (
          <p className="mt-0.5 text-xs text-soft wrap-anywhere">
            Overrides: {provider.shadows.map(originName).join(', ')}
          </p>
        )}
        {!unavailable && provider.verification && (
          <p className="mt-0.5 text-xs text-soft wrap-anywhere">{provider.verification.message}</p>
        )}
        {readiness !== undefined && (
          <div className="mt-1.5">
            <ReadinessLine machine={machine} readiness={readiness} />
          </div>
        )}
        {fault && <ProviderFault provider={provider} fault={fault} />}
        {provider.conflict && (
          <div className="mt-2">
            <SourceChoice
              machine={machine}
              conflict={{ type, sources: provider.conflict, chosen: null }}
              denied={cannotChoose}
            />
          </div>
        )}
      </div>
      <div className="flex items-center max-sm:flex-col">
        {!unavailable && !cannotStart && (
          <ButtonLink
            href={routes.newSession({ machine: machine.id, provider: type })}
            prefetch={false}
            variant="ghost"
            icon={Play}
            className="max-sm:hidden"
          >
            Start
          </ButtonLink>
        )}
        {readiness !== undefined && (
          <CheckAgain machine={machine} provider={provider} size="icon" variant="ghost" />
        )}
        <ReadinessDetails machine={machine} provider={provider} />
        {provider.origin !== 'user' && !provider.conflict && (
          <OverrideButton machine={machine} listing={listing} provider={provider} />
        )}
        {provider.settings.length + provider.autoApproveModes.length > 0 && (
          <IconButton label={`Settings of ${name}`} icon={Settings2} onClick={() => setSettingsOpen(true)} />
        )}
      </div>
      <Switch
        label={name}
        checked={enabled}
        denied={denied}
        busy={setEnabled.isPending}
        onChange={(next) => setEnabled.mutate({ type, enabled: next })}
      />
      {settingsOpen && (
        <ProviderSettings
          machine={machine}
          provider={provider}
          denied={denied}
          onClose={() => setSettingsOpen(false)}
        />
      )}
    </li>
  );
}
