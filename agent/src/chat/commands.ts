import { type ChatPart, isText, joinParts } from '@drover/schemas/chat';
import type { Command } from 'commander';
import { positiveNumber } from '../cli/arguments';
import { asJson, jsonOption, printable, type ReportOptions } from '../cli/output';
import { type MachineClient, machineOption, type TargetOptions, withTarget } from '../cli/target';

const STEP_MARKS = { pending: '[ ]', running: '[~]', done: '[x]' };

function textOf(entry: ChatPart): string {
  if (isText(entry)) return entry.text;
  if (entry.kind === 'plan')
    return entry.steps.map(({ status, text }) => `${STEP_MARKS[status]} ${text}`).join('\n');
  const heading = [entry.name, entry.title].filter(Boolean).join(': ');
  const diffs = entry.diffs?.flatMap(({ path, patch }) => [path, patch]) ?? [];
  return [heading, ...diffs, entry.output].filter(Boolean).join('\n');
}

async function readEntries(client: MachineClient, sessionId: string, last = Infinity): Promise<ChatPart[]> {
  const pages: ChatPart[][] = [];
  const ids = new Set<string>();
  let before: string | undefined;
  do {
    const page = await client.chat.page.query({ sessionId, before });
    pages.unshift(page.parts);
    for (const { id } of page.parts) ids.add(id);
    before = page.before ?? undefined;
    // A page's first entry may have begun on the page before.
  } while (before !== undefined && ids.size <= last);
  return joinParts(pages.flat()).slice(-last);
}

export function addTranscriptCommand(session: Command): void {
  session
    .command('transcript <id>')
    .description('print the conversation, oldest first')
    .option('--last <count>', 'only this many entries, from the end', (text) =>
      Math.ceil(positiveNumber(text)),
    )
    .addOption(machineOption())
    .addOption(jsonOption())
    .action(async (sessionId: string, options: TargetOptions & ReportOptions & { last?: number }) => {
      const entries = await withTarget(options, (client) => readEntries(client, sessionId, options.last));
      // Entry by entry, as a long history is more than one string can hold.
      if (options.json) console.log('[');
      for (const [index, entry] of entries.entries()) {
        const { kind: role, ...rest } = entry;
        const text = textOf(entry);
        if (options.json) {
          const json = asJson({ role, ...rest, text, whole: undefined });
          console.log(`  ${json}${index < entries.length - 1 ? ',' : ''}`);
        } else {
          const status = entry.kind === 'tool' && entry.status ? ` (${entry.status})` : '';
          console.log(
            printable(
              `${role}${status}:\n${text
                .trimEnd()
                .replaceAll('\r\n', '\n')
                .replace(/^(?=.)/gm, '  ')}\n`,
            ),
          );
        }
      }
      if (options.json) console.log(']');
    });
}
