import { describeOutcome } from '@drover/schemas/dialogs';
import { DroverError } from '@drover/schemas/errors';
import { HISTORY_PAGE, type HistoryEntry, HistoryPage, OpenDialog } from '@drover/schemas/inbox';
import { shellWord } from '@drover/schemas/shell-word';
import { createTRPCUntypedClient, type TRPCUntypedClient } from '@trpc/client';
import type { AnyTRPCRouter } from '@trpc/server';
import type { Command } from 'commander';
import { jsonOption, type ReportOptions, report } from '../cli/output';
import { connectToRelay, findMachine } from '../cli/target';

const MAX_LIMIT = 10_000;

interface InboxOptions extends ReportOptions {
  answered?: boolean;
  limit?: string;
  machine?: string;
}

type Relay = TRPCUntypedClient<AnyTRPCRouter>;

const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();
const timeOf = (at: number) => new Date(at).toISOString().replace(/\.\d+Z$/, 'Z');

/** Every line of the excerpt is marked, so that it cannot pass for an option or another dialog. */
function question(
  { session, machine, kind, title, excerpt }: OpenDialog | HistoryEntry,
  at: number,
): string[] {
  return [
    oneLine(`${timeOf(at)} · ${session.title} · ${session.providerName} on ${machine.name}`),
    `  ${oneLine(`${kind}: ${title}`)}`,
    ...(excerpt ? excerpt.split('\n').map((line) => `  │ ${line}`.trimEnd()) : []),
  ];
}

function describeOpen(dialog: OpenDialog): string {
  const { id, session, machine, options } = dialog;
  const on = `--machine ${shellWord(machine.name)}`;
  return [
    ...question(dialog, dialog.openedAt),
    ...options.map((option) => `  ${oneLine(`[${option.id}] ${option.label}`)}`),
    options.length > 0
      ? `  drover session answer ${session.id} OPTION --dialog ${id} ${on}`
      : `  Answer in the terminal: drover session attach ${session.id} ${on}`,
    ...(dialog.queued ? [`  ${dialog.queued} more from this session will follow.`] : []),
    ...(machine.online ? [] : ['  The machine is offline, so this may be out of date.']),
  ].join('\n');
}

function describeClosed(entry: HistoryEntry): string {
  const again = entry.offeredAgain ? ' Nothing changed, so it was offered again.' : '';
  return [...question(entry, entry.closedAt), `  ${oneLine(describeOutcome(entry))}.${again}`].join('\n');
}

function limitOf({ limit, answered }: InboxOptions): number {
  if (limit === undefined) return HISTORY_PAGE.usual;
  if (!answered) throw new DroverError('INVALID_INPUT', '--limit goes with --answered.');
  const count = Number(limit);
  if (Number.isInteger(count) && count >= 1 && count <= MAX_LIMIT) return count;
  throw new DroverError('INVALID_INPUT', `--limit takes a whole number from 1 to ${MAX_LIMIT}.`);
}

async function readHistory(relay: Relay, machineId: string | undefined, count: number) {
  const entries: HistoryEntry[] = [];
  let cursor: HistoryPage['next'] = null;
  do {
    const limit = Math.min(count - entries.length, HISTORY_PAGE.most);
    const page = HistoryPage.parse(await relay.query('inbox.history', { machineId, limit, cursor }));
    entries.push(...page.entries);
    cursor = page.next;
  } while (cursor && entries.length < count);
  return entries;
}

async function inbox(options: InboxOptions): Promise<void> {
  const limit = limitOf(options);
  const peer = await connectToRelay();
  try {
    const relay = createTRPCUntypedClient({ links: [peer.link()] });
    const machineId =
      options.machine === undefined ? undefined : (await findMachine(peer, options.machine)).id;
    if (options.answered) {
      const entries = await readHistory(relay, machineId, limit);
      report(options, entries, () => entries.map(describeClosed).join('\n\n') || 'No dialog has closed yet.');
    } else {
      const dialogs = OpenDialog.array().parse(await relay.query('inbox.list', { machineId }));
      report(options, dialogs, () => dialogs.map(describeOpen).join('\n\n') || 'Nothing is waiting.');
    }
  } finally {
    peer.close();
  }
}

export function addInboxCommand(program: Command): void {
  program
    .command('inbox')
    .description('list the dialogs that wait on every machine, through DROVER_URL with DROVER_API_KEY')
    .option('--answered', 'list those that have closed instead, newest first')
    .option('--limit <count>', `how many closed ones to list (default: ${HISTORY_PAGE.usual})`)
    .option('--machine <name>', "list only this machine's")
    .addOption(jsonOption())
    .action(inbox);
}
