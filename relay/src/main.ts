import { addCompletionCommand } from '@drover/schemas/completion/command';
import { knownReason } from '@drover/schemas/errors';
import { Command } from 'commander';
import { version } from '../package.json';
import { backupCommand, moveCommand, restoreCommand } from './cli/backup';
import { keyCommand, teamCommand, tokenCommand, userCommand } from './cli/operator';
import { serveCommand } from './cli/serve';

const program = new Command('drover-relay')
  .description("Drover's relay: the dashboard, accounts, and the way to every machine")
  .version(version)
  .addCommand(serveCommand())
  .addCommand(teamCommand())
  .addCommand(userCommand())
  .addCommand(tokenCommand())
  .addCommand(keyCommand())
  .addCommand(backupCommand())
  .addCommand(restoreCommand())
  .addCommand(moveCommand());

addCompletionCommand(program);

// The log may be a file on a disk that fills up.
process.stderr.on('error', () => {});

try {
  await program.parseAsync();
} catch (error) {
  const reason = knownReason(error);
  console.error(`drover-relay: ${reason ? `${reason.message} (${reason.code})` : (error as Error).message}`);
  process.exitCode = 1;
}
