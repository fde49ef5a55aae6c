// Measures the built `drover` with 1,000 providers: tsx e2e/bench/providers.ts [PROVIDER_FOLDER]
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { cpus, loadavg, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { WebSocket } from 'ws';

const PROVIDERS = 1000;
const LOADS = 7;
const EDITS = 10;
const TARGET_MS = { load: 1000, edit: 300 };
const PATIENCE_MS = 60_000;

const inRepository = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const DROVER = inRepository('agent/bin/drover.js');
const template = process.argv[2] ?? inRepository('examples/providers/cli/python');
const manifest = JSON.parse(readFileSync(join(template, 'provider.v1.json'), 'utf8'));
const specFile: string = manifest.compatibility[0].spec;
const spec = JSON.parse(readFileSync(join(template, specFile), 'utf8'));

const home = mkdtempSync(join(tmpdir(), 'drover-bench-'));
const env = { ...process.env, DROVER_HOME: home };
const fileOf = (type: string, file: string) => join(home, 'providers/cli', type, file);
const specText = (type: string, binary: string) => JSON.stringify({ ...spec, id: type, binary }, null, 2);

const SAVES: Record<string, (path: string, text: string) => void> = {
  'written in place': writeFileSync,
  'renamed over': (path, text) => {
    writeFileSync(`${path}.tmp`, text);
    renameSync(`${path}.tmp`, path);
  },
  'deleted and created': (path, text) => {
    rmSync(path);
    writeFileSync(path, text);
  },
};

function report(what: string, times: number[], target?: number): void {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  const median = sorted[sorted.length >> 1] ?? Number.NaN;
  const missed = target !== undefined && !(median < target);
  const verdict = target === undefined ? '' : ` (target ${target} ms: ${missed ? 'MISSED' : 'met'})`;
  console.log(`${what}: median ${median} ms, slowest ${sorted.at(-1)} ms${verdict}`);
  if (missed) process.exitCode = 1;
}

function timeListing(expected: number): number {
  const started = performance.now();
  const output = execFileSync(process.execPath, [DROVER, 'provider', 'list', '--json'], {
    env,
    maxBuffer: 2 ** 26,
  });
  const elapsed = performance.now() - started;
  const loaded = JSON.parse(output.toString()).filter((each: { spec: string | null }) => each.spec).length;
  if (loaded !== expected) throw new Error(`${loaded} providers loaded, not ${expected}`);
  return elapsed;
}

async function until(what: string, holds: () => boolean): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!holds()) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(2);
  }
}

async function withDaemon<T>(act: (log: () => string) => Promise<T>): Promise<T> {
  const daemon = spawn(process.execPath, [DROVER, 'daemon', 'run'], {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(daemon, 'exit');
  let log = '';
  daemon.stderr.on('data', (text) => {
    log += text;
  });
  try {
    await until('the watcher', () => log.includes('Hot-reload watcher active'));
    return await act(() => log);
  } finally {
    daemon.kill();
    await exited;
  }
}

async function loadTimeIn(log: () => string): Promise<number> {
  const loaded = new RegExp(`Loaded ${PROVIDERS} providers in (\\d+) ms`);
  await until('the providers', () => loaded.test(log()));
  return Number(loaded.exec(log())?.[1]);
}

async function timeEdits(): Promise<void> {
  await sleep(1000);
  const socket = new WebSocket('ws://local', {
    createConnection: () => connect(join(home, 'run/daemon.sock')),
  });
  let listing = '';
  socket.on('message', (data) => {
    listing = data.toString();
  });
  await once(socket, 'open');
  socket.send(JSON.stringify({ id: 1, method: 'subscription', params: { path: 'providers.watch' } }));
  await until('the listing', () => listing.includes('bench-0'));
  let edit = 0;
  for (const [style, save] of Object.entries(SAVES)) {
    const times = [];
    for (let round = 0; round < EDITS; round++) {
      await sleep(500);
      const [type, binary] = [`bench-${(++edit * 31) % PROVIDERS}`, `edit-${edit}`];
      const started = performance.now();
      save(fileOf(type, specFile), specText(type, binary));
      await until(`a spec that was ${style}`, () => listing.includes(`"${binary}"`));
      times.push(performance.now() - started);
    }
    report(`One spec ${style}, until a subscriber has it`, times, TARGET_MS.edit);
  }
  socket.close();
}

try {
  console.log(
    `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load average ${loadavg()[0]}`,
  );
  writeFileSync(join(home, 'config.json'), JSON.stringify({ providerSourceMode: 'no-upstream' }));
  report(
    '"provider list" with none',
    Array.from({ length: LOADS }, () => timeListing(0)),
  );
  for (let index = 0; index < PROVIDERS; index++) {
    const type = `bench-${index}`;
    mkdirSync(dirname(fileOf(type, specFile)), { recursive: true });
    writeFileSync(fileOf(type, specFile), specText(type, spec.binary));
    writeFileSync(fileOf(type, 'provider.v1.json'), JSON.stringify({ ...manifest, type }, null, 2));
  }
  const loads = Array.from({ length: LOADS }, () => timeListing(PROVIDERS));
  report(`"provider list" with ${PROVIDERS}, from start to exit`, loads);
  const starts = [];
  for (let round = 0; round < LOADS; round++) starts.push(await withDaemon(loadTimeIn));
  report(`A new daemon loading ${PROVIDERS}, by its log`, starts, TARGET_MS.load);
  await withDaemon(timeEdits);
} finally {
  rmSync(home, { recursive: true, force: true });
}
