import type { ChatPart } from '@drover/schemas/chat';
import { z } from 'zod';
import { JsonlTranscript } from './jsonl';
import type { Transcript } from './transcript';

const Base = z.looseObject({ id: z.string() });
const optionalText = z.string().optional();

const LoggedPart: z.ZodType<ChatPart> = z.discriminatedUnion('kind', [
  Base.extend({
    kind: z.enum(['user', 'assistant', 'thought', 'system']),
    text: z.string(),
    images: z.array(z.string()).optional(),
  }),
  Base.extend({
    kind: z.literal('tool'),
    name: optionalText,
    title: optionalText,
    input: optionalText,
    output: optionalText,
    diffs: z.array(z.object({ path: z.string(), patch: z.string() })).optional(),
  }),
  Base.extend({
    kind: z.literal('plan'),
    steps: z.array(z.object({ text: z.string(), status: z.enum(['pending', 'running', 'done']) })),
  }),
]);

/** The conversation that a session's own driver wrote down. Lines that are not parts are passed over. */
export const chatLog = (path: string): Transcript =>
  new JsonlTranscript(path, (record) => {
    const { data } = LoggedPart.safeParse(record);
    return data ? [data] : [];
  });
