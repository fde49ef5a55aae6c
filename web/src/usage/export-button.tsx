import type { UsageQuery, UsageReport } from '@drover/schemas/usage-report';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { saveFile } from '../browser/save-file';
import { relayClient } from '../relay/clients';
import { usePageCommands } from '../shell/commands';
import { Button } from '../ui/button';

/** The days are those on screen, even if midnight passes meanwhile. */
async function exportCsv(query: UsageQuery, { from, to }: UsageReport): Promise<void> {
  const { usageCsv } = await import('./csv');
  const file = await usageCsv((cursor) => relayClient.usage.rows.query({ ...query, from, to, cursor }));
  saveFile(`drover-usage-${from}-to-${to}.csv`, file);
}

export function ExportButton({ query, report }: { query: UsageQuery; report: UsageReport | undefined }) {
  const { mutate, isPending } = useMutation({ mutationFn: (shown: UsageReport) => exportCsv(query, shown) });
  const denied = report?.totals.sessions ? undefined : 'There is nothing to export.';
  const run = () => report && !isPending && mutate(report);
  usePageCommands([{ label: 'Export usage as CSV', icon: Download, denied, run }]);
  return (
    <Button icon={Download} denied={denied} busy={isPending} onClick={run}>
      Export CSV
    </Button>
  );
}
