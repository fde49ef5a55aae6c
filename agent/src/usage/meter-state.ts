import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { parseRecord } from '../chat/jsonl';
import { replaceFile } from '../local/replace-file';
import type { SessionFolder } from '../sessions/store';
import { AcpCounting } from './acp-counting';
import { Progress } from './transcripts/harvester';

const FORMAT = 1;
const FILE = 'usage.json';

/** `sessions/<id>/usage.json`. Only the daemon writes it. */
const MeterState = z.object({
  /** As the provider declared it when the session began, so that a later edit cannot rewrite history. */
  acp: AcpCounting.optional(),
  transcript: Progress.optional(),
  /** Its latest end, until it is resumed. */
  stoppedAt: z.number().optional(),
  /** The session's end, once all up to then has been counted. */
  endedAt: z.number().optional(),
});
export type MeterState = z.infer<typeof MeterState>;

/** One that is missing or damaged is empty: the journal knows what has been counted. */
export async function readState(folder: SessionFolder): Promise<MeterState> {
  const text = await readFile(folder.pathOf(FILE), 'utf8').catch(() => '');
  const stored = z.object({ format: z.literal(FORMAT), state: MeterState });
  return stored.safeParse(parseRecord(text)).data?.state ?? {};
}

export const writeState = (folder: SessionFolder, state: MeterState) =>
  replaceFile(folder.pathOf(FILE), JSON.stringify({ format: FORMAT, state }));
