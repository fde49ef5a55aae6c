import { Identifier } from './adapter';
import { SourceUrl } from './sources/address';
import { clip } from './text';

const AUDITED_FIELDS = [
  'machineId',
  'sessionId',
  'messageId',
  'dialogId',
  'optionId',
  'controlId',
  'recording',
  'provider',
  'type',
  'enabled',
  'key',
  'providerSourceMode',
  'name',
  'email',
  'role',
  'visibility',
  'draining',
  'presetId',
  'userId',
  'sourceId',
  'source',
  'ref',
  'commit',
  'digest',
  'discard',
  'label',
];

export type AuditDetail = Record<string, string | boolean>;

/** Only its id, and only if that is one: the rest of a configuration may be a secret that was refused. */
function configurationDetail(input: unknown): AuditDetail {
  const { configuration, configId } = (input ?? {}) as {
    configuration?: { config_id?: unknown };
    configId?: unknown;
  };
  const { data } = Identifier.safeParse(configuration?.config_id ?? configId);
  return data ? { configId: data } : {};
}

/** Picks what names the target of a call. Message text and settings never enter the audit log. */
export function auditDetail(input: unknown, action = ''): AuditDetail {
  if (action.startsWith('configurations.')) return configurationDetail(input);
  const detail: AuditDetail = {};
  for (const field of AUDITED_FIELDS) {
    const value = (input as Record<string, unknown> | null | undefined)?.[field];
    if (typeof value === 'string') detail[field] = clip(value, 200);
    if (typeof value === 'boolean') detail[field] = value;
  }
  const { url, labels, value, days } = (input ?? {}) as Record<string, unknown>;
  // A session's option, such as a mode that stops asking. Any other value may be a secret.
  if ('optionId' in detail && typeof value === 'string') detail.value = clip(value, 200);
  if (typeof days === 'number') detail.days = String(days);
  // A URL that was refused may hold a password, and a webhook's is itself a secret.
  if (action.startsWith('sources.') && typeof url === 'string' && SourceUrl.safeParse(url).success)
    detail.url = clip(url, 200);
  if (Array.isArray(labels))
    detail.labels = clip(labels.filter((each) => typeof each === 'string').join(', '), 200);
  const { maxSessions, userIds } = (input ?? {}) as Record<string, unknown>;
  if (action === 'machines.setCap')
    detail.maxSessions = typeof maxSessions === 'number' ? `${maxSessions}` : 'none';
  if (action === 'driving.restrict')
    detail.drivers = Array.isArray(userIds)
      ? clip(['owner', ...userIds.filter((each) => typeof each === 'string')].join(', '), 2000)
      : 'everyone';
  return detail;
}
