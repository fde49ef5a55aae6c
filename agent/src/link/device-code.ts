import { setTimeout as sleep } from 'node:timers/promises';
import { DEVICE_PATH, DEVICE_STATUS_PATH, DeviceGrant, DeviceStatus } from '@drover/schemas/device-code';
import { DroverError, type ReasonCode, reasonOf } from '@drover/schemas/errors';
import { postToRelay, type RelayAddress } from './dial';
import { machineInfo } from './enrolment';

const POLL_MS = 1000;

/** The request is stored, so it outlasts a restart of the relay or a gap in the network. */
const PASSING: ReadonlySet<ReasonCode> = new Set([
  'RELAY_UNREACHABLE',
  'PROXY_FAILED',
  'LIMIT_EXCEEDED',
  'INTERNAL',
]);

async function ask(relay: RelayAddress, name: string): Promise<DeviceGrant> {
  const body = { name, info: machineInfo() };
  return postToRelay(relay, { path: DEVICE_PATH, body, reply: DeviceGrant }).catch((error) => {
    if (reasonOf(error).code !== 'NOT_FOUND') throw error;
    throw new DroverError(
      'NOT_SUPPORTED',
      'This relay needs a --token. "Add machine" in its dashboard makes one.',
    );
  });
}

/** Asks to join, and waits until a person has approved that in the browser. Resolves to an enrolment token. */
export async function tokenByDeviceCode(
  { name, ...relay }: RelayAddress & { name: string },
  say: (text: string) => void,
): Promise<string> {
  const { code, url, token, expiresInMs } = await ask(relay, name);
  const minutes = Math.round(expiresInMs / 60_000);
  say(`To add "${name}" to your team, open\n\n  ${url}\n\nand enter the code\n\n  ${code}\n`);
  say(`Waiting for approval. The code expires in ${minutes} minutes; Ctrl-C gives up.`);

  const deadline = Date.now() + expiresInMs;
  const question = { path: DEVICE_STATUS_PATH, body: { token }, reply: DeviceStatus };
  while (true) {
    await sleep(POLL_MS);
    const isLate = Date.now() > deadline;
    const status = await postToRelay(relay, question).catch((error) => {
      if (isLate || !PASSING.has(reasonOf(error).code)) throw error;
    });
    if (status?.approval) {
      const { by, team, visibility } = status.approval;
      say(`Approved by ${by}, as a ${visibility} machine of the team "${team}".`);
      return token;
    }
    if (isLate) throw new DroverError('TOKEN_EXPIRED', 'Nobody approved the code in time. Run this again.');
  }
}
