import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { spawn } from 'node-pty';
import { SessionPage } from '../support/dashboard';
import { expect, test } from '../support/fixtures';
import { DROVER, parentOf } from '../support/programs';

const providerFile = (machine, file) => join(machine.home, 'providers/cli/fake-agent', file);

function editSpec(machine, from, to) {
  const path = providerFile(machine, 'specs/1.0.json');
  writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
}

/** The fake agent has no --version of its own. */
function giveVersion(machine, version) {
  const path = join(machine.dir, 'bin/fake-agent');
  const launch = readFileSync(path, 'utf8').trim().split('\n').at(-1);
  writeFileSync(path, `#!/bin/sh\n[ "$1" = --version ] && exec echo ${version}\n${launch}\n`);
}

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFileSync(await download.path(), 'utf8');
}

test('a provider that is recorded in a terminal becomes verified, until its program is upgraded', async ({
  page,
  machine,
}) => {
  giveVersion(machine, '1.2.3');
  await page.goto(`/machine?id=${machine.id}&tab=providers`);
  const row = page.getByTestId('provider').filter({ hasText: 'Fake agent' });
  await expect(row).toContainText('It has no recordings.');

  const args = ['provider', 'record', 'fake-agent', '--name', 'turn'];
  const pty = spawn(DROVER, args, { cols: 100, rows: 30, env: machine.env, cwd: machine.workDir });
  const exited = new Promise((resolve) => pty.onExit(resolve));
  let printed = '';
  pty.onData((data) => {
    printed += data;
  });
  await expect.poll(() => printed).toContain('agent> ');
  pty.write('\x1di');
  await expect.poll(() => printed).toContain('Marked idle');
  // Samples count only from 1.5 s after a marker, so the status has to last.
  await page.waitForTimeout(3000);
  pty.write('hunter2');
  pty.write('\r');
  await expect.poll(() => printed).toContain('Received 7 characters');
  pty.write('\x1dq');
  expect(await exited).toMatchObject({ exitCode: 0 });
  expect(printed).toContain('✓ turn.cast');
  const lines = readFileSync(providerFile(machine, 'recordings/turn.cast'), 'utf8').trim().split('\n');
  const events = lines.slice(1).map((line) => JSON.parse(line).slice(1));
  expect(events.filter(([code]) => code !== 'o')).toEqual([
    ['m', 'idle'],
    ['i', '\r'],
    ['m', 'exited'],
  ]);
  // A terminal that is not wholly raw adds a return to each line feed.
  const output = events.map(([code, data]) => (code === 'o' ? data : '')).join('');
  expect(printed).toContain(/characters\.\r*\n/.exec(output)[0]);

  await expect(row.getByText('Verified', { exact: true })).toBeVisible();
  expect((await machine.cli(['provider', 'list'])).stdout).toMatch(/fake-agent .* ago +yes /);
  await page.goto('/providers?q=fake');
  await expect(page.getByRole('img', { name: 'Verified', exact: true })).toBeVisible();
  giveVersion(machine, '1.3.0');
  await page.goto(`/machine?id=${machine.id}&tab=providers`);
  await expect(row).toContainText('Version 1.3.0 is installed, and its recordings are of 1.2.3.');
});

test('a wrong moment is explained, saved from the inspector, and fails until the spec is fixed', async ({
  page,
  machine,
}) => {
  editSpec(machine, '^asking$', '^asks$');
  const { id } = await machine.startSession();
  const session = await SessionPage.open(page, machine, id);
  await page.getByRole('tab', { name: 'Inspector' }).click();
  const inspector = page.getByTestId('inspector');
  await expect(inspector.getByTestId('state')).toContainText('idle');

  await machine.json('session', 'send', id, 'ask make');
  await expect(inspector.getByTestId('inspected-screen')).toContainText('Run this command?');
  await expect(inspector.getByTestId('section')).toHaveAttribute('data-section', 'dialog');
  await expect(inspector.getByRole('region', { name: 'Signals' })).toContainText('asking');
  await expect(inspector.getByTestId('exit').last()).toContainText('Waits for: the title matches /^asks$/');
  await expect(inspector.getByTestId('fired').last()).toContainText('the title matches /^ready$/');
  expect((await machine.cli(['session', 'explain', id])).stdout).toContain('a │ Run this command?');

  await inspector.getByRole('button', { name: 'Wrong status?' }).click();
  await page.getByRole('radio', { name: 'Needs you' }).click();
  await page.getByRole('button', { name: 'Save moment' }).click();
  const saved = page.getByRole('dialog', { name: 'The moment is saved' });
  await expect(saved).toContainText('fails until the spec is fixed');
  await expect(saved.getByTestId('test-command')).toHaveText('drover provider test fake-agent');
  const [file] = readdirSync(providerFile(machine, 'recordings'));
  expect(await downloaded(page, saved.getByRole('button', { name: 'Download' }))).toBe(
    readFileSync(providerFile(machine, `recordings/${file}`), 'utf8'),
  );

  expect(await machine.cli(['provider', 'test', 'fake-agent'])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/expected approval.*Run this command\?/s),
  });
  editSpec(machine, '^asks$', '^asking$');
  expect((await machine.json('provider', 'test', 'fake-agent')).passed).toBe(true);
  await session.expectStatus('approval');
});

test('a recording outlives the daemon and the host, and is played back', async ({ page, machine }) => {
  const { id, pid } = await machine.startSession('fake-agent', '--record');
  await machine.daemon.kill('SIGKILL');
  await machine.startDaemon();
  await machine.json('session', 'send', id, 'ask make');
  await machine.waitFor(id, 'approval');
  const [{ name }] = await machine.json('recording', 'list');
  const stored = () => machine.read(`../.drover/sessions/${id}/recordings/${name}.cast`);
  await expect.poll(stored).toContain('"approval"');
  process.kill(parentOf(pid), 'SIGKILL');
  await machine.waitFor(id, 'lost');

  await page.goto(`/session?machine=${machine.id}&id=${id}`);
  await page.getByRole('tab', { name: 'Recordings' }).click();
  await page.getByRole('link', { name: 'cut short' }).click();
  const screen = page.getByTestId('player-screen');
  await page.getByRole('radio', { name: '8×' }).click();
  await expect(screen).toContainText('Run this command?');
  await expect(page.getByTestId('status-then')).toHaveText('Needs you');
  await expect(page.getByTestId('timeline').locator('[data-status=approval]')).toBeVisible();

  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  await page.getByRole('slider', { name: 'Position' }).press('Home');
  await expect(page.getByTestId('status-then')).toHaveText('Starting');
  await page.getByRole('button', { name: 'Next status' }).click();
  await expect(page.getByTestId('status-then')).toHaveText('Idle');
  await expect(screen).toContainText('agent>');
  await expect(screen).not.toContainText('Run this command?');

  const text = await downloaded(page, page.getByRole('button', { name: 'Download' }));
  expect([text, text.includes('"i"')]).toEqual([stored(), false]);
  await page.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('No such recording')).toBeVisible();
});

test("the machine's default records a session unless its launch or its page says otherwise", async ({
  page,
  machine,
}) => {
  await machine.json('config', 'set', 'recordings.byDefault', 'true');
  const [recorded, spared] = await Promise.all([
    machine.startSession(),
    machine.startSession('fake-agent', '--no-record'),
  ]);
  expect([recorded.recording, spared.recording]).toEqual([true, false]);
  await machine.json('session', 'stop', spared.id);
  await machine.json('session', 'resume', spared.id);
  expect((await machine.waitFor(spared.id, 'idle')).recording).toBe(false);

  await SessionPage.open(page, machine, recorded.id);
  await page.getByRole('tab', { name: 'Recordings' }).click();
  await expect(page.getByTestId('recording')).toContainText('Being recorded');
  await page.getByRole('switch', { name: 'Record the terminal' }).click();
  await expect(page.getByTestId('recording')).toContainText(/\d (Ki)?B/);
  expect(await machine.json('recording', 'list')).toMatchObject([{ sessionId: recorded.id, end: 'stopped' }]);
});

test('an ACP session says that it has no spec and no terminal', async ({ machine }) => {
  await machine.addAcpAgent();
  const { id } = await machine.startSession('fake-acp-agent');
  expect((await machine.cli(['session', 'explain', id])).stderr).toContain('has no spec to explain');
  expect((await machine.cli(['recording', 'start', id])).stderr).toContain('no terminal to record');
  expect((await machine.cli(['provider', 'test', 'fake-acp-agent'])).stderr).toContain('has no spec');
});
