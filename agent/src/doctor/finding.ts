import { knownReason, type ReasonCode } from '@drover/schemas/errors';

export const CHECKS = [
  'permissions',
  'daemon',
  'service',
  'proxy',
  'relay',
  'version',
  'path',
  'pty',
  'providers',
] as const;
export type CheckName = (typeof CHECKS)[number];

/** A warning is of something that works, or that the machine can do without. */
export type Finding =
  | { status: 'ok' | 'skipped'; message: string }
  | { status: 'warn' | 'fail'; message: string; fix: string; reasonCode?: ReasonCode };

export const ok = (message: string): Finding => ({ status: 'ok', message });
export const skipped = (message: string): Finding => ({ status: 'skipped', message });
export const warn = (message: string, fix: string): Finding => ({ status: 'warn', message, fix });
export const fail = (message: string, fix: string, reasonCode?: ReasonCode): Finding => ({
  status: 'fail',
  message,
  fix,
  reasonCode,
});

export const failure = (error: unknown, fix: string) =>
  fail((error as Error).message, fix, knownReason(error)?.code);
