import type { ConfigurationIssue, ProviderConfiguration } from '@drover/schemas/configuration';
import { Upload } from 'lucide-react';
import { useRef, useState } from 'react';
import { Button } from '../ui/button';
import { Modal } from '../ui/modal';
import { Issues } from './form/issues';
import { readConfiguration } from './transfer';

interface ImportButtonProps {
  denied?: string;
  onRead(configuration: ProviderConfiguration): void;
}

export function ImportButton({ denied, onRead }: ImportButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  const [issues, setIssues] = useState<ConfigurationIssue[]>([]);
  return (
    <>
      <Button icon={Upload} denied={denied} onClick={() => picker.current?.click()}>
        Import
      </Button>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={async ({ target }) => {
          const file = target.files?.[0];
          // Or choosing the same file again, once it is fixed, would be no change.
          target.value = '';
          if (!file) return;
          const read = await readConfiguration(file);
          setIssues(read.issues);
          if (read.configuration) onRead(read.configuration);
        }}
      />
      {issues.length > 0 && (
        <Modal
          title="This file cannot be imported"
          description="Nothing of it has left your browser."
          onClose={() => setIssues([])}
        >
          <Issues pointer="" issues={issues} />
        </Modal>
      )}
    </>
  );
}
