import type { Capabilities } from './adapter';
import type { Reason, ReasonCode } from './errors';
import type { Readiness } from './readiness';

/** In order of preference. */
export const MANIFEST_NAMES = ['provider.v1.json', 'provider.json'];

export const PROVIDER_CATEGORIES = ['cli', 'acp', 'ide', 'extension'] as const;
export type ProviderCategory = (typeof PROVIDER_CATEGORIES)[number];

/** An adapter is installed as a package, so it is no category that a provider's files can have. */
export const PROVIDER_KINDS = [...PROVIDER_CATEGORIES, 'adapter'] as const;
export type ProviderKind = (typeof PROVIDER_KINDS)[number];

/** Where a provider was loaded from. A later origin shadows an earlier one. */
export const PROVIDER_ORIGINS = ['upstream', 'external', 'user'] as const;
export type ProviderOrigin = (typeof PROVIDER_ORIGINS)[number];

export type SettingValue = boolean | number | string;

/** A setting that the manifest declares and lets the dashboard show. */
export interface ProviderSetting {
  id: string;
  type: 'boolean' | 'number' | 'string' | 'select';
  label: string;
  description?: string;
  min?: number;
  max?: number;
  options?: { value: string; label: string }[];
  default: SettingValue | null;
  /** The machine's value, or else the default. */
  value: SettingValue | null;
}

export interface AutoApproveMode {
  id: string;
  label: string;
  risk: 'safe' | 'caution' | 'dangerous';
  /** To be shown before the mode is switched on. */
  warning?: string;
}

/**
 * `verified`: its recordings pass with the spec in use, and one is of the installed version.
 * `failing`: one does not pass. `unverified`: there is no telling.
 */
export const VERIFICATION_STATES = ['verified', 'failing', 'unverified', 'checking'] as const;
export const MAX_VERIFICATION_MESSAGE = 300;

export interface Verification {
  state: (typeof VERIFICATION_STATES)[number];
  /** What was checked, or why it is not verified. */
  message: string;
}

export interface ProviderInfo {
  type: string;
  name: string;
  category: ProviderKind;
  origin: ProviderOrigin;
  /** The name of the git source, for an external provider. */
  source?: string;
  /** The manifest's `providerVersion`. */
  version: string | null;
  enabled: boolean;
  /** The spec in use, relative to the provider's folder. */
  spec: string | null;
  /** The name of the program that it runs, without its folder. */
  binary: string | null;
  /** Whether that program is on the machine's PATH. Null while disabled, as nothing is probed then. */
  installed: boolean | null;
  /** Other providers of this type that it hides. */
  shadows: { origin: ProviderOrigin; source?: string }[];
  /** Why it cannot be launched now, or null if it can. */
  unavailable: Reason | null;
  aliases: string[];
  icon: string | null;
  /** How to install its program. */
  installHint: string | null;
  /** The program's version, known once it has been asked for. */
  installedVersion: string | null;
  /** Suggestions for a launch's `model`. Null if it takes none. */
  modelOptions: string[] | null;
  /** Suggestions for a launch's `thinkingLevel`. Null if it takes none. */
  thinkingLevelOptions: string[] | null;
  /** Whether it can resume a conversation by its id, and the latest one without an id. */
  canResume: { byId: boolean; latest: boolean };
  settings: ProviderSetting[];
  /** The setting `autoApproveMode` picks one by its id, and `''` switches auto-approval off. */
  autoApproveModes: AutoApproveMode[];
  /** The id of the mode that new sessions get. */
  autoApproveMode: string | null;
  /** The sources that all offer this type, while nobody has chosen between them. */
  conflict: string[] | null;
  /** Whether its files are broken now, so that the last good version is in use. */
  stale: boolean;
  /** Absent for a provider that has no spec to verify, and from older daemons. */
  verification?: Verification;
  /** Absent until its first probe has finished, while it is disabled, and from older daemons. */
  readiness?: Readiness;
  /** Absent for a provider that did not load, and from older daemons. */
  capabilities?: Capabilities;
  /** Present for an adapter, and for a team's configuration of one. */
  adapter?: { id: string; configurationId?: string };
}

/** What `detect_provider` returns. */
export interface ProviderDetection {
  type: string;
  installed: boolean;
  version: string | null;
  authentication: 'authenticated' | 'not_authenticated' | 'unknown' | 'not_applicable';
  /** Why it is not ready, other than the provider being disabled. `AUTHENTICATION_UNVERIFIED` stops no launch. */
  reasonCode: ReasonCode | null;
  message: string | null;
  /** The whole result, of which the fields above are a part. Absent from older daemons. */
  readiness?: Readiness;
  /** Where its program was looked for. Paths are private, so only a caller on the machine gets this. */
  lookup?: { command: string; executable: string | null; path: string };
}

/** What the machine's operator allows. It can only be changed on the machine. */
export interface MachinePolicy {
  allowRemoteSources: boolean;
  allowRemoteProviderSettings: boolean;
  pinUpstream: boolean;
  /** Absent allows every folder, and empty allows none. */
  allowedFolders?: string[];
}

/** A file that could not be loaded, or loaded with a doubt. */
export interface ProviderProblem {
  severity: 'error' | 'warning';
  origin: ProviderOrigin;
  source?: string;
  type?: string;
  /** Relative to the root that it was loaded from. */
  file: string;
  line?: number;
  message: string;
}

export type ProviderSourceMode = 'normal' | 'no-upstream';

/** What `providers.list` returns and `providers.watch` yields. */
export interface ProviderListing {
  providers: ProviderInfo[];
  problems: ProviderProblem[];
  /** The active user folder, which is the one being watched. */
  userDir: string;
  userDirSource: 'default' | 'explicit';
  sourceMode: ProviderSourceMode;
  /** How edits to the user folder are noticed. */
  watcher: 'native' | 'polling' | 'off';
  policy: MachinePolicy;
  /** What is wrong with `config.json`. */
  configProblems: Pick<ProviderProblem, 'severity' | 'file' | 'line' | 'message'>[];
}
