export const RETENTION_DAYS = { min: 7, max: 3650 };

export const AUDIT_OUTCOMES = ['ok', 'refused', 'failed'] as const;
export type AuditOutcome = (typeof AUDIT_OUTCOMES)[number];

/** The reason codes that say "you may not". Any other says "it did not work". */
export const REFUSALS = [
  'FORBIDDEN',
  'POLICY_FORBIDS',
  'MACHINE_NOT_FOUND',
  'SIGN_IN_REQUIRED',
  'PASSWORD_WRONG',
  'SESSION_RESTRICTED',
  'SESSION_NOT_OWNED',
];

export function outcomeOf(code: string): AuditOutcome {
  if (code === 'ok') return code;
  return REFUSALS.includes(code) ? 'refused' : 'failed';
}

/** An action is of the first kind that has its beginning. */
export const KIND_PREFIXES = {
  signIns: ['account.signIn', 'account.signOut'],
  members: ['account.', 'users.', 'members.', 'invitations.', 'team', 'keys.'],
  machines: ['machines.', 'enrolment.', 'logs.'],
  launches: ['sessions.start', 'sessions.resume'],
  answers: ['sessions.answer', 'sessions.autoApprove'],
  terminals: ['terminal.'],
  sessions: ['sessions.', 'driving.', 'uploads.', 'recordings.', 'inspector.'],
  code: ['changes.', 'worktrees.'],
  sources: ['sources.'],
  settings: ['providers.', 'set_provider', 'config', 'presets.', 'notifications.', 'audit.setRetention'],
  other: [''],
};
export type AuditKind = keyof typeof KIND_PREFIXES;
export const AUDIT_KINDS = Object.keys(KIND_PREFIXES) as [AuditKind, ...AuditKind[]];
