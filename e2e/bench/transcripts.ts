// Measures how long the built `drover` takes to open a 50 kB and a 50 MB conversation: npm run bench -- transcripts
import { once } from 'node:events';
import {
  appendFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { connect } from 'node:net';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { TestMachine } from '../support/machine';
import { inRepo } from '../support/programs';

const SIZES = { '50 kB': 50e3, '50 MB': 50e6 };
const OPENS = 31;
const TARGET_RATIO = 1.5;
/** Short, so that even the small history fills a page, and both opens send the same amount. */
const textOf = (index: number) => `Sheep ${index} is in.`;

const readJson = (path: string) => JSON.parse(readFileSync(inRepo(path), 'utf8'));
const historyOf = (type: string) => readJson(`agent/providers/cli/${type}/specs/1.0.json`).native_history;
const { Database } = createRequire(inRepo('agent/package.json'))('node-sqlite3-wasm');

function writeJsonl(path: string, _id: string, bytes: number): void {
  for (let index = 0, size = 0; size < bytes; size = statSync(path).size) {
    const lines = Array.from({ length: Math.ceil(bytes / 20_000) }, () => {
      const message = { content: [{ type: 'text', text: textOf(index++) }] };
      return `${JSON.stringify({ type: 'assistant', timestamp: new Date(), message })}\n`;
    });
    appendFileSync(path, lines.join(''));
  }
}

function writeSqlite(path: string, id: string, bytes: number): void {
  const database = new Database(path);
  database.exec(
    readFileSync(inRepo('agent/src/chat/testing/transcripts/opencode.sql'), 'utf8').replace(
      /^INSERT.*/gm,
      '',
    ),
  );
  database.exec('BEGIN');
  const message = database.prepare(`INSERT INTO message VALUES (?, ?, ?, '{"role":"assistant"}')`);
  const part = database.prepare('INSERT INTO part VALUES (?, ?, ?, ?, ?)');
  for (let index = 0, size = 0; size < bytes; index++) {
    const data = JSON.stringify({ type: 'text', text: textOf(index) });
    message.run([`m${index}`, id, index]);
    part.run([`p${index}`, `m${index}`, id, index, data]);
    size += data.length + 2 * id.length + 100;
  }
  for (const statement of [message, part]) statement.finalize();
  database.exec('COMMIT');
  database.close();
}

/** Two built-ins' own ways of reading and one more, each given to the fake agent. */
const FORMATS = {
  jsonl: {
    history: historyOf('claude-cli'),
    file: 'ID.jsonl',
    path: '{session_id}.jsonl',
    write: writeJsonl,
  },
  sqlite: { history: historyOf('opencode'), file: 'ID.db', path: '*.db', write: writeSqlite },
  // As spec@4 has it. No query of that kind can be read from its end, so it has no target.
  'sqlite-unpaged': {
    history: {
      source: {
        ...historyOf('opencode').source,
        page_query: undefined,
        message_query:
          "SELECT p.data AS part, 'assistant' AS role FROM message m JOIN part p ON p.message_id = m.id WHERE m.session_id = ? ORDER BY m.time_created, m.id",
      },
    },
    file: 'ID.sqlite',
    path: '*.sqlite',
    write: writeSqlite,
  },
};

const dir = mkdtempSync(join(tmpdir(), 'drover-bench-'));
const machine = new TestMachine('bench', dir);

function addProvider(type: string, source: object): void {
  const folder = join(machine.home, 'providers/cli', type);
  mkdirSync(join(folder, 'specs'), { recursive: true });
  const spec = { ...readJson('e2e/fake-agent/specs/1.0.json'), native_history: { source } };
  writeFileSync(join(folder, 'specs/1.0.json'), JSON.stringify(spec));
  writeFileSync(
    join(folder, 'provider.v1.json'),
    JSON.stringify({ ...readJson('e2e/fake-agent/provider.v1.json'), type }),
  );
}

/** From subscribing, as the chat view does, until the newest page has arrived. */
async function timeOpening(sessionId: string): Promise<{ ms: number; entries: number }> {
  const socket = new WebSocket('ws://local', {
    createConnection: () => connect(join(machine.home, 'run/daemon.sock')),
  });
  await once(socket, 'open');
  const started = performance.now();
  socket.send(
    JSON.stringify({ id: 1, method: 'subscription', params: { path: 'chat.watch', input: { sessionId } } }),
  );
  const update = await new Promise<{ parts?: unknown[] }>((resolve, reject) => {
    socket.on('message', (data) => {
      const { result, error } = JSON.parse(data.toString());
      if (error) reject(new Error(error.message));
      else if (result.data) resolve(result.data);
    });
  });
  const ms = performance.now() - started;
  socket.close();
  if (!update.parts?.length) throw new Error(`No page came, but ${JSON.stringify(update)}`);
  return { ms, entries: update.parts.length };
}

try {
  console.log(
    `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load average ${loadavg()[0]}`,
  );
  for (const [type, { history, path }] of Object.entries(FORMATS))
    addProvider(type, { ...history.source, path: join(dir, path) });
  await machine.startDaemon();
  for (const [type, { history, file, write }] of Object.entries(FORMATS)) {
    await machine.json('provider', 'enable', type);
    const sessions = [];
    for (const [size, bytes] of Object.entries(SIZES)) {
      const { id } = await machine.startSession(type);
      const { agentSessionId } = JSON.parse(machine.read(`../.drover/sessions/${id}/session.json`)).launch;
      write(join(dir, file.replace('ID', agentSessionId)), agentSessionId, bytes);
      await machine.json('session', 'stop', id);
      sessions.push({ id, size, times: [] as number[], entries: 0 });
    }
    for (let round = 0; round < OPENS; round++) {
      for (const session of sessions) {
        const { ms, entries } = await timeOpening(session.id);
        session.times.push(ms);
        session.entries = entries;
      }
    }
    const [small = 0, large = 0] = sessions.map(({ size, times, entries }) => {
      const median = times.toSorted((a, b) => a - b)[OPENS >> 1] ?? Number.NaN;
      console.log(
        `${type}, ${size}: median ${median.toFixed(1)} ms for ${entries} entries, first ${times[0]?.toFixed(1)} ms`,
      );
      return median;
    });
    const hasTarget = !history.source.message_query;
    const missed = hasTarget && !(large / small < TARGET_RATIO);
    const verdict = hasTarget ? `target ${TARGET_RATIO}: ${missed ? 'MISSED' : 'met'}` : 'no target';
    console.log(`${type}, ratio: ${(large / small).toFixed(2)} (${verdict})`);
    if (missed) process.exitCode = 1;
  }
} finally {
  await machine.dispose();
  rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
}
