// Times the built product's terminal through the relay, in turns with ttyd and wetty. docs/performance.md has the method.
//   tsx e2e/bench/terminal.ts [--rounds N] [MEASURE…]
import { join } from 'node:path';
import { parseArgs, stripVTControlCharacters } from 'node:util';
import { Drover } from './rig/drover';
import { temporaryFolder } from './rig/folder';
import { startTtyd, startWetty } from './rig/peers';
import { sum } from './rig/processes';
import { figure, median, printHeader, printRow, verdict } from './rig/report';
import { type Contender, SIZE } from './rig/shell';
import { writeLog } from './terminal/log';
import * as take from './terminal/measures';

const LOG_BYTES = 50e6;

interface Measure {
  title: string;
  round(contender: Contender, log: take.Log): Promise<take.Round>;
  /** The most that Drover may take, as a multiple of each peer's time. */
  targets: Record<string, number>;
  /** The link, not the peer, decides its time, which is the better part of a minute. */
  peersOnce?: boolean;
}

const MEASURES: Record<string, Measure> = {
  echo: { title: 'Keystroke echo, p50', round: take.echo, targets: { wetty: 0.5, ttyd: 4 } },
  flood: {
    title: 'The same while another session floods',
    round: take.echoBesideFlood,
    targets: { wetty: 1 },
  },
  log: { title: '50 MB coloured log, fast link', round: take.printLog, targets: { ttyd: 2.5 } },
  slow: {
    title: 'The same to its final screen, at 1 MB/s',
    round: take.printLogSlowly,
    targets: { ttyd: 0.1 },
    peersOnce: true,
  },
  interrupt: {
    title: 'Ctrl-C to quiet in a flood, at 1 MB/s',
    round: take.interrupt,
    targets: { ttyd: 0.1 },
  },
};
const NAMES = [...Object.keys(MEASURES), 'attach'];

const { values, positionals } = parseArgs({
  options: { rounds: { type: 'string', default: '3' } },
  allowPositionals: true,
});
const rounds = Number(values.rounds);
const wanted = positionals.length > 0 ? positionals : NAMES;
if (!Number.isInteger(rounds) || rounds < 1 || wanted.some((name) => !NAMES.includes(name))) {
  console.error(`Usage: terminal.ts [--rounds N] [${NAMES.join(' | ')}]…`);
  process.exit(2);
}

const duration = (ms: number) => (ms < 1000 ? `${figure(ms)} ms` : `${figure(ms / 1000)} s`);

function summarise(taken: take.Round[]) {
  const ms = taken.flatMap((round) => round.ms);
  return { wall: median(ms), processor: sum(taken.map((round) => round.processorMs)) / ms.length };
}

async function compare({ title, round, targets, peersOnce }: Measure): Promise<void> {
  const rivals = peers.filter(({ name }) => name in targets);
  const taken = new Map<Contender, take.Round[]>([drover, ...rivals].map((each) => [each, []]));
  for (let count = 0; count < rounds; count++) {
    for (const [contender, results] of taken)
      if (contender === drover || count === 0 || !peersOnce) results.push(await round(contender, log));
  }
  const ours = summarise(taken.get(drover));
  const delivered = median(taken.get(drover).map((each) => each.delivered));
  for (const rival of rivals) {
    const theirs = summarise(taken.get(rival));
    const ratio = ours.wall / theirs.wall;
    printRow(
      title,
      duration(ours.wall) + (delivered < 1 ? ` (sent ${figure(100 * delivered)}% of it)` : ''),
      `${rival.name}, ${duration(theirs.wall)}`,
      `${figure(ratio)}×`,
      verdict(ratio, targets[rival.name]),
      // The kernel counts in hundredths of a second, and a peer may take less than one.
      theirs.processor > 0 ? `${figure(ours.processor / theirs.processor)}×` : '–',
    );
  }
}

async function compareAttaching(): Promise<void> {
  const ms = { full: [], empty: [] };
  for (let count = 0; count < rounds; count++)
    for (const [name, each] of Object.entries(await take.attach(drover, log))) ms[name].push(...each);
  const [full, empty] = [median(ms.full), median(ms.empty)];
  const cells = [duration(full), `An empty session, ${duration(empty)}`, `${figure(full / empty)}×`];
  printRow('Attach with full scrollback, to first screen', ...cells, verdict(full / empty, 1.5), '–');
}

function prepareLog(path: string): take.Log {
  const lastLines = writeLog(path, LOG_BYTES).slice(1 - SIZE.rows);
  return { path, bytes: LOG_BYTES, lastRows: stripVTControlCharacters(lastLines.join('\n')) };
}

const folder = temporaryFolder();
const log = prepareLog(join(folder, 'log'));
await using ttyd = await startTtyd();
await using wetty = await startWetty();
const peers = [wetty, ttyd];
await using drover = new Drover(folder);
await drover.start();
// Its host then stays between rounds, as the peers do.
using keeper = await drover.dial();
await keeper.start();

printHeader('Measure', 'Drover', 'Against', 'Ratio', 'Target', 'Ratio of processor time');
for (const name of wanted) await (name === 'attach' ? compareAttaching() : compare(MEASURES[name]));
