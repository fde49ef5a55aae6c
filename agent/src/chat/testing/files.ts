import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { joinParts } from '@drover/schemas/chat';
import { onTestFinished } from 'vitest';

export function tempDir() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'drover-')));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true, maxRetries: 5 }));
  return dir;
}

export const jsonl = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

/** Every entry, by following the pages back. */
export async function readAll(transcript) {
  const pages = [await transcript.page()];
  while (pages[0].before !== null) pages.unshift(await transcript.page(pages[0].before));
  return joinParts(pages.flatMap(({ parts }) => parts));
}
