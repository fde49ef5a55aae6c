import type { Caller } from './fields';
import { MACHINE_RULES, type MachineAccess, type Person, permits, RELAY_RULES, ruleFor } from './permissions';

export const MAX_DRIVERS = 50;

/** What the relay lays over a machine's summary of a session. */
export interface Driving {
  owner: Caller;
  /** Who may drive it besides its owner. Absent means every member. */
  drivers?: Caller[];
  /** Set once it belongs to someone else. */
  startedBy?: Caller;
}

type Owned = Pick<MachineAccess, 'ownerId'>;

/** A session that was started on the machine itself is the machine's owner's. */
export function ownerIdOf({ owner }: Driving, machine: Owned): Owned['ownerId'] {
  return owner.kind === 'user' ? owner.id : machine.ownerId;
}

export function ownsSession(userId: string, session: Driving, machine: Owned): boolean {
  return userId === ownerIdOf(session, machine);
}

/** Whether a machine's procedure acts on the session that it names. A launch only ever makes a new one. */
function isDriving(path: string): boolean {
  if (path === 'uploads.append') return true;
  const rule = ruleFor(MACHINE_RULES, path);
  return rule?.role === 'member' && rule.audited && path !== 'sessions.start';
}

interface Drive {
  path: string;
  person: Person;
  session: Driving | undefined;
  machine: MachineAccess;
}

/** Why a session's restriction keeps this person from a call, or nothing if it does not. Roles apply as well. */
export function restriction({ path, person, session, machine }: Drive): string | undefined {
  if (!session?.drivers || !isDriving(path) || ownsSession(person.userId, session, machine)) return undefined;
  if (session.drivers.some(({ id }) => id === person.userId)) return undefined;
  const oversees = permits(RELAY_RULES['driving.takeOver'], person, machine);
  if (oversees && path === 'sessions.stop') return undefined;
  const { name } = session.owner;
  const who = session.drivers.length > 0 ? `${name} and the people they chose` : name;
  return `Only ${who} can drive this session. ${oversees ? 'You can take it over.' : 'Ask them to add you.'}`;
}
