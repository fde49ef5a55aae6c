import { CopyButton } from './copy-button';

/** A command for the person to run in their own shell. */
export function CommandLine({ command, testId }: { command: string; testId?: string }) {
  return (
    <div className="flex items-start gap-2 rounded-lg border bg-sunken py-1 pr-1 pl-3">
      <code data-testid={testId} className="min-w-0 flex-1 py-1.75 text-xs break-all select-all">
        {command}
      </code>
      <CopyButton text={command} />
    </div>
  );
}
