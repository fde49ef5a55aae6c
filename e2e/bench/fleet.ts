/** One relay with a simulated fleet, beside one with none: its memory, its echo, and a restart. */
import { setTimeout as sleep } from 'node:timers/promises';
import { residentBytes } from '../support/programs';
import { withSites } from './fleet/site';
import { judge } from './fleet/verdicts';
import { Drover } from './rig/drover';
import { median, percentile } from './rig/report';
import { Shell } from './rig/shell';

/** Long enough for two rounds of heartbeats. */
const TYPING_MS = 20_000;
/** So that keys fall at all moments of the fleet's work, and not mostly in its lulls. */
const KEY_GAP_MS = 10;

const seconds = (since: number) => (performance.now() - since) / 1000;
const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;

/** The relays take turns, so that other work on the machine slows them alike. */
async function typeInto(drovers: Drover[]) {
  const subjects = [];
  for (const drover of drovers) {
    await drover.connectMachine();
    const shell = await Shell.open(drover);
    await shell.becomeCat();
    subjects.push({ shell, pid: drover.relay.process.child.pid, times: [], memory: [] });
  }
  for (const began = performance.now(); performance.now() - began < TYPING_MS; ) {
    for (const { shell, pid, times, memory } of subjects) {
      times.push(await shell.time('x', 'x'));
      memory.push(residentBytes(pid));
      await sleep(KEY_GAP_MS);
    }
  }
  for (const { shell } of subjects) await shell[Symbol.asyncDispose]();
  return subjects.map(({ times, memory }) => ({
    p50: median(times),
    p99: percentile(times, 0.99),
    resident: median(memory),
  }));
}

await withSites(0, async (empty, full) => {
  // A relay that has just created its database holds more memory, which would flatter the other.
  await empty.relay.process.kill();
  await empty.relay.start();

  const joined = performance.now();
  await full.connectMachines();
  console.log(`${full.size} machines connected for the first time in ${seconds(joined).toFixed(1)} s`);

  const stopped = performance.now();
  await full.relay.process.kill();
  await full.relay.start();
  const listening = seconds(stopped);
  await full.allOnline();
  const back = seconds(stopped);

  await using alone = new Drover(empty.dir, {}, empty.relay);
  await using inFleet = new Drover(full.dir, {}, full.relay);
  const [unloaded, loaded] = await typeInto([alone, inFleet]);
  const echo = ({ p50, p99 }) => `${p50.toFixed(2)} ms (p99 ${p99.toFixed(1)})`;
  judge([
    {
      what: 'Memory for each machine',
      measured: `${megabytes(loaded.resident)}, against ${megabytes(unloaded.resident)}`,
      ...{ value: (loaded.resident - unloaded.resident) / full.size / 1000, most: 50, unit: ' kB' },
    },
    {
      what: 'Keystroke echo, p50',
      measured: `${echo(loaded)}, against ${echo(unloaded)}`,
      ...{ value: loaded.p50 / unloaded.p50, most: 1.5, unit: '×' },
    },
    {
      what: 'All back after a restart',
      measured: `listening after ${listening.toFixed(1)} s`,
      ...{ value: back, most: 60, unit: ' s' },
    },
  ]);
});
