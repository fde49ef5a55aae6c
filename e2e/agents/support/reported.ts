// What each agent says that it used, read from its own files and messages with none of the product's code.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TestMachine } from '../../support/machine';
import { agentsBinDir } from './install';

/** Under the names of a report's totals, with the cost in dollars. */
export type Figures = Record<string, number>;

const NAMES = 'inputTokens outputTokens cachedInputTokens cacheWriteTokens reasoningTokens totalTokens';

/** `keys` are the agent's names for those figures, in that order. A dash stands for one that it lacks. */
const named = (usage, keys: string): Figures =>
  Object.fromEntries(
    keys
      .split(' ')
      .flatMap((key, index) => (usage?.[key] == null ? [] : [[NAMES.split(' ')[index], usage[key]]])),
  );

function added(all: Figures[]): Figures {
  const totals: Figures = {};
  for (const figures of all.filter((each) => Object.values(each).some(Boolean)))
    for (const [name, value] of Object.entries(figures)) totals[name] = (totals[name] ?? 0) + value;
  return totals;
}

const dollars = (amount?: number): Figures => (amount ? { cost: amount } : {});
const lastOfEach = (records, idOf) => [...new Map(records.map((each) => [idOf(each), each])).values()];

/** The last line may be unfinished, and a readiness probe's output is no record. */
const recordsOf = (text: string) =>
  text
    .split('\n')
    .slice(0, -1)
    .filter((line) => line.startsWith('{"'))
    .map((line) => JSON.parse(line));

/** Where a second way is open, these go by other records than the built-in specs do. */
const IN_FILES: Record<string, [folder: string, (records) => Figures[]]> = {
  'claude-cli': [
    '.claude/projects',
    (records) => [
      ...lastOfEach(
        records.filter(({ type }) => type === 'assistant'),
        ({ message }) => message.id,
      ).map(({ message: { usage } }) =>
        named(
          { ...usage, ...usage.output_tokens_details },
          'input_tokens output_tokens cache_read_input_tokens cache_creation_input_tokens thinking_tokens',
        ),
      ),
      dollars(records.findLast((each) => each.hasUnknownModelCost === false)?.totalCostUSD),
    ],
  ],
  'codex-cli': [
    '.codex/sessions',
    (records) => [
      named(
        records.findLast(({ payload }) => payload?.info)?.payload.info.total_token_usage,
        'input_tokens output_tokens cached_input_tokens cache_write_input_tokens reasoning_output_tokens total_tokens',
      ),
    ],
  ],
  'gemini-cli': [
    '.gemini/tmp',
    (records) =>
      lastOfEach(
        records.filter(({ tokens }) => tokens),
        ({ id }) => id,
      ).map(({ tokens }) => named(tokens, 'input output cached - thoughts total')),
  ],
  'qwen-cli': [
    '.qwen/projects',
    (records) =>
      records.map(({ usageMetadata }) =>
        named(
          usageMetadata,
          'promptTokenCount candidatesTokenCount cachedContentTokenCount - thoughtsTokenCount totalTokenCount',
        ),
      ),
  ],
  'copilot-cli': [
    '.copilot/session-state',
    (records) =>
      records
        .filter(({ type }) => type === 'session.usage_record')
        .map(({ data }) =>
          named(data.usage, 'inputTokens outputTokens cacheReadTokens cacheWriteTokens reasoningTokens'),
        ),
  ],
};

const OPENCODE_SESSIONS = `
import json, sqlite3, sys
database = sqlite3.connect(f'file:{sys.argv[1]}?mode=ro', uri=True)
database.row_factory = sqlite3.Row
print(json.dumps([dict(row) for row in database.execute('''
  SELECT cost, tokens_input i, tokens_output o, tokens_cache_read c, tokens_cache_write w, tokens_reasoning r,
    (SELECT group_concat(data) FROM part WHERE session_id = session.id) text FROM session''')]))`;

/** Of the conversations in an agent's home that hold any of the prompts. */
export function reportedInFiles(type: string, home: string, prompts: string[]): Figures {
  const isWanted = (text: string) => prompts.some((prompt) => text?.includes(prompt));
  if (type === 'opencode') {
    const path = join(home, '.local/share/opencode/opencode.db');
    const rows = JSON.parse(execFileSync('python3', ['-c', OPENCODE_SESSIONS, path], { encoding: 'utf8' }));
    return added(
      rows
        .filter(({ text }) => isWanted(text))
        .map((row) => ({
          ...named({ ...row, all: row.i + row.o + row.c + row.w + row.r }, 'i o c w r all'),
          ...dollars(row.cost),
        })),
    );
  }
  const [folder, figuresIn] = IN_FILES[type];
  const texts = readdirSync(join(home, folder), { recursive: true })
    .filter((name) => name.endsWith('.jsonl'))
    .map((name) => readFileSync(join(home, folder, name), 'utf8'));
  return added(texts.filter(isWanted).flatMap((text) => figuresIn(recordsOf(text))));
}

/** Has all that an ACP agent's program prints copied to files. Returns a function that adds up its usage. */
export function tapWire(machine: TestMachine, program: string): () => Figures {
  const folder = join(machine.dir, 'wire');
  mkdirSync(folder);
  // One for each process, or a readiness probe's output could land within a long line of the session's.
  const path = join(folder, '$(date +%s%N)-$$');
  const script = `#!/bin/bash\nexec "${join(agentsBinDir, program)}" "$@" > >(tee -a "${path}")\n`;
  writeFileSync(join(machine.dir, 'bin', program), script, { mode: 0o755 });
  return () => {
    const runs = [];
    let cost: number;
    const records = readdirSync(folder)
      .sort()
      .flatMap((name) => recordsOf(readFileSync(join(folder, name), 'utf8')));
    for (const { result, params } of records) {
      if (result?.protocolVersion) runs.push([]);
      const meta = params?.update?._meta;
      // Qwen marks what it replays.
      const usage = result?.usage ?? (meta?.qwenTranscript ? undefined : meta?.usage);
      if (usage) runs.at(-1).push(usage);
      cost = params?.update?.cost?.amount ?? cost;
    }
    // Copilot's results are running totals.
    const reports = runs.flatMap((run) => (program === 'copilot' ? run.slice(-1) : run));
    const keys = 'inputTokens outputTokens cachedReadTokens cachedWriteTokens thoughtTokens totalTokens';
    return added([...reports.map((usage) => named(usage, keys)), dollars(cost)]);
  };
}
