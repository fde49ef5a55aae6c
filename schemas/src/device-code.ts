import { z } from 'zod';
import { EnrolRequest, type MachineInfo } from './machine';
import { VISIBILITIES } from './permissions';

export const DEVICE_PATH = '/api/enrol/device';
export const DEVICE_STATUS_PATH = '/api/enrol/device/status';

/** The body of `POST /api/enrol/device`. */
export const DeviceRequest = EnrolRequest.pick({ name: true, info: true });
export type DeviceRequest = z.infer<typeof DeviceRequest>;

export const DeviceGrant = z.object({
  /** What the person types. It enrols nothing by itself. */
  code: z.string().max(32),
  /** The page on which they type it. */
  url: z.string().max(2048),
  /** The machine's secret, which becomes an enrolment token once the code is approved. */
  token: z.string().max(256),
  /** Not a time of day, since the two clocks may differ. */
  expiresInMs: z.int().min(0).max(3_600_000),
});
export type DeviceGrant = z.infer<typeof DeviceGrant>;

export const DeviceStatusRequest = EnrolRequest.pick({ token: true });

/** A denied or expired request is refused instead. */
export const DeviceStatus = z.object({
  approval: z.object({ by: z.string(), team: z.string(), visibility: z.enum(VISIBILITIES) }).nullable(),
});
export type DeviceStatus = z.infer<typeof DeviceStatus>;

/** What is asking to join. Only the address is the relay's own observation. */
export interface AskingDevice {
  code: string;
  name: string;
  info: MachineInfo;
  address: string;
  askedAt: number;
  expiresAt: number;
}
