/** One relay with a simulated fleet, beside one with none: its memory, its echo, and a restart. */
import { setTimeout as sleep } from 'node:timers/promises';
import { residentBytes } from '../support/programs';
import { Echoer } from './fleet/echo';
import { type Site, withSites } from './fleet/site';
import { judge } from './fleet/verdicts';
import { median, percentile } from './rig/report';

/** Long enough for two rounds of heartbeats. */
const TYPING_MS = 20_000;
/** Keys that came closer together than the host's 2 ms would be coalesced. */
const KEY_GAP_MS = 10;

const seconds = (since: number) => (performance.now() - since) / 1000;
const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;

/** The relays take turns, so that other work on the machine slows them alike. */
async function typeInto(sites: Site[]) {
  const subjects = sites.map((site) => ({ site, echoer: new Echoer(site), times: [], memory: [] }));
  try {
    await Promise.all(subjects.map(({ echoer }) => echoer.start()));
    for (const began = performance.now(); performance.now() - began < TYPING_MS; ) {
      for (const { site, echoer, times, memory } of subjects) {
        times.push(await echoer.echo());
        memory.push(residentBytes(site.relay.process.child.pid));
        await sleep(KEY_GAP_MS);
      }
    }
  } finally {
    await Promise.all(subjects.map(({ echoer }) => echoer.stop()));
  }
  return subjects.map(({ times, memory }) => ({
    p50: median(times),
    p99: percentile(times, 0.99),
    resident: median(memory),
  }));
}

await withSites(0, async (empty, full) => {
  const joined = performance.now();
  await full.connectMachines();
  console.log(`${full.size} machines connected for the first time in ${seconds(joined).toFixed(1)} s`);

  const stopped = performance.now();
  await full.relay.process.kill();
  await full.relay.start();
  const listening = seconds(stopped);
  await full.allOnline();
  const back = seconds(stopped);

  const [unloaded, loaded] = await typeInto([empty, full]);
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
