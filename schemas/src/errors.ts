/** Stable names for what went wrong. Programs match on these, so a code is never renamed or reused. */
export type ReasonCode =
  // Any call
  | 'INTERNAL'
  | 'INVALID_INPUT'
  | 'UNKNOWN_PROCEDURE'
  | 'LIMIT_EXCEEDED'
  | 'TIMEOUT'
  | 'CONNECTION_LOST'
  | 'DATABASE_UNAVAILABLE'
  | 'DISK_FULL'
  | 'FILE_DAMAGED'
  // People and machines
  | 'SIGN_IN_REQUIRED'
  | 'FORBIDDEN'
  | 'ORIGIN_REFUSED'
  | 'TOKEN_INVALID'
  | 'TOKEN_USED'
  | 'TOKEN_EXPIRED'
  | 'CREDENTIAL_INVALID'
  | 'MACHINE_REVOKED'
  | 'MACHINE_DUPLICATE'
  | 'MACHINE_NOT_FOUND'
  | 'MACHINE_OFFLINE'
  | 'MACHINE_DRAINING'
  | 'MACHINE_FULL'
  | 'ENROLMENT_DENIED'
  | 'PROTOCOL_UNSUPPORTED'
  | 'RELAY_UNREACHABLE'
  | 'PROXY_FAILED'
  | 'CERTIFICATE_REFUSED'
  | 'NAME_TAKEN'
  | 'USER_EXISTS'
  | 'USER_NOT_FOUND'
  | 'TEAM_NOT_FOUND'
  | 'LAST_OWNER'
  | 'PASSWORD_WRONG'
  | 'OIDC_FAILED'
  | 'NOT_FOUND'
  // Notifications
  | 'DESTINATION_REFUSED'
  | 'DELIVERY_FAILED'
  // Starting a relay
  | 'PORT_UNAVAILABLE'
  | 'DATA_LOCKED'
  // Backing up and restoring
  | 'BACKUP_FAILED'
  | 'BACKUP_INVALID'
  | 'DATABASE_NOT_EMPTY'
  // On a machine
  | 'DAEMON_NOT_RUNNING'
  | 'DAEMON_ALREADY_RUNNING'
  | 'CONFIG_INVALID'
  | 'POLICY_FORBIDS'
  | 'SERVICE_FAILED'
  | 'UPGRADE_FAILED'
  | 'CHECKSUM_MISMATCH'
  | 'FOLDER_NOT_FOUND'
  | 'FOLDER_NOT_READABLE'
  // Providers
  | 'PROVIDER_NOT_FOUND'
  | 'PROVIDER_DISABLED'
  | 'PROVIDER_INVALID'
  | 'EXECUTABLE_NOT_FOUND'
  | 'AUTHENTICATION_REQUIRED'
  | 'AUTHENTICATION_UNVERIFIED'
  | 'PREFLIGHT_FAILED'
  | 'PREFLIGHT_TIMED_OUT'
  // Adapters, their configurations and secrets
  | 'ADAPTER_NOT_INSTALLED'
  | 'ADAPTER_INSTALL_FAILED'
  | 'ADAPTER_LOAD_FAILED'
  | 'ADAPTER_API_INCOMPATIBLE'
  | 'ADAPTER_MANIFEST_UNSAFE'
  | 'ADAPTER_SCHEMA_MISMATCH'
  | 'ADAPTER_ID_CONFLICT'
  | 'PROFILE_REQUIRED'
  | 'PROVIDER_CONFIGURATION_DISABLED'
  | 'PROVIDER_CONFIGURATION_INVALID'
  | 'PROVIDER_CONFIGURATION_STALE'
  | 'PROVIDER_CREATE_FAILED'
  | 'PROVIDER_RUNTIME_INVALID'
  | 'PROVIDER_UNHEALTHY'
  | 'SECRET_UNAVAILABLE'
  // Editors
  | 'EDITOR_UNREACHABLE'
  | 'EDITOR_PANEL_CLOSED'
  | 'EDITOR_IN_USE'
  | 'SCRIPT_FAILED'
  | 'SCRIPT_RESULT_INVALID'
  // Sources
  | 'SOURCE_NOT_FOUND'
  | 'SOURCE_UNREACHABLE'
  | 'SOURCE_AUTH_FAILED'
  | 'SOURCE_REF_NOT_FOUND'
  | 'SOURCE_UNSAFE'
  | 'SOURCE_DIGEST_MISMATCH'
  | 'SOURCE_REVIEW_STALE'
  // Sessions
  | 'HOST_UNAVAILABLE'
  | 'LAUNCH_FAILED'
  | 'SESSION_NOT_FOUND'
  | 'SESSION_ENDED'
  | 'SESSION_RUNNING'
  | 'SESSION_RESTRICTED'
  | 'SESSION_NOT_OWNED'
  | 'PRESET_STALE'
  | 'MESSAGE_NOT_DELIVERED'
  | 'DIALOG_STALE'
  | 'OPTION_NOT_FOUND'
  | 'NOT_SUPPORTED'
  | 'AGENT_REFUSED'
  | 'TRANSCRIPT_UNREADABLE'
  | 'RECORDING_NOT_FOUND'
  // Worktrees and changes
  | 'NOT_A_REPOSITORY'
  | 'REF_NOT_FOUND'
  | 'BRANCH_IN_USE'
  | 'WORKTREE_NOT_FOUND'
  | 'WORKTREE_IN_USE'
  | 'WORKTREE_HAS_WORK'
  | 'CHANGES_STALE'
  | 'GIT_BUSY'
  | 'GIT_NO_IDENTITY'
  | 'GIT_HOOK_FAILED'
  | 'GIT_NO_REMOTE'
  | 'GIT_AUTH_FAILED'
  | 'GIT_PUSH_REJECTED'
  | 'GIT_FAILED'
  // Terminal streams
  | 'FRAME_INVALID'
  | 'STREAM_INTERRUPTED';

export interface Reason {
  code: ReasonCode;
  /** Says what to do. Safe to show to anyone who may make the call. */
  message: string;
}

export class DroverError extends Error implements Reason {
  override readonly name = 'DroverError';

  constructor(
    readonly code: ReasonCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }

  static from(reason: Reason): DroverError {
    return new DroverError(reason.code, reason.message);
  }
}

/** After these, a call may or may not have reached the session. Any other reason is a refusal. */
const UNCONFIRMED: ReadonlySet<ReasonCode> = new Set([
  'CONNECTION_LOST',
  'MACHINE_OFFLINE',
  'HOST_UNAVAILABLE',
  'TIMEOUT',
]);

export function isUnconfirmed(reason: Reason): boolean {
  return UNCONFIRMED.has(reason.code);
}

export const DISK_FULL: Reason = {
  code: 'DISK_FULL',
  message: "The machine's disk is full. Free some space, and try again.",
};

/** Whether a write failed for lack of room, however its error has been wrapped since. */
export function isDiskFull(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code, syscall } = error as { code?: unknown; syscall?: unknown };
  // Linux gives the same code when it has run out of file watches.
  return (code === 'ENOSPC' && syscall !== 'watch') || code === 'EDQUOT' || isDiskFull(error.cause);
}

/** The reason that a local or remote error carries, if Drover gave it one. */
export function knownReason(error: unknown): Reason | undefined {
  if (!(error instanceof Error)) return undefined;
  if (isDiskFull(error)) return DISK_FULL;
  if (error instanceof DroverError) return { code: error.code, message: error.message };
  const code = (error as { data?: { reasonCode?: unknown } }).data?.reasonCode;
  if (typeof code === 'string') return { code: code as ReasonCode, message: error.message };
  return knownReason(error.cause);
}

/** A reason that is safe to send away: an unexpected error's own text may hold a path or a secret. */
export function reasonOf(error: unknown): Reason {
  return (
    knownReason(error) ?? { code: 'INTERNAL', message: 'Something went wrong. The log has the details.' }
  );
}
