import { readFile } from 'node:fs/promises';
import { arch, hostname, platform, release } from 'node:os';
import { DroverError } from '@drover/schemas/errors';
import { newId } from '@drover/schemas/ids';
import { ENROL_PATH, type EnrolRequest, EnrolResponse, type MachineInfo } from '@drover/schemas/machine';
import { z } from 'zod';
import type { Home } from '../home';
import { replaceFile, requireRoomBeside } from '../local/replace-file';
import { AGENT_VERSION } from '../package';
import { postToRelay, type RelayAddress } from './dial';

/** `enrolment.json`: which relay this machine belongs to, and its secret. */
const Enrolment = EnrolResponse.extend({
  format: z.literal(1),
  relayUrl: z.string(),
  installationId: z.string(),
});
export type Enrolment = z.infer<typeof Enrolment>;

export function machineInfo(): MachineInfo {
  return {
    hostname: hostname(),
    platform: platform(),
    arch: arch(),
    osRelease: release().slice(0, 128),
    agentVersion: AGENT_VERSION,
  };
}

export async function readEnrolment(home: Home): Promise<Enrolment | undefined> {
  try {
    return Enrolment.parse(JSON.parse(await readFile(home.enrolment, 'utf8')));
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw new DroverError('CONFIG_INVALID', 'enrolment.json cannot be read. Run "drover connect" again.', {
      cause,
    });
  }
}

export function saveEnrolment(home: Home, enrolment: Enrolment): Promise<void> {
  return replaceFile(home.enrolment, `${JSON.stringify(enrolment, null, 2)}\n`);
}

/** Exchanges a token for this machine's credential. An earlier enrolment is replaced only if that succeeds. */
export async function enrol(
  home: Home,
  options: RelayAddress & { token: string; name: string },
): Promise<Enrolment> {
  const { relayUrl, ca, token, name } = options;
  const request: EnrolRequest = { token, name, installationId: newId(), info: machineInfo() };
  // A token works once, so it is not spent on a credential that there is no room for.
  await requireRoomBeside(home.enrolment);
  const granted = await postToRelay(options, { path: ENROL_PATH, body: request, reply: EnrolResponse });

  const enrolment: Enrolment = {
    format: 1,
    relayUrl,
    installationId: request.installationId,
    ...granted,
  };
  await saveEnrolment(home, enrolment);
  if (ca) await replaceFile(home.authorities, ca);
  return enrolment;
}
