/** Audit events as sentences. */
import type { AuditEvent } from './audit-log';

/**
 * Each begins with its verb, as tried and as done. `{name}` is a field of the detail, or `session` or `machine`.
 * A part in brackets is left out when its field is missing.
 */
export const WORDINGS: Record<string, string> = {
  'account.signIn': 'sign/signed in[ by {method}][ from {address}]',
  'account.signOut': 'sign/signed out',
  'account.connect': 'connect/connected their account to single sign-on',
  'account.changePassword': 'change/changed their password',
  'users.resetPassword': 'reset/reset the password of {email}',
  'teams.add': 'make/made the team[ {name}]',
  'team.rename': 'rename/renamed the team[ to {name}]',
  'members.setRole': 'change/changed the role of {email} to {role}',
  'members.remove': 'remove/removed {email} from the team',
  'members.leave': 'leave/left the team',
  'invitations.create': 'make/made an invitation[ for {email}][ to join as {role}]',
  'invitations.accept': 'accept/accepted an invitation[ from {invitedBy}][ to join as {role}]',
  'invitations.revoke': 'revoke/revoked an invitation',
  'invitations.end': 'end/ended an invitation[ for {email}][ from {invitedBy}]',
  'keys.create': 'make/made an API key[ named {name}]',
  'keys.revoke': 'revoke/revoked an API key',
  'keys.end': 'end/ended the API key[ {name}][ of {email}]',
  'users.add': 'add/added {email} to the team[ as {role}]',
  'keys.add': 'make/made an API key[ for {email}]',
  'audit.list': 'read/read the audit log',
  'audit.watch': 'follow/followed the audit log',
  'audit.setRetention': 'set/set the audit log to keep events for {kept}',
  'audit.expire': 'delete/deleted {count} events that were past the retention period',
  'audit.suppress': 'have/had {count} more calls refused, which are not listed one by one',
  'enrolment.create': 'make/made a token that enrols a[ {visibility}] machine',
  'enrolment.request': 'ask/asked to join the team[ from {address}]',
  'enrolment.approveDevice': 'approve/approved the code of a[ {visibility}] machine',
  'enrolment.denyDevice': 'deny/denied the code of a machine',
  'machines.enrol': 'join/joined the team[ as a {visibility} machine]',
  'machines.rename': 'rename/renamed {machine}[ to {name}]',
  'machines.setVisibility': 'make/made {machine} {visibility}',
  'machines.setLabels': 'change/changed the labels of {machine}[ to {labels}]',
  'machines.setCap': 'set/set the session cap of {machine} to {maxSessions}',
  'machines.setDraining': 'switch/switched {draining} draining for {machine}',
  'machines.inherit': 'pass/passed {machine} to an owner of the team[, as {email} left]',
  'machines.revoke': 'revoke/revoked {machine}',
  'machines.duplicateSeen': 'have/had its credential used by a second installation',
  'machines.dismissDuplicate': 'dismiss/dismissed the duplicate warning of {machine}',
  'logs.watch': 'read/read the log of {machine}',
  'sessions.start': 'launch/launched {session}[ with {provider}]',
  'sessions.resume': 'resume/resumed {session}',
  'sessions.send': 'send/sent a message to {session}',
  'sessions.edit': 'edit/edited a queued message in {session}',
  'sessions.withdraw': 'withdraw/withdrew a message from {session}',
  'sessions.setOption': 'set/set {optionId}[ to {value}] in {session}',
  'sessions.answer': 'answer/answered a dialog[ with {answer}] in {session}',
  'sessions.autoApprove': 'approve/approved a request in {session}',
  'sessions.cancel': 'interrupt/interrupted {session}',
  'sessions.control': 'use/used the control {controlId} in {session}',
  'sessions.choose': 'choose/chose from the picker {controlId} in {session}',
  'sessions.attachImage': 'attach/attached an image to {session}',
  'sessions.rename': 'rename/renamed {session}',
  'sessions.stop': 'stop/stopped {session}',
  'sessions.archive': 'archive/archived {session}',
  'sessions.unarchive': 'unarchive/unarchived {session}',
  'uploads.start': 'upload/uploaded a file[, {name},] to {session}',
  'uploads.remove': 'delete/deleted a file that was uploaded to {session}',
  'sessions.remove': 'remove/removed {session}',
  'driving.restrict': 'change/changed who may drive {session}',
  'driving.handOver': 'hand/handed over {session}[ to {person}]',
  'driving.takeOver': 'take/took over {session}',
  'changes.commit': 'commit/committed changes in {session}',
  'changes.push': 'push/pushed the branch of {session}[ at {commit}]',
  'worktrees.remove': 'remove/removed the worktree of {session}[, discarding the work {discard}]',
  'terminal.watch': 'attach/attached to {session}',
  'terminal.type': 'type/typed into {session}',
  'inspector.saveMoment': 'save/saved a moment of {session}',
  'recordings.setRecording': 'switch/switched recording {recording} for {session}',
  'recordings.remove': 'delete/deleted a recording of {session}',
  'sources.add': 'add/added a source[ from {url}]',
  'sources.review': 'start/started a review of the source[ {source}]',
  'sources.approve': 'approve/approved the source[ {source}][ at {commit}]',
  'sources.discard': 'discard/discarded a review of the source[ {source}]',
  'sources.rollback': 'roll/rolled back the source[ {source}]',
  'sources.remove': 'remove/removed the source[ {source}]',
  'sources.consent': 'decide/decided whether to accept the source[ {source}]',
  'sources.retry': 'retry/retried the rollout of the source[ {source}]',
  'sources.choose': 'choose/chose the source[ {source}] for the provider {type}',
  'providers.setEnabled': 'switch/switched {enabled} the provider {type}',
  'providers.setSettings': 'change/changed the settings of the provider {type}',
  'providers.override': 'override/overrode the provider {type}',
  'providers.sync': 'update/updated the built-in providers[ to {version}]',
  set_provider_source_config: 'change/changed where providers are loaded from',
  'config.set': 'change/changed the setting {key}',
  'config.unset': 'reset/reset the setting {key}',
  'presets.save': 'save/saved a preset[ named {name}]',
  'presets.remove': 'remove/removed a preset',
  'notifications.setPreferences': 'change/changed their notifications',
  'notifications.addDevice': 'add/added a device for their notifications',
  'notifications.addWebhook': 'add/added a webhook[ named {name}] for their notifications',
  'notifications.remove': 'remove/removed a device or webhook from their notifications',
  'notifications.test': 'send/sent a test notification',
  'configurations.save': 'save/saved the provider configuration[ {configId}]',
  'configurations.remove': 'remove/removed the provider configuration[ {configId}]',
};

const UNKNOWN = 'call/called {action}[ in {session}]';
const UNNAMED: Record<string, string> = {
  local: 'A local user',
  operator: 'The relay’s operator',
  relay: 'The relay',
  machine: 'A machine',
};
const PART = /\[([^{\]]*)\{(\w+)\}([^\]]*)\]|\{(\w+)\}|[^[{]+/g;

/** A piece of a sentence. A `field` is someone's own text. */
export interface Phrase {
  text: string;
  field?: string;
}

export const actorName = ({ actor }: AuditEvent) => actor.name ?? UNNAMED[actor.kind] ?? 'Someone';

function fieldsOf({ action, detail, machine, session }: AuditEvent): Map<string, string | undefined> {
  const fields = new Map<string, string | undefined>();
  for (const [name, value] of Object.entries(detail))
    fields.set(name, typeof value === 'boolean' ? (value ? 'on' : 'off') : value);
  return fields
    .set('action', action)
    .set('commit', fields.get('commit')?.slice(0, 7))
    .set('kept', detail.days ? `${detail.days} days` : 'good')
    .set('machine', machine ? (machine.name ?? machine.id) : undefined)
    .set('session', session ? (session.title ?? `session ${session.id}`) : undefined);
}

export function describeEvent(event: AuditEvent): Phrase[] {
  const wording = (Object.hasOwn(WORDINGS, event.action) && WORDINGS[event.action]) || UNKNOWN;
  const [, tried, done, rest = ''] = /^(\w+)\/(\w+)(.*)/.exec(wording) ?? [];
  const namesMachine = rest.includes('{machine}') || event.actor.name === event.machine?.name;
  const fields = fieldsOf(event);
  const phrases: Phrase[] = [
    { text: actorName(event), field: 'actor' },
    { text: event.outcome === 'ok' ? ` ${done}` : ` tried to ${tried}` },
  ];
  for (const [
    text,
    before = '',
    optional,
    after = '',
    required,
  ] of `${rest}${namesMachine ? '' : '[ on {machine}]'}`.matchAll(PART)) {
    const field = optional ?? required;
    const value = field && fields.get(field);
    if (!field) phrases.push({ text });
    else if (value) phrases.push({ text: before }, { text: value, field }, { text: after });
    else if (required)
      phrases.push({ text: field === 'machine' || field === 'session' ? `a ${field}` : '…' });
  }
  return phrases.filter(({ text }) => text);
}

export const sentenceOf = (event: AuditEvent) =>
  describeEvent(event)
    .map(({ text }) => text)
    .join('');

/** The actions in whose sentences a word is found, apart from in their fields. */
export function actionsSaying(word: string): string[] {
  const says = (wording: string) =>
    wording
      .replace(/\{\w+\}/g, '')
      .toLowerCase()
      .includes(word.toLowerCase());
  return Object.entries(WORDINGS).flatMap(([action, wording]) => (says(wording) ? action : []));
}
