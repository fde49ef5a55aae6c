// Weighs the built agent, idle and with 50 sessions, against bare Node. docs/performance.md has the method.
//   tsx e2e/bench/memory.ts [idle | sessions]
import { setTimeout as sleep } from 'node:timers/promises';
import { Running } from '../support/programs';
import { Drover } from './rig/drover';
import { temporaryFolder } from './rig/folder';
import { startTtyd, startWetty } from './rig/peers';
import { processorMs, residentMb } from './rig/processes';
import { figure, printHeader, printRow, verdict } from './rig/report';
import { Shell } from './rig/shell';

const SETTLE_MS = 20_000;
const WATCH_MS = 20_000;
const SESSIONS = 50;

const [only] = process.argv.slice(2);
if (![undefined, 'idle', 'sessions'].includes(only)) {
  console.error('Usage: memory.ts [idle | sessions]');
  process.exit(2);
}

const folder = temporaryFolder();
await using ttyd = await startTtyd();
await using wetty = await startWetty();
await using drover = new Drover(folder);
const bare = new Running(process.execPath, ['--eval', 'setInterval(() => {}, 1e6)'], { env: {} });
process.on('exit', () => bare.child.kill());
await drover.start();
// As on a machine whose page someone has opened, which keeps its providers checked from then on.
using person = await drover.dial();
await person.providers.list.query();

function weigh(title: string, target: number): void {
  const [ours, base] = [residentMb(drover.agentPids()), residentMb([bare.child.pid])];
  const peers = [ttyd, wetty].map(({ name, pids }) => `${name} ${figure(residentMb(pids()))} MB`);
  const cells = [`${figure(ours)} MB`, `Bare Node, ${figure(base)} MB`, `${figure(ours / base)}×`];
  printRow(title, ...cells, verdict(ours / base, target), peers.join(', '));
}

printHeader('Measure', 'Drover', 'Against', 'Ratio', 'Target', 'Peers');
if (only !== 'sessions') {
  await sleep(SETTLE_MS);
  const everyone = [drover.agentPids(), ttyd.pids(), wetty.pids()];
  const before = everyone.map(processorMs);
  await sleep(WATCH_MS);
  const [ours, ...theirs] = everyone.map((pids, at) => (100 * (processorMs(pids) - before[at])) / WATCH_MS);
  weigh('Connected idle agent, all processes', 2);
  const peers = `ttyd ${figure(theirs[0])}%, wetty ${figure(theirs[1])}%`;
  printRow(
    'The same, processor time',
    `${figure(ours)}% of a core`,
    '–',
    '–',
    verdict(ours, 0.5, '%'),
    peers,
  );
}
if (only !== 'idle') {
  for (let count = 0; count < SESSIONS; count++)
    await Promise.all([drover, ttyd, wetty].map((contender) => Shell.open(contender)));
  await sleep(SETTLE_MS);
  weigh(`${SESSIONS} idle sessions, their programs excluded`, 5);
}
await bare.kill();
