import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/fixtures';
import { inRepo, isAlive, parentOf, parsed, run } from '../support/programs';

test('after an upgrade the old host keeps its sessions, and new ones go to a new host', async ({
  addMachine,
}) => {
  const machine = await addMachine({ ready: false });
  const installed = join(machine.dir, 'agent');
  for (const part of ['package.json', 'bin', 'dist', 'providers']) {
    cpSync(inRepo(`agent/${part}`), join(installed, part), { recursive: true });
  }
  const daemon = async (command: string) =>
    parsed(await run(join(installed, 'bin/drover.js'), ['daemon', command, '--json'], { env: machine.env }));
  await daemon('start');
  await machine.json('provider', 'enable', 'shell');
  const [first, second] = [await machine.startSession('shell'), await machine.startSession('shell')];
  const oldHost = parentOf(first.pid);
  expect(parentOf(second.pid)).toBe(oldHost);

  appendFileSync(join(installed, 'dist/host.js'), '\n// A newer build.\n');
  await daemon('restart');
  const third = await machine.startSession('shell');
  expect(parentOf(third.pid)).not.toBe(oldHost);
  await machine.json('session', 'send', first.id, 'echo still $((1 + 1))');
  await expect.poll(() => machine.screen(first.id)).toContain('still 2');

  for (const { id } of [first, second]) await machine.json('session', 'stop', id);
  await expect.poll(() => isAlive(oldHost)).toBe(false);
  expect(isAlive(third.pid)).toBe(true);
});
