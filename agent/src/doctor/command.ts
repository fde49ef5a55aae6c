import { Argument, type Command } from 'commander';
import { jsonOption, type ReportOptions } from '../cli/output';
import { CHECKS, type CheckName } from './finding';

export function addDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description('check this machine, and say how to fix what is wrong; fails if something is')
    .addArgument(new Argument('[checks...]', 'only these').choices(CHECKS))
    .addOption(jsonOption())
    .action(async (names: CheckName[], options: ReportOptions) =>
      (await import('./doctor')).doctor(names, options),
    );
}
