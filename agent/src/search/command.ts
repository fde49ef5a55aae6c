import { type Reason, reasonOf } from '@drover/schemas/errors';
import { onMachine } from '@drover/schemas/on-machine';
import { describeGaps, SEARCH_LIMITS, type SearchHit } from '@drover/schemas/search';
import type { SessionSummary } from '@drover/schemas/session';
import { createTRPCClient } from '@trpc/client';
import { type Command, Option } from 'commander';
import pLimit from 'p-limit';
import { jsonOption, type ReportOptions, report } from '../cli/output';
import {
  connectToRelay,
  listMachines,
  type MachineClient,
  machineOption,
  type TargetOptions,
  withTarget,
} from '../cli/target';
import type { MachineRouter } from '../daemon/router';

interface Findings {
  sessions: (SessionSummary & Pick<SearchHit, 'snippet'> & { machine?: string })[];
  /** What was not searched, and why. */
  gaps: { machine?: string; code?: Reason['code']; message: string }[];
}

async function searchMachine(client: MachineClient, query: string, machine?: string): Promise<Findings> {
  const hits = new Map<string, SearchHit['snippet']>();
  const message = await new Promise<string>((resolve, reject) => {
    client.sessions.search.subscribe(
      { query },
      {
        onData: (update) =>
          update.type === 'hit' ? hits.set(update.sessionId, update.snippet) : resolve(describeGaps(update)),
        onError: reject,
        onComplete: () => resolve('The search ended early.'),
      },
    );
  });
  const found = (await client.sessions.list.query()).filter(({ id }) => hits.has(id));
  return {
    sessions: found.map((session) => ({ ...session, machine, snippet: hits.get(session.id) })),
    gaps: message ? [{ machine, message }] : [],
  };
}

async function searchFleet(query: string): Promise<Findings> {
  const relay = await connectToRelay();
  try {
    const all = await pLimit(SEARCH_LIMITS.machinesAtOnce).map(
      await listMachines(relay),
      ({ id, name: machine }) =>
        searchMachine(
          createTRPCClient<MachineRouter>({ links: [onMachine(id), relay.link()] }),
          query,
          machine,
        )
          // One machine's refusal must not cost the others' results.
          .catch((error): Findings => ({ sessions: [], gaps: [{ machine, ...reasonOf(error) }] })),
    );
    return { sessions: all.flatMap(({ sessions }) => sessions), gaps: all.flatMap(({ gaps }) => gaps) };
  } finally {
    relay.close();
  }
}

function describe({ sessions, gaps }: Findings): string {
  const found = sessions.flatMap(({ id, machine, status, archivedAt, title, cwd, snippet }) => {
    const heading = [id, machine, archivedAt ? 'archived' : status, title, cwd].filter(Boolean).join('  ');
    const line = snippet?.pieces.map(({ text, match }) => (match ? `«${text}»` : text)).join('');
    return snippet ? [heading, `  ${snippet.from}: ${line}`] : [heading];
  });
  const notes = gaps.map(({ machine = 'This machine', message }) => `${machine}: ${message}`);
  return [...(found.length > 0 ? found : ['No sessions match.']), ...notes].join('\n');
}

export function addSearchCommand(session: Command): void {
  session
    .command('search <words...>')
    .description('find sessions by title, folder, owner or transcript, archived ones too')
    .addOption(machineOption())
    .addOption(new Option('--all', 'search every machine, through DROVER_URL').conflicts('machine'))
    .addOption(jsonOption())
    .action(async (words: string[], options: TargetOptions & ReportOptions & { all?: boolean }) => {
      const query = words.join(' ');
      const findings = options.all
        ? await searchFleet(query)
        : await withTarget(options, (client) => searchMachine(client, query, options.machine));
      report(options, findings, describe);
    });
}
