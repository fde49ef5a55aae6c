// Measures how soon the built product shows a dialog, and an idle agent, in a browser. docs/inbox.md has the method.
//   tsx e2e/bench/status.ts [--rounds N] [TYPE…]
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { expect as baseExpect, chromium } from '@playwright/test';
import { connectToTarget, type MachineClient } from '../../agent/src/cli/target';
import { newId } from '../../schemas/src/ids';
import { signIn } from '../support/dashboard';
import { TestMachine } from '../support/machine';
import { inRepo } from '../support/programs';
import { OWNER, TestRelay } from '../support/relay';
import { builtIns, frameBefore, frameShowing, MARKER_LAG_MS, type Play } from './status/recordings';
import { Watcher } from './status/watcher';

const TARGET_MS = { dialog: 300, idle: 1000 };
/** A new player starts this often, so that about ten run at once. */
const STAGGER_MS = 2000;
const FAKES = [
  { type: 'fake-agent', specFile: 'specs/1.0.json', allow: 'Yes' },
  { type: 'fake-acp-agent', allow: 'Go ahead' },
];

const expect = baseExpect.configure({ timeout: 300_000 });
const { values, positionals: wanted } = parseArgs({
  options: { rounds: { type: 'string', default: '20' } },
  allowPositionals: true,
});
const rounds = Number(values.rounds);
const agents = builtIns();
const known = [...FAKES, ...agents].map(({ type }) => type);
if (!Number.isInteger(rounds) || rounds < 1 || wanted.some((type) => !known.includes(type))) {
  console.error(`Usage: status.ts [--rounds N] [${known.join(' | ')}]…`);
  process.exit(2);
}
const isWanted = (type: string) => wanted.length === 0 || wanted.includes(type);

/** Milliseconds. One that never showed is infinite. */
type Delays = Record<keyof typeof TARGET_MS, number[]>;

interface Rig {
  machine: TestMachine;
  daemon: MachineClient;
  watcher: Watcher;
}

/** A provider that runs Node with these arguments: in a PTY under the spec, or over ACP if there is none. */
function addProvider({ home }: TestMachine, type: string, spec: object | undefined, args: string[]): string {
  const category = spec ? 'cli' : 'acp';
  const dir = join(home, 'providers', category, type);
  mkdirSync(dir, { recursive: true });
  const binary = process.execPath;
  const manifest = {
    type,
    name: type,
    category,
    spawn: { command: binary, args },
    ...(spec
      ? { binary, compatibility: [{ ideVersion: '>=0.0.0', spec: 'spec.json' }] }
      : { acp: { askingMode: 'ask' } }),
  };
  writeFileSync(join(dir, 'provider.v1.json'), JSON.stringify(manifest));
  if (spec)
    writeFileSync(join(dir, 'spec.json'), JSON.stringify({ ...spec, id: type, binary, spawn_args: args }));
  return type;
}

async function enable({ daemon }: Rig, types: string[]): Promise<void> {
  await daemon.providers.reload.mutate();
  for (const type of types) await daemon.providers.setEnabled.mutate({ type, enabled: true });
}

async function measureFake(rig: Rig, { type, specFile, allow }: (typeof FAKES)[number]): Promise<Delays> {
  const { machine, daemon, watcher } = rig;
  const spec = specFile && JSON.parse(readFileSync(inRepo(`e2e/${type}/${specFile}`), 'utf8'));
  const args = ['--import', inRepo('e2e/bench/status/note-writes.mjs'), inRepo(`e2e/${type}/agent.mjs`)];
  const provider = addProvider(machine, `bench-${type}`, spec, args);
  await enable(rig, [provider]);
  const sessionId = newId();
  await daemon.sessions.start.mutate({ sessionId, provider, cwd: machine.workDir });

  async function delay(text: string, shows: keyof Delays): Promise<number> {
    const from = Date.now();
    await daemon.sessions.send.mutate({ sessionId, messageId: newId(), text });
    await expect.poll(() => watcher.find(sessionId, shows, from)).toBeDefined();
    const line = machine.lines(`${sessionId}.writes`).findLast((each) => each.startsWith(shows));
    return watcher.find(sessionId, shows, from).at - Number(line.split(' ')[1]);
  }
  const delays: Delays = { dialog: [], idle: [] };
  for (let round = 0, from = 0; round < rounds; round++) {
    await expect.poll(() => watcher.find(sessionId, 'idle', from)).toBeDefined();
    delays.idle.push(await delay('work 700', 'idle'));
    delays.dialog.push(await delay(`ask make step-${round}`, 'dialog'));
    from = Date.now();
    await watcher.inbox.locator('[data-closed=false]').getByRole('button', { name: allow }).click();
  }
  await daemon.sessions.stop.mutate({ sessionId });
  await daemon.sessions.remove.mutate({ sessionId });
  return delays;
}

async function measureBuiltIn(rig: Rig, { type, spec, plays }: (typeof agents)[number]): Promise<Delays> {
  const { machine, daemon, watcher } = rig;
  const providers = plays.map(({ frames }, index) => {
    const script = join(machine.dir, `${type}-${index}.json`);
    writeFileSync(script, JSON.stringify(frames));
    return addProvider(machine, `bench-${type}-${index}`, spec, [
      inRepo('e2e/bench/status/player.mjs'),
      script,
    ]);
  });
  await enable(rig, providers);

  async function run(_: unknown, round: number): Promise<{ play: Play; sessionId: string }> {
    const [play, provider, sessionId] = [
      plays[round % plays.length],
      providers[round % plays.length],
      newId(),
    ];
    await sleep(round * STAGGER_MS);
    await daemon.sessions.start.mutate({ sessionId, provider, cwd: machine.workDir, size: play.size });
    await expect.poll(async () => (await daemon.sessions.get.query({ sessionId })).status).toBe('exited');
    await daemon.sessions.remove.mutate({ sessionId });
    return { play, sessionId };
  }

  const delays: Delays = { dialog: [], idle: [] };
  for (const { play, sessionId } of await Promise.all(Array.from({ length: rounds }, run))) {
    const writtenAt: number[] = JSON.parse(machine.read(`${sessionId}.json`));
    for (const { status, began, ended } of play.turns) {
      const what = status === 'idle' ? 'idle' : 'dialog';
      const from = Math.max(writtenAt[began], writtenAt[ended] - MARKER_LAG_MS);
      const seen = watcher.find(sessionId, what, from);
      const drawn = seen && what === 'dialog' ? await frameShowing(play, seen.options, began) : undefined;
      const delay = seen ? Math.max(0, seen.at - writtenAt[drawn ?? frameBefore(play, ended)]) : Infinity;
      delays[what].push(delay);
      if (delay > TARGET_MS[what])
        console.error(
          `  ${type} ${play.name}, ${what} at ${(play.frames[ended][0] / 1000).toFixed(1)} s: ${delay} ms`,
        );
    }
  }
  return delays;
}

function report(name: string, delays: Delays): void {
  const cells = Object.entries(TARGET_MS).map(([what, target]) => {
    const sorted: number[] = delays[what].toSorted((a, b) => a - b);
    const rank = (share: number) => sorted[Math.ceil(sorted.length * share) - 1];
    if (sorted.length === 0) return '0 | – | –';
    const missed = rank(0.95) > target;
    if (missed) process.exitCode = 1;
    return `${sorted.length} | ${rank(0.5)} ms | ${rank(0.95)} ms${missed ? ' MISSED' : ''}`;
  });
  console.log(`| ${name} | ${cells.join(' | ')} |`);
}

const dir = realpathSync(mkdtempSync(join(tmpdir(), 'drover-bench-')));
const relay = new TestRelay(join(dir, 'relay'));
const machine = new TestMachine('bench', join(dir, 'machine'));
const browser = await chromium.launch({ executablePath: process.env.DROVER_TEST_BROWSER || undefined });
try {
  console.log(
    `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load average ${loadavg()[0]}`,
  );
  await relay.start();
  await relay.addUser(OWNER, 'owner');
  await machine.enrol(relay.url, await relay.addToken());
  await machine.startDaemon();
  await machine.daemon.printed(/Connected to/);
  process.env.DROVER_HOME = machine.home;
  const { client: daemon, peer } = await connectToTarget({});
  // Tall, so that the list of sessions draws every row.
  const context = await browser.newContext({ viewport: { width: 1440, height: 1400 } });
  await signIn(await context.newPage(), relay.url);
  const rig = { machine, daemon, watcher: await Watcher.open(context, relay.url) };

  console.log(
    '| Agent | Dialogs | Median | p95 | Turns ended | Median | p95 |\n|---|---|---|---|---|---|---|',
  );
  for (const fake of FAKES) if (isWanted(fake.type)) report(fake.type, await measureFake(rig, fake));
  for (const agent of agents) if (isWanted(agent.type)) report(agent.type, await measureBuiltIn(rig, agent));
  peer.close();
} finally {
  await browser.close();
  await machine.dispose();
  await relay.process?.kill();
  rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
}
