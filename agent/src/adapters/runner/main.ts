/** The process that runs an adapter's code, started as `adapter.js ENTRY`. */
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { dieWithParent } from '../../local/die-with-parent';
import type { Failure, Report, Request } from '../protocol';
import { Runner } from './runner';

const MAX_UNSENT_REPORTS = 100_000;

const channel = process.send?.bind(process);
// Some libraries take a channel as a sign that they run under a process manager.
process.send = undefined;
let unsent = 0;

function send(report: Report, onSent?: () => void): void {
  if (unsent > MAX_UNSENT_REPORTS && report.drover === 'event')
    throw new Error('The adapter writes faster than it can be read. Await something between writes.');
  channel?.(report, () => {
    unsent--;
    onSent?.();
  });
  unsent++;
}

function failureOf(error: unknown): Failure {
  // By name, because an adapter may bundle its own copy of the class.
  const shown = error instanceof Error && error.name === 'AdapterError' ? error.message : undefined;
  // Uncut and unwrapped, or a secret in it could not be recognised.
  return { shown, detail: inspect(error, { maxStringLength: null, breakLength: Infinity }) };
}

dieWithParent();
process.on('uncaughtException', (error) =>
  send({ drover: 'crash', failure: failureOf(error) }, () => process.exit(1)),
);

let runner: Promise<Runner> | undefined;

process.on('message', async ({ callId, method, input }: Request) => {
  try {
    runner ??= import(pathToFileURL(process.argv[2] ?? '').href).then(
      (module) => new Runner(module.default, (event) => send({ drover: 'event', event })),
    );
    send({ drover: 'result', callId, result: await (await runner)[method](input as never) });
  } catch (error) {
    send({ drover: 'failure', callId, failure: failureOf(error) });
  }
});
