import { spawn } from 'node-pty';
import { expect, test } from '../support/fixtures';
import { DROVER, inRepo, isAlive, parentOf, parsed, run } from '../support/programs';

test('an ACP session is driven through the relay, outlives its daemon, and is resumed with its usage after its host dies', async ({
  relay,
  machine,
}) => {
  const cli = (...args) => run(DROVER, [...args, '--machine', machine.name], { env: relay.cliEnv() });
  const json = async (...args) => parsed(await cli(...args, '--json'));
  machine.addProvider(inRepo('e2e/fake-acp-agent'));
  await json('provider', 'enable', 'fake-acp-agent');
  const { id, pid } = await json(
    'session',
    'start',
    'fake-acp-agent',
    '--cwd',
    '~/project',
    '--prompt',
    'ask make',
  );
  const { dialog } = await machine.waitFor(id, 'approval');
  await json('session', 'set', id, 'model', 'large');
  expect((await cli('session', 'show', id)).stdout).toMatch(
    /model = large {2}\(or small\)[\s\S]*\/review, \/compact/,
  );

  let printed = '';
  const terminal = spawn(DROVER, ['session', 'attach', id], { env: machine.env });
  terminal.onData((text) => {
    printed += text;
  });
  await expect.poll(() => printed).toContain('has no terminal');

  await machine.daemon.kill('SIGKILL');
  await machine.startDaemon();
  await machine.daemon.printed(/Connected to/);
  await json('session', 'answer', id, 'yes', '--dialog', dialog.id);
  await json('session', 'send', id, 'usage input=1200 output=30 cost=0.25');
  await json('session', 'send', id, 'child');
  await machine.waitFor(id, 'idle');

  process.kill(parentOf(pid), 'SIGKILL');
  await machine.waitFor(id, 'lost');
  await json('session', 'resume', id);
  expect(isAlive(Number(machine.read('child.pid')))).toBe(false);
  await json('session', 'send', id, 'usage input=5 output=0 cost=0.5');
  await json('session', 'send', id, 'status');
  await machine.waitFor(id, 'idle');
  // The agent replayed its first cost as it loaded the conversation.
  expect((await cli('session', 'usage', id)).stdout).toMatch(/^large +1,205 +30 +- +- +- +- +0\.50 USD$/m);
  expect((await json('session', 'transcript', id)).map(({ role, text }) => `${role}: ${text}`)).toEqual([
    'user: ask make',
    'tool: execute: make\nok',
    'system: Model set to Large model.',
    'assistant: It ran.',
    'user: usage input=1200 output=30 cost=0.25',
    'assistant: Counted.',
    'user: child',
    'user: usage input=5 output=0 cost=0.5',
    'assistant: Counted.',
    'user: status',
    'assistant: ask large low',
  ]);
});
