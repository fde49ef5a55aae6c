import type { MachineRow } from '@drover/prisma';
import type { MachineInfo, MachineView } from '@drover/schemas/machine';
import { canSee, type MachineAccess, type Person, type Visibility } from '@drover/schemas/permissions';
import { hasEnded } from '@drover/schemas/status';
import type { MachineLink } from '../link/machine-link';
import type { Replica } from '../replicas/replicas';
import type { Decided, HeldSession } from './driving';

export interface Member extends Person {
  teamId: string;
}

export type OwnedRow = MachineRow & { owner: { id: string; name: string } | null };

/** An enrolled machine, as the relay holds it in memory. Only `Fleet` changes it. */
export class Machine implements MachineAccess {
  readonly id: string;
  readonly teamId: string;
  /** Each with what was decided about it laid over it, so its `owner` is the current one. */
  readonly sessions = new Map<string, HeldSession>();
  /** By session. It changes in the database first. */
  readonly decided = new Map<string, Decided>();
  /** Launches that count against its cap, though it has not reported their sessions yet. */
  readonly launching = new Set<{ sessionId: string }>();
  /** Its socket, from the upgrade on. It is online only once its snapshot is in. */
  link: MachineLink | undefined;
  online = false;
  /** The replica that holds it, while that is another one and can be heard. */
  replica: Replica | undefined;
  /** The numbers of its last link to this relay, and to any. Only replicas change them: see holding.ts. */
  linkNumber: number | null;
  latestLink: number;

  // These change here first, and are stored afterwards.
  info: MachineInfo;
  lastSeenAt: number | null;

  /** What people decide about it, which changes in the database first. */
  settings: Pick<
    MachineView,
    'name' | 'visibility' | 'owner' | 'labels' | 'maxSessions' | 'draining' | 'enrolledAt' | 'enrolmentId'
  >;
  duplicateSeenAt: number | null;
  revoked = false;

  constructor(row: OwnedRow, isOnlyRelay: boolean) {
    this.id = row.id;
    this.teamId = row.teamId;
    this.linkNumber = isOnlyRelay ? row.linkNumber : null;
    this.latestLink = row.linkNumber;
    this.info = row.info as MachineInfo;
    this.lastSeenAt = row.lastSeenAt?.getTime() ?? null;
    this.duplicateSeenAt = row.duplicateSeenAt?.getTime() ?? null;
    this.settings = settingsOf(row);
  }

  get isHeldHere(): boolean {
    return this.linkNumber === this.latestLink;
  }

  get ownerId(): string | null {
    return this.settings.owner?.id ?? null;
  }

  get visibility(): Visibility {
    return this.settings.visibility;
  }

  get runningIds(): string[] {
    return [...this.sessions.values()].filter(({ status }) => !hasEnded(status)).map(({ id }) => id);
  }

  isVisibleTo(member: Member): boolean {
    return !this.revoked && this.teamId === member.teamId && canSee(member, this);
  }

  view(): MachineView {
    const { id, online, info, lastSeenAt, duplicateSeenAt } = this;
    return { id, ...this.settings, online, info, lastSeenAt, duplicateSeenAt };
  }
}

export function settingsOf(row: OwnedRow): Machine['settings'] {
  const { name, visibility, owner, labels, maxSessions, draining, enrolmentId } = row;
  return {
    name,
    visibility,
    owner,
    labels,
    maxSessions,
    draining,
    enrolmentId,
    enrolledAt: row.enrolledAt.getTime(),
  };
}
