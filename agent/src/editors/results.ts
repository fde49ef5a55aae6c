/** What scripts return. Other people's scripts add keys, which are passed over. */
import { DroverError } from '@drover/schemas/errors';
import { z } from 'zod';

const Text = z.union([z.string(), z.number().transform(String)]);
/** For what is of no consequence if it is missing or odd. */
const maybe = <T extends z.ZodType>(schema: T) => schema.optional().catch(undefined);
const Flag = maybe(z.boolean());
const Coordinate = z.number().finite();
const Refused = { error: maybe(z.string()) };

const Content = z.union([
  z.string(),
  z
    .array(z.union([z.string(), z.object({ text: z.string().default('') }).transform(({ text }) => text)]))
    .transform((parts) => parts.join('\n')),
]);

const ChatMessage = z.object({
  role: z
    .enum(['user', 'human', 'assistant', 'system'])
    .transform((role) => (role === 'human' ? 'user' : role)),
  content: Content,
});
export type ChatMessage = z.infer<typeof ChatMessage>;

const Modal = z.object({ message: z.string().default(''), buttons: z.array(z.string()) });

export const ChatReading = z
  .object({
    status: z.enum([
      'idle',
      'generating',
      'streaming',
      'long_generating',
      'waiting_approval',
      'error',
      'panel_hidden',
    ]),
    messages: z.array(ChatMessage).optional(),
    id: maybe(Text),
    title: maybe(z.string()),
    activeModal: Modal.nullish(),
    controlValues: maybe(z.record(z.string(), z.unknown())),
    ...Refused,
  })
  .refine(({ status, messages }) => messages || status === 'error' || status === 'panel_hidden', {
    path: ['messages'],
    error: 'Expected a list',
  })
  .refine(({ status, activeModal }) => status !== 'waiting_approval' || activeModal?.buttons.length, {
    path: ['activeModal'],
    error: 'waiting_approval needs one, with buttons',
  });
export type ChatReading = z.infer<typeof ChatReading>;

/** A bare `true` says the same as `{ ok: true }`. */
const outcome = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess(
    (value) => (typeof value === 'boolean' ? { ok: value } : value),
    z.object({ ok: Flag, success: Flag, ...Refused, ...shape }),
  );

export const Sent = outcome({
  sent: Flag,
  needsTypeAndSend: Flag,
  selector: maybe(z.string()),
  clickCoords: maybe(z.object({ x: Coordinate, y: Coordinate })),
});

export const Resolved = outcome({ resolved: Flag, found: Flag, x: maybe(Coordinate), y: maybe(Coordinate) });

export const Switched = outcome({ switched: Flag, clickX: maybe(Coordinate), clickY: maybe(Coordinate) });

export const Done = outcome({ currentValue: z.unknown().optional() });

const Choice = z.union([
  Text.transform((value) => ({ value, label: value })),
  z
    .object({ value: Text, label: maybe(z.string()) })
    .transform(({ value, label }) => ({ value, label: label || value })),
]);
export const Choices = z.array(Choice);

export const Listed = z.object({ options: Choices, currentValue: maybe(Text) });

const Conversation = z.object({ id: Text, title: maybe(z.string()) });
export const Conversations = z.preprocess(
  (value) => Object(value).sessions ?? Object(value).chats ?? value,
  z.array(Conversation),
);

/** Scripts often return their result as JSON text. */
export function unwrapped(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

export function checked<T>(name: string, schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const cause = [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ');
  throw new DroverError(
    'SCRIPT_RESULT_INVALID',
    `The provider's ${name} script gave a result that is not valid (${cause}).`,
  );
}
