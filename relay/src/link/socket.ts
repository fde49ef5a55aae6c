import type { IncomingMessage } from 'node:http';
import { DroverError } from '@drover/schemas/errors';
import { LIMITS } from '@drover/schemas/limits';
import { LINK_HEADERS, PROTOCOL_VERSION } from '@drover/schemas/link';
import { linkNumberer, movedOn } from '../fleet/holding';
import type { Machine } from '../fleet/machine';
import { bearerToken, socketAcceptor, type UpgradeHandler } from '../http/upgrade';
import type { Services } from '../services';
import { hashToken } from '../tokens';
import { MachineLink } from './machine-link';
import { followMachine } from './sync';

const OLDEST_PROTOCOL = 1;
const ENROL_AGAIN = 'Enrol it with "drover connect" and a new token.';

const revoked = () =>
  new DroverError('MACHINE_REVOKED', `This machine was removed from the relay. ${ENROL_AGAIN}`);

function checkProtocol(request: IncomingMessage): void {
  const version = Number(request.headers[LINK_HEADERS.protocol]);
  if (Number.isInteger(version) && version >= OLDEST_PROTOCOL && version <= PROTOCOL_VERSION) return;
  const older = version > PROTOCOL_VERSION ? 'relay' : 'agent';
  throw new DroverError(
    'PROTOCOL_UNSUPPORTED',
    `The agent does not speak this relay's protocol, version ${PROTOCOL_VERSION}. Upgrade the ${older}.`,
  );
}

function idHeader(request: IncomingMessage, name: string): string {
  const value = request.headers[name];
  if (typeof value === 'string' && value.length > 0 && value.length <= 64) return value;
  throw new DroverError('INVALID_INPUT', `The ${name} header must have 1 to 64 characters.`);
}

export async function authenticateMachine({ findCredential, fleet }: Services, request: IncomingMessage) {
  const credential = bearerToken(request);
  const row = credential && (await findCredential(hashToken(credential)));
  if (!row)
    throw new DroverError('CREDENTIAL_INVALID', `The relay does not know this machine. ${ENROL_AGAIN}`);
  const machine = row.revokedAt ? undefined : await fleet.fetch(row.id);
  if (!machine) throw revoked();
  return { row, machine };
}

async function flagDuplicate({ db, fleet, audit }: Services, machine: Machine): Promise<DroverError> {
  const { id } = machine;
  const data = { duplicateSeenAt: new Date() };
  const { count } = await db.machine.updateMany({ where: { id, duplicateSeenAt: null }, data });
  if (count === 0) await db.machine.updateMany({ where: { id }, data });
  else {
    const actor = { kind: 'machine', id: machine.id, name: machine.settings.name } as const;
    audit.record({ teamId: machine.teamId, actor, machineId: machine.id, action: 'machines.duplicateSeen' });
  }
  await fleet.refresh({ id });
  return new DroverError(
    'MACHINE_DUPLICATE',
    `Another installation already uses this machine's credential. This one needs its own. ${ENROL_AGAIN}`,
  );
}

/** Asks the replica that holds the machine. One that cannot be asked is taken to have died. */
async function hasRivalElsewhere({ id: machineId, replica }: Machine, instanceId: string): Promise<boolean> {
  return (await replica?.client.query('hasRival', { machineId, instanceId }).catch(() => false)) === true;
}

export function machineSocket(services: Services): UpgradeHandler {
  const accept = socketAcceptor(LIMITS.socketMessageBytes);
  const numberLink = linkNumberer(services.db);
  return async (upgrade) => {
    const { request } = upgrade;
    const { machine, ...authenticated } = await authenticateMachine(services, request);
    checkProtocol(request);
    const instanceId = idHeader(request, LINK_HEADERS.instance);
    if (idHeader(request, LINK_HEADERS.installation) !== authenticated.row.installationId)
      throw await flagDuplicate(services, machine);

    // Another process is either a restart or a copy. Only a copy leaves the first one answering.
    while (machine.link && machine.link.instanceId !== instanceId) {
      const rival = machine.link;
      if (await rival.answersPing()) throw await flagDuplicate(services, machine);
      rival.peer.close();
    }
    const { areShared } = services.replicas;
    if (areShared && (await hasRivalElsewhere(machine, instanceId)))
      throw await flagDuplicate(services, machine);
    // A daemon that gave up waiting may have a newer link by now, which this must not displace.
    if (!upgrade.socket.readable) throw movedOn();
    const row = areShared ? await numberLink(machine.id) : authenticated.row;
    if (!row || machine.revoked || row.revokedAt) throw revoked();
    if (areShared && !services.fleet.hold(machine, row.linkNumber)) throw movedOn();

    accept(upgrade, (socket) => {
      const link = new MachineLink(socket, { instanceId, heartbeatMs: services.config.heartbeatMs });
      machine.link?.peer.close();
      services.fleet.attach(machine, link);
      const stored = row.eventEpoch === null ? null : { epoch: row.eventEpoch, seq: row.eventSeq };
      followMachine(services, { machine, link, stored });
    });
  };
}
