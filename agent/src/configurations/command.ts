import type { Command } from 'commander';
import { jsonOption, type ReportOptions, report } from '../cli/output';

async function checkConfig(file: string, options: ReportOptions): Promise<void> {
  const { checkFile, describeVerdict } = await import('./check-file');
  const verdict = await checkFile(file);
  report(options, verdict, describeVerdict);
  if (!verdict.valid) process.exitCode = 1;
}

/** Call it after `addProviderCommands`. */
export function addCheckConfigCommand(program: Command): void {
  const provider = program.commands.find((command) => command.name() === 'provider');
  if (!provider) throw new Error('The provider command has not been added yet.');
  provider
    .command('check-config <file>')
    .description('check a provider configuration as the relay and this machine would')
    .addOption(jsonOption())
    .action(checkConfig);
}
