/** Each measure takes one round on one contender, and fails if the viewer ends with the wrong screen. */
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '../../../schemas/src/limits';
import type { Drover } from '../rig/drover';
import { processorMs } from '../rig/processes';
import { type Contender, draw, PROMPT, Shell, SIZE } from '../rig/shell';
import { slowLink } from '../rig/slow-link';

const KEYS = 2000;
const TYPING_MS = 2000;
const SLOW_BYTES_PER_SECOND = 1e6;
const FLOOD_MS = 3000;
const QUIET_MS = 300;
const ATTACHES = 20;
/** So that each finds the three processes at rest. */
const ATTACH_GAP_MS = 20;

export interface Log {
  path: string;
  bytes: number;
  /** What a terminal shows of it at the end, above the prompt. */
  lastRows: string;
}

export interface Round {
  /** One for each key, log or attach. */
  ms: number[];
  /** That of the contender's own processes, over all of them. */
  processorMs: number;
  /** The share of a log's bytes that reached the viewer. */
  delivered?: number;
}

async function timed(contender: Contender, act: () => Promise<number[]>): Promise<Round> {
  const pids = contender.pids();
  const before = processorMs(pids);
  return { ms: await act(), processorMs: processorMs(pids) - before };
}

export async function echo(contender: Contender): Promise<Round> {
  await using shell = await Shell.open(contender);
  await shell.becomeCat();
  let typed = '';
  const round = await timed(contender, async () => {
    const ms: number[] = [];
    for (const end = performance.now() + TYPING_MS; ms.length < KEYS && performance.now() < end; ) {
      const key = String.fromCharCode(97 + (ms.length % 26));
      typed += key;
      ms.push(await shell.time(key, key));
    }
    return ms;
  });
  assert.equal((await shell.screen()).replaceAll('\n', '').split('typing:').at(-1), typed);
  return round;
}

export async function echoBesideFlood(contender: Contender, log: Log): Promise<Round> {
  await using flooded = await Shell.open(contender);
  flooded.type(`while cat ${log.path}; do :; done\r`);
  const round = await echo(contender);
  assert(flooded.bytes > 100_000, 'The flood did not reach its viewer.');
  return round;
}

export async function printLog(contender: Contender, log: Log, url?: string): Promise<Round> {
  await using shell = await Shell.open(contender, url);
  const round = await timed(contender, async () => [await shell.run(`cat ${log.path}`)]);
  assert.equal(await shell.screen(), `${log.lastRows}\n${PROMPT}`);
  return { ...round, delivered: shell.bytes / log.bytes };
}

export async function printLogSlowly(contender: Contender, log: Log): Promise<Round> {
  using link = await slowLink(contender.url, SLOW_BYTES_PER_SECOND);
  return await printLog(contender, log, link.url);
}

export async function interrupt(contender: Contender): Promise<Round> {
  using link = await slowLink(contender.url, SLOW_BYTES_PER_SECOND);
  await using shell = await Shell.open(contender, link.url);
  shell.type('yes\r');
  await sleep(FLOOD_MS);
  const round = await timed(contender, async () => [await shell.time('\x03', PROMPT)]);
  const { bytes } = shell;
  await sleep(QUIET_MS);
  assert.equal(shell.bytes, bytes, 'Output came after the prompt.');
  assert.match(await shell.screen(), new RegExp(`^[y\n^C]+${PROMPT}$`));
  return round;
}

/** From asking for a terminal, on a socket that is open, to its first screen. Takes turns between the two. */
export async function attach(drover: Drover, log: Log): Promise<Record<'full' | 'empty', number[]>> {
  using person = await drover.dial();
  const ids = { full: await person.start(), empty: await person.start() };
  const filling = await person.view(ids.full);
  filling.type(`tail -n ${LIMITS.scrollbackLines + SIZE.rows} ${log.path}\r`);
  const lastRow = log.lastRows.split('\n').at(-1);
  while (!(await person.sessions.screen.query({ sessionId: ids.full })).text.includes(lastRow))
    await sleep(50);
  filling.close();

  const ms = { full: [], empty: [] };
  for (let count = 0; count < ATTACHES; count++) {
    for (const [name, sessionId] of Object.entries(ids)) {
      await sleep(ATTACH_GAP_MS);
      let screen: Uint8Array;
      const from = performance.now();
      const terminal = await person.view(sessionId, (data) => {
        screen ??= data;
      });
      ms[name].push(performance.now() - from);
      terminal.close();
      assert.equal((await draw(screen)).includes(lastRow), name === 'full');
    }
  }
  for (const sessionId of Object.values(ids)) await person.sessions.stop.mutate({ sessionId });
  return ms;
}
