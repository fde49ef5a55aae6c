// Checks that memory stays flat while sessions and viewers come and go. docs/performance.md has the rule.
//   tsx e2e/bench/soak.ts [--minutes N]
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { inRepo } from '../support/programs';
import { Drover } from './rig/drover';
import { temporaryFolder } from './rig/folder';
import { figure, median, printHeader, printRow, verdict } from './rig/report';
import { until, visit } from './soak/visit';

const SAMPLES = 20;
const VISIT_EVERY_MS = 1500;
/** How far the last quarter's median may be above the second's. The first quarter warms up. */
const GROWTH_PERCENT = { live: 5, resident: 10 };

const minutes = Number(parseArgs({ options: { minutes: { type: 'string', default: '20' } } }).values.minutes);
if (!(minutes > 0)) {
  console.error('Usage: soak.ts [--minutes N]');
  process.exit(2);
}

const folder = temporaryFolder();
await using drover = new Drover(folder, {
  NODE_OPTIONS: `--require ${JSON.stringify(inRepo('e2e/bench/soak/probe.cjs'))}`,
  SOAK_FOLDER: folder,
});
await drover.start();
drover.machine.addProvider(inRepo('e2e/fake-agent'));
await drover.machine.json('provider', 'enable', 'fake-agent');
using resident = await drover.dial();
const lasting = await resident.start();
// Its scrollback and recent output are then full, and grow no further.
(await resident.view(lasting)).type('seq 300000\r');

async function sample(pid: number): Promise<typeof GROWTH_PERCENT> {
  const file = join(folder, `${pid}.json`);
  rmSync(file, { force: true });
  process.kill(pid, 'SIGUSR2');
  await until('a sample', () => existsSync(file));
  return JSON.parse(readFileSync(file, 'utf8'));
}

const pids = drover.pids();
const processes = ['Relay', 'Daemon', 'Host'].map((name, at) => ({ name, pid: pids[at], samples: [] }));
const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;
const startedAt = performance.now();
let number = 0;
for (let count = 1; count <= SAMPLES; count++) {
  do await Promise.all([visit(drover, { resident, lasting, number: ++number }), sleep(VISIT_EVERY_MS)]);
  while (performance.now() - startedAt < (minutes * 60_000 * count) / SAMPLES);
  for (const { pid, samples } of processes) samples.push(await sample(pid));
  const latest = processes.map(({ name, samples }) => `${name} ${megabytes(samples.at(-1).live)}`);
  console.error(`After ${number} sessions: ${latest.join(', ')}`);
}

console.log(`${number} sessions and ${4 * number} viewers in ${minutes} minutes`);
printHeader('Process', 'Memory', 'Second quarter', 'Last quarter', 'Growth', 'Target');
for (const { name, samples } of processes) {
  for (const [kind, limit] of Object.entries(GROWTH_PERCENT)) {
    const quarter = (index: number) =>
      median(samples.slice((index * SAMPLES) / 4, ((index + 1) * SAMPLES) / 4).map((each) => each[kind]));
    const growth = 100 * (quarter(3) / quarter(1) - 1);
    const cells = [megabytes(quarter(1)), megabytes(quarter(3)), `${figure(growth)}%`];
    printRow(name, kind, ...cells, verdict(growth, limit, '%'));
  }
}
