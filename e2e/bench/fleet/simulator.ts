/** The process that holds the simulated machines. It ends with its parent. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { SimulatedMachine } from './machine';

/** Each session that is idle or working changes its status this often. */
const CHANGE_EVERY_MS = 60_000;
const TICK_MS = 10;

process.on('disconnect', () => process.exit());

const { relayUrl, dir, count, startedAt } = JSON.parse(process.argv[2]);
const machines = Array.from({ length: count }, (_, index) => new SimulatedMachine(index, startedAt));
for (const machine of machines) {
  await machine.connect(relayUrl, dir);
  await nextTurn();
}

const working = machines
  .flatMap((machine) => machine.sessions.map((session) => ({ machine, session })))
  .filter(({ session }) => session.status === 'idle')
  .sort((a, b) => a.session.id.localeCompare(b.session.id));
// Half are in a turn already, so that turns end as often as they begin.
for (const [at, { machine, session }] of working.entries()) if (at % 2) machine.turn(session);

const began = performance.now();
let changes = 0;
setInterval(() => {
  const due = ((performance.now() - began) / CHANGE_EVERY_MS) * working.length;
  while (changes < due) {
    const { machine, session } = working[changes++ % working.length];
    machine.turn(session);
  }
}, TICK_MS);
