import {
  DEVICE_PATH,
  DEVICE_STATUS_PATH,
  DeviceRequest,
  DeviceStatusRequest,
} from '@drover/schemas/device-code';
import { newId } from '@drover/schemas/ids';
import { ENROL_PATH, EnrolRequest, type EnrolResponse } from '@drover/schemas/machine';
import { auditRow } from '../audit/audit-log';
import { readerOf } from '../audit/place';
import { freeName } from '../fleet/names';
import { addressOf } from '../http/client-address';
import { type Routes, readJson, sendJson } from '../http/json';
import { relayUrlFor } from '../http/origin';
import type { Services } from '../services';
import { storable } from '../storable';
import { newToken } from '../tokens';
import { spendEnrolmentToken } from './tokens';

async function enrol({ db, fleet }: Services, request: EnrolRequest): Promise<EnrolResponse> {
  const machineId = newId();
  const credential = newToken('machine');
  const { name } = await db.$transaction(async (tx) => {
    const { id: enrolmentId, teamId, ownerId, visibility } = await spendEnrolmentToken(tx, request.token);
    const named = await freeName(tx, teamId, request.name);
    await tx.machine.create({
      data: {
        id: machineId,
        ...named,
        teamId,
        ownerId,
        visibility,
        enrolmentId,
        credentialHash: credential.hash,
        installationId: storable(request.installationId),
        info: storable(request.info),
      },
    });
    const actor = { kind: 'machine', id: machineId, name: named.name } as const;
    await tx.auditEvent.create({
      data: auditRow({
        teamId,
        actor,
        machineId,
        machineName: named.name,
        privateTo: readerOf({ visibility, ownerId }),
        action: 'machines.enrol',
        detail: { enrolmentId, visibility },
      }),
    });
    return named;
  });
  await fleet.refresh({ id: machineId });
  return { machineId, name, credential: credential.token };
}

export function enrolmentRoutes(services: Services): Routes {
  return {
    [`POST ${ENROL_PATH}`]: async (request, response) => {
      sendJson(response, await enrol(services, await readJson(request, EnrolRequest)));
    },

    [`POST ${DEVICE_PATH}`]: async (request, response) => {
      const url = `${relayUrlFor(request, services.config.publicUrl)}/connect`;
      const grant = await services.deviceCodes.ask(
        await readJson(request, DeviceRequest),
        addressOf(request),
      );
      sendJson(response, { ...grant, url });
    },

    [`POST ${DEVICE_STATUS_PATH}`]: async (request, response) => {
      const { token } = await readJson(request, DeviceStatusRequest);
      sendJson(response, await services.deviceCodes.status(token, addressOf(request)));
    },
  };
}
