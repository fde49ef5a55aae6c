import { DroverError } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import { ROLES, type Role } from '@drover/schemas/permissions';
import { Command, InvalidArgumentError } from 'commander';
import readBody from 'raw-body';
import { readConfig } from '../config';
import { operate } from '../operator/operate';
import { dataOption } from './options';

const MAX_STDIN_BYTES = 4096;

interface Options {
  data?: string;
  json?: boolean;
}

function report(options: Options, value: object, text: string): void {
  console.log(options.json ? JSON.stringify(value, null, 2) : text);
}

function addCommand(group: Command, description: string): Command {
  return group
    .command('add')
    .description(description)
    .addOption(dataOption())
    .option('--json', 'print the result as JSON');
}

function parseRole(text: string): Role {
  const role = ROLES.find((each) => each === text.trim().toLowerCase());
  if (!role) throw new InvalidArgumentError(`Choose one of ${ROLES.join(', ')}.`);
  return role;
}

/** Spaces are part of a password. Only the line ending that `echo` or an editor adds is not. */
async function readPassword(): Promise<string> {
  const bytes = await readBody(process.stdin, { limit: MAX_STDIN_BYTES }).catch((cause) => {
    throw new DroverError('INVALID_INPUT', 'Standard input must hold only the password.', { cause });
  });
  const password = new TextDecoder().decode(bytes).replace(/\r?\n$/, '');
  if (/[\r\n\0]/.test(password)) {
    throw new DroverError(
      'INVALID_INPUT',
      'The password must be one line of UTF-8, or it could not be typed.',
    );
  }
  return password;
}

export function userCommand(): Command {
  const user = new Command('user').description('manage accounts');
  addCommand(user, 'create an account in the first team, and print an API key for it')
    .argument('<email>')
    .option(
      '--role <role>',
      `${ROLES.join(', ')}; the first account is always the owner`,
      parseRole,
      'member',
    )
    .option('--name <name>', 'the name that others see (default: the email, up to the @)')
    .requiredOption('--password-stdin', 'read the password from standard input')
    .action(async (email: string, options: Options & { role: Role; name?: string }) => {
      const config = readConfig(options);
      const name = options.name ?? email.trim().replace(/@.*/, '').slice(0, LIMITS.nameLength);
      const input = { email, name, role: options.role, password: await readPassword() };
      const added = await operate(config, (relay) => relay.addUser.mutate(input));
      report(options, added, `Added ${added.email} as ${added.role}.\nAPI key: ${added.apiKey}`);
    });
  return user;
}

export function tokenCommand(): Command {
  const token = new Command('token').description('manage enrolment tokens');
  addCommand(token, 'print a token that enrols one machine in the first team, within an hour')
    .option('--private', "keep the machine private to the team's owner, rather than shared")
    .action(async (options: Options & { private?: boolean }) => {
      const visibility = options.private ? 'private' : 'shared';
      const added = await operate(readConfig(options), (relay) => relay.addToken.mutate({ visibility }));
      report(options, added, added.token);
    });
  return token;
}

export function keyCommand(): Command {
  const key = new Command('key').description('manage API keys');
  addCommand(key, 'print a new API key for an account')
    .argument('<email>')
    .action(async (email: string, options: Options) => {
      const added = await operate(readConfig(options), (relay) => relay.addKey.mutate({ email }));
      report(options, added, added.apiKey);
    });
  return key;
}
