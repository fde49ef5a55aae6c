import '../zod-settings';
import { addCompletionCommand } from '@drover/schemas/completion/command';
import { knownReason } from '@drover/schemas/errors';
import { Command, CommanderError } from 'commander';
import { addAdapterCommands } from '../adapters/commands';
import { addConfigCommands } from '../config/commands';
import { addCheckConfigCommand } from '../configurations/command';
import { addDaemonCommands } from '../daemon/commands';
import { addDoctorCommand } from '../doctor/command';
import { addInboxCommand } from '../inbox/command';
import { addMachineCommands } from '../link/commands';
import { AGENT_VERSION } from '../package';
import { addProviderCommands } from '../providers/commands';
import { addRecordingCommands } from '../recordings/commands';
import { addSecretCommands } from '../secrets/commands';
import { addServiceCommands } from '../service/commands';
import { addSessionCommands } from '../sessions/commands';
import { addSourceCommands } from '../sources/commands';
import { addUpgradeCommand } from '../upgrade/command';
import { addWorktreeCommands } from '../worktrees/commands';
import { asJson, printable } from './output';

const program = new Command('drover')
  .description('Run coding agents on this machine, and steer them from anywhere.')
  .version(AGENT_VERSION)
  .showHelpAfterError('Add --help to see how it is used. Put -- before text that starts with a dash.')
  .exitOverride();

addMachineCommands(program);
addDaemonCommands(program);
addServiceCommands(program);
addUpgradeCommand(program);
addDoctorCommand(program);
addSessionCommands(program);
addWorktreeCommands(program);
addInboxCommand(program);
addRecordingCommands(program);
addProviderCommands(program);
addCheckConfigCommand(program);
addAdapterCommands(program);
addSecretCommands(program);
addSourceCommands(program);
addConfigCommands(program);
addCompletionCommand(program);

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`error: The output could not be written. ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});
// A daemon's may be a file on a disk that fills up.
process.stderr.on('error', () => {});

program.parseAsync().catch((error) => {
  // Commander has printed its own message, or the help that was asked for.
  const isUsage = error instanceof CommanderError;
  const message = (error as Error).message.replace(/^error: /, '');
  const reason = knownReason(error) ?? { code: isUsage ? 'INVALID_INPUT' : 'INTERNAL', message };
  process.exitCode = isUsage ? error.exitCode : 1;
  if (!isUsage) console.error(printable(`error: ${reason.message} (${reason.code})`));
  if (process.exitCode && process.argv.includes('--json')) console.log(asJson({ error: reason }, 2));
});
