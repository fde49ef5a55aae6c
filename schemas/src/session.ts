import { z } from 'zod';
import { Caller, FolderPath, Id, label, ReasonField, TerminalSize, Timestamp } from './fields';
import { IMAGE_TYPES, LIMITS } from './limits';
import { PROVIDER_KINDS } from './provider';
import { DIALOG_KINDS, MESSAGE_STATES, STATUSES } from './status';
import { WorktreeChoice } from './worktree';

export const Dialog = z.object({
  /** New for each appearance, so that an answer cannot land on a later dialog that looks the same. */
  id: Id,
  kind: z.enum(DIALOG_KINDS),
  title: z.string().max(LIMITS.dialogTitleLength),
  /** What it asks about, such as the command. */
  excerpt: z.string().max(LIMITS.dialogExcerptLength),
  /** Set when the excerpt is a unified diff. */
  excerptIsDiff: z.boolean().optional(),
  /** Empty when the dialog can only be answered in the terminal. */
  options: z
    .array(
      z.object({
        id: z.string().max(64),
        label: z.string().max(LIMITS.dialogOptionLength),
        /** Whether it refuses the request, where the agent says so. */
        denies: z.boolean().optional(),
      }),
    )
    .max(LIMITS.dialogOptions),
  openedAt: Timestamp,
  /** How many more the agent has asked, which open one by one after this. */
  queued: z.number().int().positive().optional(),
  /** Set from the moment an answer is accepted until the program takes the dialog down. */
  answered: z.object({ optionId: z.string().max(64), by: Caller }).optional(),
});
export type Dialog = z.infer<typeof Dialog>;

export const ClosedDialog = Dialog.omit({ queued: true }).extend({
  closedAt: Timestamp,
  /** `answered` through Drover, by keys in the `terminal`, `withdrawn` by the agent or an interrupt, or `ended` with its session. */
  outcome: z.enum(['answered', 'terminal', 'withdrawn', 'ended']),
  /** Who typed last, when the outcome is `terminal`. */
  typedBy: Caller.optional(),
  /** Set when its answer changed nothing on the screen, so that it was opened again under a new id. */
  offeredAgain: z.boolean().optional(),
});
export type ClosedDialog = z.infer<typeof ClosedDialog>;

/** What lists show of a session, and all that the relay keeps of it. */
export const SessionSummary = z.object({
  id: Id,
  title: z.string().max(LIMITS.titleLength),
  provider: z.object({
    type: z.string().max(128),
    name: z.string().max(LIMITS.titleLength),
    /** Absent means `cli`. */
    category: z.enum(PROVIDER_KINDS).optional(),
  }),
  cwd: FolderPath,
  owner: Caller,
  status: z.enum(STATUSES),
  statusSince: Timestamp,
  /** Why, when the status needs explaining: a slow start, a suspended spec, how the program ended. */
  statusNote: z.string().max(LIMITS.reasonLength).optional(),
  /** The code for `statusNote`, when that tells of an adapter's or an editor's fault. */
  reasonCode: ReasonField.shape.code.optional(),
  /** Whether a person interrupted its latest turn. */
  interrupted: z.boolean().optional(),
  dialog: Dialog.optional(),
  lastLine: z.string().max(LIMITS.lastLineLength),
  pid: z.number().int(),
  createdAt: Timestamp,
  exitCode: z.number().int().optional(),
  /** Whether its permission requests are approved without a person. */
  autoApproves: z.boolean().optional(),
  /** When its latest turn finished, and the ids of the people who have marked that turn as read. */
  turnEndedAt: Timestamp.optional(),
  seenBy: z.array(Caller.shape.id).max(LIMITS.seenBy).optional(),
  /** Only a session that has ended can be in the archive. */
  archivedAt: Timestamp.optional(),
});
export type SessionSummary = z.infer<typeof SessionSummary>;

export const Message = z.object({
  id: Id,
  /** The start of the text. */
  preview: z.string(),
  from: Caller,
  sentAt: Timestamp,
  state: z.enum(MESSAGE_STATES),
  /** When it stopped being queued. */
  settledAt: Timestamp.optional(),
  /** What a queued message waits for, or why it is uncertain or failed. */
  note: z.string().optional(),
});
export type Message = z.infer<typeof Message>;

/** An entry of the spec's control bar. */
export const Control = z.object({
  id: z.string(),
  label: z.string(),
  kind: z.enum(['keys', 'picker', 'image']),
});
export type Control = z.infer<typeof Control>;

export interface PickerChoice {
  id: string;
  label: string;
  current: boolean;
}

export const AutoApproval = z.object({
  /** The label of the provider's mode. */
  mode: z.string(),
  /** The most recent dialogs that it answered, oldest first. */
  answers: z.array(z.object({ at: Timestamp, title: z.string(), excerpt: z.string(), option: z.string() })),
});
export type AutoApproval = z.infer<typeof AutoApproval>;

/** Something that the agent lets a person choose while it runs, such as its mode or model. */
export const SessionOption = z.object({
  id: z.string(),
  label: z.string(),
  category: z.enum(['mode', 'model', 'other']),
  value: z.string(),
  choices: z.array(z.object({ value: z.string(), label: z.string(), description: z.string().optional() })),
});
export type SessionOption = z.infer<typeof SessionOption>;

export const SlashCommand = z.object({
  /** Without the slash. */
  name: z.string(),
  description: z.string(),
  /** What to write after it. */
  hint: z.string().optional(),
});
export type SlashCommand = z.infer<typeof SlashCommand>;

export const SessionDetail = SessionSummary.extend({
  size: TerminalSize,
  /** Every waiting message and the most recent settled ones, oldest first. */
  messages: z.array(Message),
  viewers: z.array(Caller),
  /** Whether `sessions.cancel` can interrupt a turn. */
  canCancel: z.boolean(),
  /** Those that can be used in the current state. */
  controls: z.array(Control),
  /** What the spec's `notifications` say of the current state. */
  notice: z.object({ id: z.string(), title: z.string(), body: z.string() }).optional(),
  /** Present while the agent's requests are approved without a person. */
  autoApproval: AutoApproval.optional(),
  model: z.string().optional(),
  options: z.array(SessionOption).optional(),
  commands: z.array(SlashCommand).optional(),
  /** Whether a message can carry `images`. */
  takesImages: z.boolean().optional(),
  /** From an interrupt until the turn ends. Once `ignored`, only stopping the session is sure to end it. */
  cancelling: z.object({ since: Timestamp, ignored: z.boolean() }).optional(),
  /** The latest ones, oldest first. */
  closedDialogs: z.array(ClosedDialog).optional(),
  /** Whether its terminal is being recorded on the machine. */
  recording: z.boolean().optional(),
  /** Why it is not, when its recording had to stop. */
  recordingNote: z.string().optional(),
});
export type SessionDetail = z.infer<typeof SessionDetail>;

const MessageText = z
  .string()
  .max(LIMITS.messageLength, `A message can have at most ${LIMITS.messageLength} characters`)
  .refine((text) => text.trim() !== '', 'The message is empty');

const IMAGE_BASE64_LENGTH = Math.ceil(LIMITS.imageBytes / 3) * 4;
export const Image = z.strictObject({
  mediaType: z.enum(IMAGE_TYPES),
  base64: z
    .string()
    .max(IMAGE_BASE64_LENGTH, `An image can have at most ${LIMITS.imageBytes} bytes`)
    .regex(/^[A-Za-z0-9+/]+={0,2}$/, 'Must be base64'),
});
export type Image = z.infer<typeof Image>;

/** An editor's window. The next one is asked for by this one's `id`. */
export type Picture = Image & { id: string };

export const SessionRef = z.strictObject({ sessionId: Id });

/** Strict, because a request never carries a command, arguments or an environment. */
export const StartInput = SessionRef.extend({
  provider: z.string().trim().min(1).max(128),
  /** `~` is the daemon user's home, which is also the default. */
  cwd: FolderPath.optional(),
  title: label(LIMITS.titleLength).optional(),
  prompt: MessageText.optional(),
  model: label(LIMITS.titleLength).optional(),
  thinkingLevel: label(LIMITS.nameLength).optional(),
  size: TerminalSize.optional(),
  /** Whether to record its terminal. Without it, the machine's configuration decides. */
  record: z.boolean().optional(),
  /** Runs it in a new git worktree of the repository that `cwd` is in. */
  worktree: WorktreeChoice.optional(),
});
export type StartInput = z.infer<typeof StartInput>;

export const MessageRef = SessionRef.extend({ messageId: Id });
export const EditInput = MessageRef.extend({ text: MessageText });
export const SendInput = EditInput.extend({
  images: z
    .array(Image)
    .max(LIMITS.messageImages)
    .refine(
      (images) => images.reduce((sum, { base64 }) => sum + base64.length, 0) <= IMAGE_BASE64_LENGTH,
      `A message's images can have at most ${LIMITS.imageBytes} bytes together`,
    )
    .optional(),
});
export const OptionInput = SessionRef.extend({ optionId: z.string().max(128), value: z.string().max(512) });
export const AnswerInput = SessionRef.extend({
  answerId: Id,
  dialogId: Id,
  optionId: z.string().max(64),
  /** Sent as a message once the answer is accepted, as with a denial that says what to do instead. */
  instruction: MessageText.max(
    LIMITS.instructionLength,
    `An instruction can have at most ${LIMITS.instructionLength} characters`,
  ).optional(),
});
/** Names the turn that was seen, so that a later one stays unread. */
export const MarkReadInput = SessionRef.extend({ turnEndedAt: Timestamp });
export const ResumeInput = SessionRef.extend({ resumeId: Id, size: TerminalSize.optional() });
export type ResumeInput = z.infer<typeof ResumeInput>;

export const ControlRef = SessionRef.extend({ controlId: z.string().max(128) });
/** A null `choice` closes the picker. Its label must still be the one on screen. */
export const ChooseInput = ControlRef.extend({
  choice: z.object({ id: z.string().max(64), label: z.string().max(LIMITS.dialogOptionLength) }).nullable(),
});

export const ImageInput = ControlRef.extend(Image.shape);
export type ImageInput = z.infer<typeof ImageInput>;

export const PictureInput = SessionRef.extend({ after: Id.optional() });

export const RenameInput = SessionRef.extend({ title: label(LIMITS.titleLength) });

/** Without `before`, the newest page. */
export const ChatPageInput = SessionRef.extend({ before: z.string().max(512).optional() });

export const ChatImageInput = SessionRef.extend({
  name: z.string().regex(/^[\w-]{1,64}\.(?:png|jpeg|gif|webp)$/),
});
