import {
  type ProviderConfiguration,
  type SavedConfiguration,
  typeOfConfiguration,
} from '@drover/schemas/configuration';
import { Compass } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useMemo, useState } from 'react';
import { routes } from '../browser/routes';
import { useUrlParam } from '../browser/url';
import { useReports } from '../provider-grid/use-reports';
import { FleetReadiness } from '../readiness/fleet-readiness';
import { Column } from '../shell/page';
import { ButtonLink } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { Notice } from '../ui/notice';
import { Unloaded } from '../ui/unloaded';
import { ConfigurationForm, Part } from './configuration-form';
import { ConfigurationList } from './configuration-list';
import { BLANK_DRAFT, type Draft, draftOf } from './draft';
import { type KnownAdapter, knownAdapters } from './use-adapters';
import { useConfigurations } from './use-configurations';

export function ConfigurationsTab() {
  const { data: all, error } = useConfigurations();
  const { data: reports, error: reportsError } = useReports();
  const adapters = useMemo(() => knownAdapters(reports), [reports]);
  const router = useRouter();
  const [openId] = useUrlParam('configuration');
  const [isNew] = useUrlParam('new');
  const [copiedId] = useUrlParam('from');
  const [importedId] = useUrlParam('import');
  const [file, setFile] = useState<ProviderConfiguration>();
  if (!all || !reports) return <Unloaded what="The configurations" error={error ?? reportsError} />;

  const find = (id: string) => all.find(({ configuration }) => configuration.config_id === id);
  if (file?.config_id === importedId) {
    const saved = find(importedId);
    return (
      <Editor
        key="import"
        title="Import configuration"
        start={draftOf(file)}
        saved={saved}
        adapters={adapters}
      >
        {saved && (
          <Notice tone="accent">
            Saving replaces “{saved.configuration.display_name}”, which has the same id.
          </Notice>
        )}
      </Editor>
    );
  }
  if (isNew) {
    const original = find(copiedId)?.configuration;
    const onlyAdapter = adapters.length === 1 ? adapters[0] : undefined;
    const start = original
      ? { ...draftOf(original), name: `${original.display_name} copy`, id: undefined }
      : { ...BLANK_DRAFT, adapterId: onlyAdapter?.id ?? '' };
    return <Editor key={`new ${copiedId}`} title="New configuration" start={start} adapters={adapters} />;
  }
  if (openId) {
    const saved = find(openId);
    const start = saved && draftOf(saved.configuration);
    return <Editor key={`edit ${openId}`} start={start} saved={saved} adapters={adapters} />;
  }
  const onImport = (configuration: ProviderConfiguration) => {
    setFile(configuration);
    router.push(routes.configurations({ import: configuration.config_id }));
  };
  return <ConfigurationList all={all} adapters={adapters} reports={reports} onImport={onImport} />;
}

interface EditorProps {
  title?: string;
  start: Draft | undefined;
  saved?: SavedConfiguration;
  adapters: KnownAdapter[];
  children?: ReactNode;
}

function Editor({ title, start, saved, adapters, children }: EditorProps) {
  const router = useRouter();
  // Kept, so that an edit outlasts someone else's removal.
  const [opened] = useState(start);
  const draft = opened ?? start;
  if (!draft) {
    return (
      <EmptyState
        icon={Compass}
        title="Configuration not found"
        action={<ButtonLink href={routes.configurations()}>Go to configurations</ButtonLink>}
      >
        It may have been removed.
      </EmptyState>
    );
  }
  return (
    <Column>
      <h2 className="text-lg font-semibold tracking-tight wrap-anywhere">{title ?? draft.name}</h2>
      {children}
      <ConfigurationForm
        start={draft}
        saved={saved}
        adapters={adapters}
        onClose={() => router.push(routes.configurations())}
      />
      {saved && (
        <Part title="Readiness">
          <FleetReadiness type={typeOfConfiguration(saved.configuration)} />
        </Part>
      )}
    </Column>
  );
}
