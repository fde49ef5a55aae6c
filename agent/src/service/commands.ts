import { type Command, Option } from 'commander';
import { jsonOption, type ReportOptions } from '../cli/output';
import type { InstallOptions } from './install';

export function addServiceCommands(program: Command): void {
  const service = program.command('service').description('keep the daemon running with systemd or launchd');
  service
    .command('install')
    .description("write this user's service and start it; sessions keep running")
    .option('--env <names...>', 'variables to copy from this shell, besides PATH, locale and proxy')
    .option('--no-linger', "do not switch on systemd's lingering, which keeps it running after a logout")
    .addOption(
      new Option('--manager <name>', 'the service manager')
        .choices(['systemd', 'launchd'])
        .default(process.platform === 'darwin' ? 'launchd' : 'systemd'),
    )
    .option('--print', "print the service's file, and change nothing")
    .addOption(jsonOption())
    .action(async (options: InstallOptions) => (await import('./install')).installService(options));
  service
    .command('uninstall')
    .description('stop the service and remove it; sessions keep running')
    .addOption(jsonOption())
    .action(async (options: ReportOptions) => (await import('./install')).uninstallService(options));
}
