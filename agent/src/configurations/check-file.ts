import type { ConfigurationIssue } from '@drover/schemas/configuration';
import { escaped } from '@drover/schemas/text';
import { checkAgainstAdapter } from '../adapters/check-configuration';
import { openHome } from '../home';
import { readConfiguration } from './file';

export interface Verdict {
  valid: boolean;
  issues: ConfigurationIssue[];
}

/** The adapter is looked up only for a file whose keys and shape have passed. */
export async function checkFile(file: string): Promise<Verdict> {
  const { configuration, issues: refused } = readConfiguration(file);
  const issues = configuration ? await checkAgainstAdapter(openHome(), configuration) : refused;
  return { valid: issues.length === 0, issues };
}

export function describeVerdict({ valid, issues }: Verdict): string {
  if (valid) return '✓ The configuration is valid.';
  return issues
    .map(({ pointer, code, message }) => `✗ ${pointer && `${escaped(pointer)}: `}${message} (${code})`)
    .join('\n');
}
