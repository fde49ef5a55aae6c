import { z } from 'zod';
import { Caller, FolderPath, Id, Timestamp } from './fields';
import { LIMITS } from './limits';
import { ClosedDialog, Dialog } from './session';

/** A closed dialog with enough of its session to be read once that has gone. */
export const DialogRecord = ClosedDialog.omit({ options: true, answered: true, typedBy: true }).extend({
  session: z.object({
    id: Id,
    title: z.string().max(LIMITS.titleLength),
    providerName: z.string().max(LIMITS.titleLength),
    cwd: FolderPath,
  }),
  /** Who answered, or typed last. */
  by: Caller.optional(),
  /** What was chosen. Keys in the terminal do not say. */
  option: z.object({ id: z.string().max(64), label: z.string().max(LIMITS.dialogOptionLength) }).optional(),
});
export type DialogRecord = z.infer<typeof DialogRecord>;

/** What `inbox.list` gives for each dialog that waits. */
export const OpenDialog = Dialog.omit({ answered: true }).extend({
  session: DialogRecord.shape.session,
  machine: z.object({ id: z.string(), name: z.string(), online: z.boolean() }),
});
export type OpenDialog = z.infer<typeof OpenDialog>;

export const HISTORY_PAGE = { usual: 50, most: 200 };

/** `auto` is what auto-approve answered, `person` what anyone else did, and `unanswered` the rest. */
export const ANSWERERS = ['person', 'auto', 'unanswered'] as const;

const HistoryCursor = z.object({ closedAt: Timestamp, key: Id });

export const HistoryInput = z.object({
  machineId: z.string().max(64).optional(),
  kind: ClosedDialog.shape.kind.optional(),
  answerer: z.enum(ANSWERERS).optional(),
  /** Words that must all occur, in any letter case. */
  search: z.string().max(200).optional(),
  limit: z.number().int().min(1).max(HISTORY_PAGE.most).default(HISTORY_PAGE.usual),
  /** The `next` of the page before. */
  cursor: HistoryCursor.nullish(),
});
export type HistoryInput = z.infer<typeof HistoryInput>;

export const HistoryEntry = DialogRecord.extend({
  machine: z.object({ id: z.string(), name: z.string() }),
  /** Set once the relay has let its excerpt go. */
  excerptExpired: z.boolean().optional(),
});
export type HistoryEntry = z.infer<typeof HistoryEntry>;

/** Newest first. */
export const HistoryPage = z.object({ entries: z.array(HistoryEntry), next: HistoryCursor.nullable() });
export type HistoryPage = z.infer<typeof HistoryPage>;
