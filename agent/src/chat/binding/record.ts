import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { replaceFile } from '../../local/replace-file';
import type { SessionFolder } from '../../sessions/store';
import { parseRecord } from '../jsonl';

const FORMAT = 1;
const FILE = 'transcript.json';

/** `sessions/<id>/transcript.json`. Only the daemon writes it. */
const StoredBinding = z.object({
  format: z.literal(FORMAT),
  /** The one of its agent's conversations that is this session's. */
  conversation: z.object({ id: z.string().optional(), path: z.string() }).optional(),
  /** Set while its latest prompt is in more than one conversation that could be its own. */
  inDoubt: z.boolean().optional(),
  /** The session's end, once the evidence has been weighed after it. */
  endedAt: z.number().optional(),
});
export type Binding = Omit<z.infer<typeof StoredBinding>, 'format'>;

/** One that is missing or damaged is empty, and is found again from the evidence. */
export async function readBinding(folder: SessionFolder): Promise<Binding> {
  const text = await readFile(folder.pathOf(FILE), 'utf8').catch(() => '');
  const { conversation, inDoubt, endedAt } = StoredBinding.safeParse(parseRecord(text)).data ?? {};
  return { conversation, inDoubt, endedAt };
}

export const writeBinding = (folder: SessionFolder, binding: Binding) =>
  replaceFile(folder.pathOf(FILE), JSON.stringify({ format: FORMAT, ...binding }));
