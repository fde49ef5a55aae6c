import type { AuditFilter } from '@drover/schemas/audit-log';
import { useMutation } from '@tanstack/react-query';
import { Braces, Download, Sheet } from 'lucide-react';
import { saveFile } from '../browser/save-file';
import { relayClient } from '../relay/clients';
import { usePageCommands } from '../shell/commands';
import { Button } from '../ui/button';
import { Menu, MenuItem } from '../ui/menu';

const FORMATS = [
  { format: 'csv', name: 'CSV', icon: Sheet },
  { format: 'jsonl', name: 'JSON lines', icon: Braces },
] as const;

/** Saves every event that the filters let through, and not only those on screen. */
export function ExportMenu({ filter }: { filter: AuditFilter }) {
  const { mutate, isPending } = useMutation({
    async mutationFn(format: (typeof FORMATS)[number]['format']) {
      const { auditFile } = await import('./files');
      const file = await auditFile(format, (cursor) =>
        relayClient.audit.list.query({ ...filter, cursor, limit: 1000 }),
      );
      saveFile(`drover-audit-${new Date().toLocaleDateString('sv')}.${format}`, file);
    },
  });
  usePageCommands(
    FORMATS.map(({ format, name, icon }) => ({
      label: `Export the audit log as ${name}`,
      icon,
      run: () => mutate(format),
    })),
  );
  return (
    <Menu
      trigger={
        <Button icon={Download} busy={isPending}>
          <span className="max-md:sr-only">Export</span>
        </Button>
      }
    >
      {FORMATS.map(({ format, name, icon }) => (
        <MenuItem key={format} icon={icon} onSelect={() => mutate(format)}>
          {name}
        </MenuItem>
      ))}
    </Menu>
  );
}
