// Measures the built relay's reports over 100,000 stored slices: npm run bench -- usage
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import { TestMachine } from '../support/machine';
import { OWNER, TestRelay } from '../support/relay';
import { asPerson } from '../support/sockets';
import { HISTORY, storeHistory } from './usage/history';

const ROUNDS = 9;
const SLICES = HISTORY.machines * HISTORY.sessionsPerMachine * HISTORY.slicesPerSession;
/** How much longer all the machines may take than one of them: in proportion, and half as much again. */
const TARGET_RATIO = 1.5 * HISTORY.machines;

let calls = 0;

/** A socket takes one call at a time here, so the next message is its answer. */
async function query(socket: WebSocket, path: string, input?: object) {
  socket.send(JSON.stringify({ id: ++calls, method: 'query', params: { path, input } }));
  const [message] = await once(socket, 'message', { signal: AbortSignal.timeout(120_000) });
  const { result, error } = JSON.parse(message.toString());
  if (error) throw new Error(`${path}: ${error.message}`);
  return result.data;
}

async function timed(act: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await act();
  return performance.now() - started;
}

function expectSlices(counted: number, stored: number): void {
  if (counted !== stored) throw new Error(`${counted} slices were counted, not ${stored}`);
}

async function report(socket: WebSocket, input: object, slices = SLICES): Promise<void> {
  expectSlices((await query(socket, 'usage.report', input)).totals.outputTokens.value, slices);
}

async function exportAll(socket: WebSocket): Promise<void> {
  let page = { rows: [], next: undefined };
  let counted = 0;
  do {
    page = await query(socket, 'usage.rows', { cursor: page.next });
    for (const { outputTokens } of page.rows) counted += outputTokens;
  } while (page.next !== null);
  expectSlices(counted, SLICES);
}

/** Prints a row, and returns its median. */
function print(what: string, times: number[]): number {
  const sorted = times.toSorted((a, b) => a - b);
  const median = sorted[sorted.length >> 1];
  console.log(`| ${what} | ${sorted.length} | ${Math.round(median)} ms | ${Math.round(sorted.at(-1))} ms |`);
  return median;
}

/** The cases take turns, so that other work on the machine slows them alike. */
async function measure(relay: TestRelay, machineId: string): Promise<void> {
  const [socket, bystander] = [await asPerson(relay), await asPerson(relay)];
  const cases = Object.entries({
    'A report on one machine': () => report(socket, { machineId }, SLICES / HISTORY.machines),
    'A report on all of them': () => report(socket, {}),
    'A report on a year of cost, by model': () =>
      report(socket, { days: 365, metric: 'cost', groupBy: 'model' }),
    'Every page of an export': () => exportAll(socket),
  }).map(([what, act]) => ({ what, act, times: [] }));
  for (let round = 0; round < ROUNDS; round++)
    for (const { act, times } of cases) times.push(await timed(act));

  const waits = [];
  for (let round = 0; round < ROUNDS; round++) {
    const running = report(socket, {});
    await sleep(50);
    waits.push(await timed(() => query(bystander, 'machines.list')));
    await running;
  }

  console.log('| What | Runs | Median | Slowest |\n|---|---|---|---|');
  const [one, all] = cases.map(({ what, times }) => print(what, times));
  print('Listing the machines during a report', waits);
  const missed = !(all / one < TARGET_RATIO);
  const verdict = `target ${TARGET_RATIO}: ${missed ? 'MISSED' : 'met'}`;
  console.log(`All machines take ${(all / one).toFixed(1)} times as long as one (${verdict})`);
  if (missed) process.exitCode = 1;
}

const dir = mkdtempSync(join(tmpdir(), 'drover-bench-'));
const relay = new TestRelay(dir);
try {
  console.log(
    `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load average ${loadavg()[0]}`,
  );
  await relay.start();
  relay.apiKey = await relay.addUser(OWNER, 'owner');
  const machines = Array.from(
    { length: HISTORY.machines },
    (_, index) => new TestMachine(`bench-${index}`, join(dir, `bench-${index}`)),
  );
  for (const machine of machines) await machine.enrol(relay.url, await relay.addToken());
  await relay.process.kill();
  await storeHistory(join(dir, 'home/relay'));
  await relay.start();
  await measure(relay, machines[0].id);
} finally {
  await relay.process?.kill();
  rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
}
