/** From least to most trusted. */
export const ROLES = ['viewer', 'member', 'admin', 'owner'] as const;
export type Role = (typeof ROLES)[number];

export const reaches = (role: Role, least: Role) => ROLES.indexOf(role) >= ROLES.indexOf(least);

export const VISIBILITIES = ['private', 'shared'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export interface Rule {
  /** The least role that may do it. */
  role: Role;
  /** A lower role that is enough on a machine that the person owns. */
  onOwnMachine?: Role;
  audited: boolean;
}

const watch: Rule = { role: 'viewer', audited: false };
const personal: Rule = { role: 'viewer', audited: true };
const browse: Rule = { role: 'member', audited: false };
const drive: Rule = { role: 'member', audited: true };
const manage: Rule = { role: 'admin', onOwnMachine: 'member', audited: true };
const oversee: Rule = { role: 'admin', audited: false };
const administer: Rule = { role: 'admin', audited: true };

/** The relay's own procedures. One that is missing here is refused. */
export const RELAY_RULES = {
  'account.get': watch,
  'account.watchTeams': watch,
  'account.locateMachine': watch,
  'account.signInMethods': watch,
  'account.changePassword': personal,
  'team.rename': { role: 'owner', audited: true },
  'members.list': watch,
  'members.watch': watch,
  'members.setRole': administer,
  'members.remove': administer,
  'members.leave': personal,
  'invitations.list': oversee,
  'invitations.watch': oversee,
  'invitations.create': administer,
  'invitations.revoke': administer,
  'keys.list': watch,
  'keys.watch': watch,
  'keys.create': personal,
  'keys.revoke': personal,
  'fleet.watch': watch,
  'fleet.providers': watch,
  'inbox.list': watch,
  'inbox.history': watch,
  'inbox.watchHistory': watch,
  'notifications.get': watch,
  'notifications.watch': watch,
  'notifications.looking': watch,
  'notifications.setPreferences': personal,
  'notifications.addDevice': personal,
  'notifications.addWebhook': personal,
  'notifications.remove': personal,
  'notifications.test': personal,
  'machines.list': watch,
  'machines.rename': manage,
  'machines.setVisibility': manage,
  'machines.setLabels': manage,
  'machines.setCap': manage,
  'machines.setDraining': manage,
  'machines.revoke': manage,
  'machines.dismissDuplicate': manage,
  'agentPackage.get': watch,
  'enrolment.create': drive,
  'enrolment.describeDevice': browse,
  'enrolment.approveDevice': drive,
  'enrolment.denyDevice': drive,
  // The first two are also only for the session's owner.
  'driving.restrict': drive,
  'driving.handOver': drive,
  'driving.takeOver': manage,
  'presets.list': watch,
  'presets.watch': watch,
  'presets.save': drive,
  'presets.remove': drive,
  'sources.watch': watch,
  'sources.getReview': browse,
  'sources.add': manage,
  'sources.review': manage,
  'sources.approve': manage,
  'sources.discard': manage,
  'sources.rollback': manage,
  'sources.remove': manage,
  'sources.consent': manage,
  'sources.retry': manage,
  'configurations.list': watch,
  'configurations.watch': watch,
  'configurations.save': administer,
  'configurations.remove': administer,
  'audit.list': oversee,
  'audit.choices': oversee,
  'audit.watch': oversee,
  // The log is what holds admins to account, so they cannot shorten it.
  'audit.setRetention': { role: 'owner', audited: true },
  'usage.report': watch,
  'usage.watch': watch,
  'usage.rows': watch,
  'usage.session': watch,
  // The forwarded procedure's own rule, below, applies as well.
  'machine.forward': watch,
  'machine.subscribe': watch,
} satisfies Record<string, Rule>;

/** A daemon's procedures and streams. One that is missing here can only be called on the machine. */
export const MACHINE_RULES = {
  'providers.list': watch,
  'providers.watch': watch,
  'providers.setEnabled': manage,
  'providers.reload': browse,
  'providers.setSettings': manage,
  'providers.override': manage,
  'providers.detect': browse,
  set_provider_source_config: manage,
  detect_provider: browse,
  'adapters.list': watch,
  'adapters.checkConfiguration': browse,
  'usage.get': watch,
  'usage.watch': watch,
  'sources.list': watch,
  'sources.watch': watch,
  'sources.review': manage,
  'sources.approve': manage,
  'sources.rollback': manage,
  'sources.remove': manage,
  'sources.choose': manage,
  'config.get': browse,
  'config.set': manage,
  'config.unset': manage,
  'logs.watch': { ...manage, audited: false },
  'folders.list': browse,
  'folders.recent': browse,
  'worktrees.bases': browse,
  'worktrees.list': watch,
  'worktrees.watch': watch,
  'worktrees.inspect': browse,
  'worktrees.remove': drive,
  'sessions.list': watch,
  'sessions.get': watch,
  'sessions.watch': watch,
  'sessions.screen': watch,
  'sessions.picture': watch,
  'sessions.search': watch,
  'sessions.markRead': browse,
  'sessions.unsentText': browse,
  'sessions.start': drive,
  'sessions.send': drive,
  'sessions.edit': drive,
  'sessions.setOption': drive,
  'sessions.withdraw': drive,
  'sessions.answer': drive,
  'sessions.cancel': drive,
  'sessions.control': drive,
  'sessions.choose': drive,
  'sessions.attachImage': drive,
  'sessions.resume': drive,
  'sessions.rename': drive,
  'sessions.stop': drive,
  'sessions.archive': drive,
  'sessions.unarchive': drive,
  'sessions.remove': drive,
  'changes.get': watch,
  'changes.watch': watch,
  'changes.diff': watch,
  'changes.commit': drive,
  'changes.push': drive,
  'uploads.start': drive,
  // Only its start is audited, as a file has many chunks.
  'uploads.append': browse,
  'uploads.remove': drive,
  'chat.watch': watch,
  'chat.page': watch,
  'chat.image': watch,
  'inspector.explain': watch,
  'inspector.watch': watch,
  'inspector.saveMoment': drive,
  'recordings.list': watch,
  'recordings.read': watch,
  'recordings.setRecording': drive,
  'recordings.remove': drive,
  'terminal.watch': { ...watch, audited: true },
  'terminal.type': drive,
} satisfies Record<string, Rule>;

export function ruleFor(table: Record<string, Rule>, path: string): Rule | undefined {
  return Object.hasOwn(table, path) ? table[path] : undefined;
}

export interface Person {
  userId: string;
  role: Role;
}

export interface MachineAccess {
  ownerId: string | null;
  visibility: Visibility;
}

export const accessTo = ({
  owner,
  visibility,
}: {
  owner: { id: string } | null;
  visibility: Visibility;
}): MachineAccess => ({ ownerId: owner?.id ?? null, visibility });

/** A private machine, and every session on it, exists only for its owner. */
export function canSee(person: Person, machine: MachineAccess): boolean {
  return machine.visibility === 'shared' || machine.ownerId === person.userId;
}

/** The caller checks that the person and the machine are in the same team. */
export function permits(rule: Rule, person: Person, machine?: MachineAccess): boolean {
  if (machine && !canSee(person, machine)) return false;
  const least = machine?.ownerId === person.userId ? (rule.onOwnMachine ?? rule.role) : rule.role;
  return reaches(person.role, least);
}
