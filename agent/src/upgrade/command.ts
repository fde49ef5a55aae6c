import type { Command } from 'commander';
import { jsonOption } from '../cli/output';
import type { UpgradeOptions } from './upgrade';

export function addUpgradeCommand(program: Command): void {
  program
    .command('upgrade')
    .description('install the agent that the relay serves and restart the daemon; sessions keep running')
    .option('--check', 'only say whether this agent is outdated')
    .option('--no-restart', 'leave the daemon for a supervisor of your own to restart')
    .option('--downgrade', "take the relay's even if it is an earlier release")
    .addOption(jsonOption())
    .action(async (options: UpgradeOptions) => (await import('./upgrade')).upgrade(options));
}
