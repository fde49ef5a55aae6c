import { hostname } from 'node:os';
import { DroverError } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import type { Command } from 'commander';
import { jsonOption, printable, type ReportOptions, report } from '../cli/output';
import { connectLocally } from '../cli/target';
import { describeLink, settledStatus } from '../daemon/control';
import { openHome } from '../home';
import { readAuthorities } from './authorities';
import { tokenByDeviceCode } from './device-code';
import { normaliseRelayUrl } from './dial';
import { enrol } from './enrolment';
import { addFleetCommands } from './machine-commands';

const defaultName = () =>
  hostname()
    .replace(/\.local$/, '')
    .slice(0, LIMITS.nameLength) || 'machine';

async function connect(
  url: string,
  options: ReportOptions & { token?: string; name?: string; ca?: string },
): Promise<void> {
  const relayUrl = normaliseRelayUrl(url);
  const ca = options.ca === undefined ? undefined : await readAuthorities(options.ca, 'The --ca file');
  const wanted = { relayUrl, ca, name: options.name ?? defaultName() };
  // With --json, standard output is kept for the result.
  const say = (text: string) => console[options.json ? 'error' : 'log'](printable(text));
  const home = openHome();
  const token = options.token?.trim() ?? (await tokenByDeviceCode(wanted, say));
  if (!token) {
    throw new DroverError(
      'TOKEN_INVALID',
      'The token is empty. "Add machine" in the dashboard makes one. Without --token, you approve a code instead.',
    );
  }
  const { machineId, name } = await enrol(home, { ...wanted, token });

  const daemon = await connectLocally();
  await daemon?.client.daemon.reconnect.mutate().finally(() => daemon.peer.close());
  const status = await settledStatus();
  report(options, { machineId, name, relayUrl, connected: status?.connected ?? false }, () => {
    return `Enrolled as "${name}".\n${status ? describeLink(status) : 'Bring it online with "drover daemon start".'}`;
  });
}

export function addMachineCommands(program: Command): void {
  program
    .command('connect')
    .description('enrol this machine with a relay')
    .argument('<url>', "the relay's address")
    .option(
      '--token <token>',
      'a single-use token from "Add machine" (default: approve a code in the browser)',
    )
    .option('--name <name>', 'what to call this machine (default: its host name)')
    .option('--ca <file>', 'the certificate of a private authority, which this machine trusts from now on')
    .addOption(jsonOption())
    .action(connect);

  addFleetCommands(program);
}
