import { z } from 'zod';
import type { Columns } from './columns';
import type { Driving } from './driving';
import { label, Timestamp } from './fields';
import { LIMITS } from './limits';
import { ROLES, VISIBILITIES } from './permissions';
import type { SessionSummary } from './session';

export const MachineName = label(LIMITS.nameLength);

/** What a machine says about itself. */
export const MachineInfo = z.object({
  hostname: z.string().max(256),
  /** Node's name for it: `linux`, `darwin`. */
  platform: z.string().max(32),
  arch: z.string().max(32),
  osRelease: z.string().max(128),
  agentVersion: z.string().max(64),
});
export type MachineInfo = z.infer<typeof MachineInfo>;

export const ENROL_PATH = '/api/enrol';

/** The body of `POST /api/enrol`. A refusal answers with a `Reason`. */
export const EnrolRequest = z.object({
  token: z.string().trim().min(1).max(256),
  /** The relay adds a number if the team already has a machine of this name. */
  name: MachineName,
  installationId: z.string().min(1).max(64),
  info: MachineInfo,
});
export type EnrolRequest = z.infer<typeof EnrolRequest>;

export const EnrolResponse = z.object({ machineId: z.string(), name: z.string(), credential: z.string() });
export type EnrolResponse = z.infer<typeof EnrolResponse>;

/** A machine as one person sees it. */
export const MachineView = z.object({
  id: z.string(),
  name: z.string(),
  online: z.boolean(),
  /** Null until it first connects. */
  lastSeenAt: Timestamp.nullable(),
  enrolledAt: Timestamp,
  /** The token that enrolled it, by which "Add machine" recognises it. */
  enrolmentId: z.string().nullable(),
  visibility: z.enum(VISIBILITIES),
  owner: z.object({ id: z.string(), name: z.string() }).nullable(),
  labels: z.array(z.string()),
  /** The most sessions that the relay lets it run at once. Null is no cap. */
  maxSessions: z.number().nullish(),
  /** Whether the relay refuses it new sessions. */
  draining: z.boolean().optional(),
  /** Only in `machines.list`. A watcher has the sessions themselves. */
  runningSessions: z.number().optional(),
  info: MachineInfo,
  /** When a second installation last tried to use its credential. */
  duplicateSeenAt: Timestamp.nullable(),
});
export type MachineView = z.infer<typeof MachineView>;

export type FleetSession = SessionSummary & Driving & { machineId: string };

/** What `fleet.watch` yields: a snapshot, then batches of changes. A removed machine takes its sessions along. */
export type FleetChange =
  | { type: 'snapshot'; machines: MachineView[]; sessions: FleetSession[] }
  /** Only with `paged`: more of the snapshot that comes next. */
  | { type: 'snapshotPage'; machines: MachineView[]; sessions: FleetSession[] }
  /** Only with `packed`, in place of the two above. The last one ends the snapshot. */
  | { type: 'packedPage'; machines: Columns<MachineView>; sessions: Columns<FleetSession>; isLast: boolean }
  | { type: 'machine'; machine: MachineView }
  | { type: 'machineRemoved'; machineId: string }
  | { type: 'session'; session: FleetSession }
  | { type: 'sessionRemoved'; machineId: string; sessionId: string };

export const Account = z.object({
  user: z.object({ id: z.string(), name: z.string(), email: z.string() }),
  team: z.object({
    id: z.string(),
    name: z.string(),
    /** Whether it is the one that the relay began with. */
    isFirst: z.boolean(),
  }),
  role: z.enum(ROLES),
});
export type Account = z.infer<typeof Account>;
