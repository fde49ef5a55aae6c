import { DroverError } from '@drover/schemas/errors';
import { type Command, Option } from 'commander';
import { jsonOption, type ReportOptions } from '../cli/output';
import type { SecretOptions } from './actions';

const adapterOption = (description: string) =>
  new Option('--adapter <id>', `${description}; repeat it for more`).argParser(
    (id, earlier: string[] = []) => [...earlier, id],
  );

const run = (action: 'set' | 'grant' | 'revoke' | 'remove') => async (ref: string, options: SecretOptions) =>
  (await import('./actions'))[action](ref, options);

/** Commander's own errors would repeat the stray word, and here that is likely to be the secret. */
function refuseStrays({ args }: Command): void {
  if (args.length <= 1) return;
  throw new DroverError(
    'INVALID_INPUT',
    'Use: drover secret set REF [--adapter ID]. The value is typed at the prompt or piped in, since an argument shows in the process list and the shell history. Nothing was saved.',
  );
}

/** These have no procedure and no --machine: a secret is set where it is used. */
export function addSecretCommands(program: Command): void {
  const secret = program.command('secret').description("keep secrets for this machine's adapters");
  const command = (usage: string, description: string) =>
    secret.command(usage).description(description).addOption(jsonOption());

  command('set <ref>', 'save or replace a value, from a hidden prompt or standard input')
    .addOption(adapterOption('grant it to this adapter'))
    .allowUnknownOption()
    .allowExcessArguments()
    .hook('preAction', refuseStrays)
    .action(run('set'));
  command('list', 'list the references and their grants, without values').action(
    async (options: ReportOptions) => (await import('./actions')).list(options),
  );
  command('grant <ref>', 'let an adapter use a secret')
    .addOption(adapterOption('the adapter').makeOptionMandatory())
    .action(run('grant'));
  command('revoke <ref>', "stop an adapter's new sessions from using a secret")
    .addOption(adapterOption('the adapter').makeOptionMandatory())
    .action(run('revoke'));
  command('remove <ref>', 'delete a secret').action(run('remove'));
}
