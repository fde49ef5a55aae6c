import type { SessionSummary } from './session';

export const STATUSES = ['starting', 'idle', 'generating', 'approval', 'unknown', 'exited', 'lost'] as const;
export type Status = (typeof STATUSES)[number];

export const DIALOG_KINDS = ['permission', 'trust', 'choice', 'sign-in'] as const;
export type DialogKind = (typeof DIALOG_KINDS)[number];

export const MESSAGE_STATES = ['queued', 'delivered', 'uncertain', 'failed'] as const;
export type MessageState = (typeof MESSAGE_STATES)[number];

export function hasEnded(status: Status): boolean {
  return status === 'exited' || status === 'lost';
}

export const hasTerminal = ({ provider }: SessionSummary) => (provider.category ?? 'cli') === 'cli';

export const isEditorCategory = (category: string | undefined) =>
  category === 'ide' || category === 'extension';

export const hasEditor = ({ provider }: SessionSummary) => isEditorCategory(provider.category);
