import { type AgentPackage, compareAgent } from '@drover/schemas/agent-package';
import { DroverError, knownReason, type Reason, type ReasonCode } from '@drover/schemas/errors';
import { MACHINE_SOCKET_PATH } from '@drover/schemas/link';
import { proxyFor } from '@drover/schemas/outgoing/proxy-settings';
import { shellWord } from '@drover/schemas/shell-word';
import { settledStatus } from '../daemon/control';
import { openHome } from '../home';
import { dialRelay } from '../link/dial';
import { type Enrolment, readEnrolment } from '../link/enrolment';
import { AGENT_VERSION } from '../package';
import { installedService } from '../service/services';
import { installation, UPGRADE_A_CHECKOUT } from '../upgrade/installation';
import { servedPackage } from '../upgrade/served';
import { type Finding, fail, ok, skipped, warn } from './finding';

const PROXY_FIX = 'Correct the proxy variables in this shell.';

/** What this shell found of the relay, with the machine's credential. */
export interface Contact {
  enrolment?: Enrolment;
  served?: AgentPackage;
  problem?: Reason;
}

export async function contactRelay(): Promise<Contact> {
  const contact: Contact = {};
  try {
    contact.enrolment = await readEnrolment(openHome());
    if (contact.enrolment) contact.served = await servedPackage(contact.enrolment);
  } catch (error) {
    contact.problem = knownReason(error);
    if (!contact.problem) throw error;
  }
  // A relay that is older, or was built without the agent, has still answered.
  return contact.problem?.code === 'NOT_FOUND' ? { enrolment: contact.enrolment } : contact;
}

const passOnSettings = () =>
  `"drover ${installedService(openHome()) ? 'service install' : 'daemon restart'}" gives the daemon this shell's settings.`;

function failureOf({ code, message }: Reason, relayUrl?: string): Finding {
  const enrolAgain = `Run: drover connect ${relayUrl ? shellWord(relayUrl) : 'URL'}`;
  const fixes: Partial<Record<ReasonCode, string>> = {
    CONFIG_INVALID: 'Repair or remove that file.',
    CREDENTIAL_INVALID: enrolAgain,
    MACHINE_REVOKED: enrolAgain,
    MACHINE_DUPLICATE: enrolAgain,
    PROTOCOL_UNSUPPORTED: 'Run "drover upgrade", or upgrade the relay if it is the older.',
    CERTIFICATE_REFUSED: `A private authority's certificate goes in ${openHome().authorities}.`,
    PROXY_FAILED: `${PROXY_FIX} Then ${passOnSettings()}`,
  };
  const otherwise = `See that the relay is up, and that this machine can open ${relayUrl}/healthz.`;
  return fail(message, fixes[code] ?? otherwise, code);
}

export function checkProxy({ enrolment, problem }: Contact): Finding[] {
  if (problem?.code === 'PROXY_FAILED') return [failureOf(problem)];
  // Any address will do, to see whether the variables can be read.
  const url = new URL(enrolment?.relayUrl ?? 'https://relay.invalid');
  try {
    const proxy = proxyFor(url);
    if (!proxy) return [ok(enrolment ? `None applies to ${url.origin}.` : 'None is set.')];
    const name = `${proxy.origin} (${proxy.variable})`;
    return [enrolment ? ok(`The relay is dialled through ${name}.`) : skipped(`${name} awaits a relay.`)];
  } catch (error) {
    if (!(error instanceof DroverError)) throw error;
    return [fail(error.message, PROXY_FIX, error.code)];
  }
}

/** With no credential, which would pass for a second daemon. Only the relay's socket route refuses it so. */
async function passesSockets(enrolment: Enrolment): Promise<boolean> {
  const outcome = await dialRelay(enrolment, MACHINE_SOCKET_PATH, {}).then(
    (socket) => socket.terminate(),
    knownReason,
  );
  return outcome?.code === 'CREDENTIAL_INVALID';
}

export async function checkRelay({ enrolment, problem }: Contact): Promise<Finding[]> {
  if (!enrolment) {
    const fix = 'Run "drover connect URL". "Add machine" in the dashboard gives the command.';
    return [problem ? fail(problem.message, fix, problem.code) : warn('This machine is not enrolled.', fix)];
  }
  const { relayUrl, name } = enrolment;
  // The daemon's own check reports one that does not answer.
  const daemon = await settledStatus().catch(() => undefined);
  if (daemon?.connected) {
    const connected = ok(`Connected to ${relayUrl} as "${name}".`);
    if (!problem) return [connected];
    const fix =
      'Give this shell the proxy and certificates that the daemon has. "drover upgrade" needs them.';
    return [connected, warn(`This shell cannot reach it. ${problem.message}`, fix)];
  }
  if (problem?.code === 'PROXY_FAILED') return [fail(`${relayUrl} is not reached.`, 'Fix the proxy first.')];
  if (problem) return [failureOf(problem, relayUrl)];
  if (!(await passesSockets(enrolment))) {
    const fix = 'Have each proxy on the way pass the Upgrade and Connection headers.';
    return [fail(`${relayUrl} answers requests, but no WebSocket gets through.`, fix, 'RELAY_UNREACHABLE')];
  }
  if (!daemon) return [ok(`${relayUrl} answers, and knows this machine.`)];
  const { code, message } = daemon.problem ?? { code: 'TIMEOUT', message: 'It is still trying.' };
  if (code === 'MACHINE_DUPLICATE' || code === 'PROTOCOL_UNSUPPORTED')
    return [failureOf({ code, message }, relayUrl)];
  return [fail(`This shell reaches the relay, but the daemon does not. ${message}`, passOnSettings(), code)];
}

export function checkVersion({ served }: Contact): Finding[] {
  const own = `${AGENT_VERSION}, on Node ${process.versions.node},`;
  if (!served) return [skipped(`${own} has no relay's to compare with.`)];
  const standing = compareAgent(AGENT_VERSION, served.version);
  if (standing !== 'outdated')
    return [ok(`${own} is ${standing === 'newer' ? 'newer than' : 'the same as'} the relay's.`)];
  const fix = installation().isCheckout ? UPGRADE_A_CHECKOUT : 'Run: drover upgrade';
  return [warn(`${own} is outdated. The relay serves ${served.version}.`, fix)];
}
