import { DroverError } from '@drover/schemas/errors';
import { jsonOption } from '@drover/schemas/json-option';
import { ROLES, type Role } from '@drover/schemas/permissions';
import { Command, InvalidArgumentError, Option } from 'commander';
import readBody from 'raw-body';
import { readConfig } from '../config';
import { operate } from '../operator/operate';
import { dataOption, report } from './options';

const MAX_STDIN_BYTES = 4096;

interface Options {
  data?: string;
  json?: boolean;
  team?: string;
}

function subcommand(group: Command, name: string, description: string): Command {
  return group.command(name).description(description).addOption(dataOption()).addOption(jsonOption());
}

const teamOption = (byDefault: string) =>
  new Option('--team <team>', `a team's name or id (default: ${byDefault})`);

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
  if (/[\r\n\0\ufffd]/.test(password)) {
    throw new DroverError(
      'INVALID_INPUT',
      'The password must be one line of UTF-8, or it could not be typed.',
    );
  }
  return password;
}

export function teamCommand(): Command {
  const team = new Command('team').description('manage teams');
  subcommand(team, 'add', 'create a team; the first account that you add to it owns it')
    .argument('<name>')
    .action(async (name: string, options: Options) => {
      const added = await operate(readConfig(options), (relay) => relay.addTeam.mutate({ name }));
      const next = `drover-relay user add EMAIL --team ${added.id} --password-stdin`;
      report(options, added, `Added the team ${added.name}. Give it an owner:\n${next}`);
    });
  subcommand(team, 'list', 'list the teams').action(async (options: Options) => {
    const teams = await operate(readConfig(options), (relay) => relay.listTeams.query());
    const rows = [{ id: 'ID', members: 'MEMBERS', machines: 'MACHINES', name: 'NAME' }, ...teams];
    const lines = rows.map(
      ({ id, members, machines, name }) =>
        `${id.padEnd(14)}${`${members}`.padEnd(9)}${`${machines}`.padEnd(10)}${name}`,
    );
    report(options, teams, lines.join('\n'));
  });
  return team;
}

export function userCommand(): Command {
  const user = new Command('user').description('manage accounts');
  subcommand(user, 'add', 'add a new or an existing account to a team, and print an API key for it')
    .argument('<email>')
    .addOption(teamOption('the first team'))
    .option(
      '--role <role>',
      `${ROLES.join(', ')}; a team's first member is always its owner`,
      parseRole,
      'member',
    )
    .option('--name <name>', 'the name that others see (default: the email, up to the @)')
    .option('--password-stdin', 'read the password of a new account from standard input')
    .action(
      async (email: string, options: Options & { role: Role; name?: string; passwordStdin?: boolean }) => {
        const config = readConfig(options);
        const { team, role, name } = options;
        const password = options.passwordStdin ? await readPassword() : undefined;
        const added = await operate(config, (relay) =>
          relay.addUser.mutate({ email, team, role, name, password }),
        );
        const kept = added.created ? '' : ' The account existed, and keeps its name and password.';
        const text = `Added ${added.email} as ${added.role} of ${added.team.name}.${kept}`;
        report(options, added, `${text}\nAPI key: ${added.apiKey}`);
      },
    );
  subcommand(user, 'reset-password', "set an account's password, and end its sign-ins")
    .argument('<email>')
    .requiredOption('--password-stdin', 'read the new password from standard input')
    .option('--revoke-keys', 'also revoke its API keys and webhooks, in every team', false)
    .action(async (email: string, options: Options & { revokeKeys: boolean }) => {
      const config = readConfig(options);
      const input = { email, password: await readPassword(), revokeKeys: options.revokeKeys };
      const reset = await operate(config, (relay) => relay.resetPassword.mutate(input));
      const keys = options.revokeKeys
        ? 'Its API keys and webhooks are revoked.'
        : 'Its API keys and webhooks still work.';
      report(options, reset, `${reset.email} has the new password, and is signed out everywhere. ${keys}`);
    });
  return user;
}

export function tokenCommand(): Command {
  const token = new Command('token').description('manage enrolment tokens');
  subcommand(token, 'add', 'print a token that enrols one machine in a team, within an hour')
    .addOption(teamOption('the first team'))
    .option('--private', "keep the machine private to the team's owner, rather than shared")
    .action(async (options: Options & { private?: boolean }) => {
      const input = { team: options.team, visibility: options.private ? 'private' : 'shared' } as const;
      const added = await operate(readConfig(options), (relay) => relay.addToken.mutate(input));
      report(options, added, added.token);
    });
  return token;
}

export function keyCommand(): Command {
  const key = new Command('key').description('manage API keys');
  subcommand(key, 'add', 'print a new API key for an account')
    .argument('<email>')
    .addOption(teamOption('the first that the account joined'))
    .action(async (email: string, options: Options) => {
      const { team } = options;
      const added = await operate(readConfig(options), (relay) => relay.addKey.mutate({ email, team }));
      report(options, added, added.apiKey);
    });
  return key;
}
