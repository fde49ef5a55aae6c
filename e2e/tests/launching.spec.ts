import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { spawn } from 'node-pty';
import { button, SessionPage, signIn } from '../support/dashboard';
import { expect, test } from '../support/fixtures';
import { DROVER, parsed, Running, run } from '../support/programs';
import { OWNER } from '../support/relay';

test('a machine joins by code, and one prompt goes to it and to another from a preset', async ({
  page,
  relay,
  machine,
  addMachine,
}) => {
  const joiner = await addMachine({ name: 'joiner', ready: false });
  await test.step('the code is approved in the browser', async () => {
    const connect = new Running(DROVER, ['connect', relay.url, '--name', 'joiner'], { env: joiner.env });
    try {
      const [, code] = await connect.printed(/\/connect\n[\s\S]* ([A-Z]{4}-[A-Z]{4})\n/);
      await page.goto('/machines?add=1');
      await page.getByRole('radio', { name: 'With a code' }).click();
      await expect(page.getByTestId('connect-command')).toHaveText(`drover connect ${relay.url}`);
      await page.getByLabel('Code', { exact: true }).fill(code.toLowerCase().replace('-', ' '));
      await button(page, 'Continue').click();
      await expect(page.getByRole('region', { name: /asks to join/ })).toContainText(/joiner.*127\.0\.0\.1/);
      await button(page, 'Approve').click();
      await connect.printed(/Approved by Owner, as a private machine[\s\S]*Enrolled as "joiner"/);
    } finally {
      await connect.kill();
    }
    await Promise.all([joiner.startDaemon(), expect(page.getByText('joiner is connected')).toBeVisible()]);
    await page.getByRole('link', { name: 'Enable providers' }).click();
    await page.getByRole('switch', { name: 'Shell' }).click();
    await expect(page.getByRole('switch', { name: 'Shell' })).toBeChecked();
  });

  const launch = (number: number) => page.getByRole('group', { name: `Launch ${number}` });
  const identity = ['-c', 'user.name=Owner', '-c', `user.email=${OWNER.email}`];
  for (const args of [['init'], [...identity, 'commit', '--allow-empty', '-m', 'Start']])
    execFileSync('git', args, { cwd: machine.workDir, env: machine.env, stdio: 'ignore' });

  await test.step('three launches are saved as a preset', async () => {
    await page.goto(`/new?machine=${machine.id}&provider=shell&folder=${machine.workDir}`);
    await page.getByLabel('First prompt').fill('echo fanned $((6 * 7))');
    await button(page, 'Add a machine or provider').click();
    await launch(2).getByLabel('Machine').selectOption({ label: 'joiner' });
    await launch(2).getByRole('textbox', { name: 'Folder' }).fill(join(joiner.workDir, 'missing'));
    const worktree = page.getByRole('switch', { name: /worktree/ }).first();
    await expect(worktree).not.toBeChecked();
    await button(page, 'Add a machine or provider').click();
    await launch(3).getByLabel('Machine').selectOption(machine.id);
    await launch(3).getByLabel('Provider').selectOption('shell');
    await expect(worktree).toBeChecked();
    await button(page, 'Save as a preset').click();
    await page.getByRole('dialog').getByLabel('Name').fill('Fan out');
    await button(page, 'Save').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await page.getByLabel('First prompt').fill('');
    await page.getByRole('link', { name: 'Machines' }).first().click();
    await page.waitForURL('/machines');
  });

  await test.step('a cap says why it is in the way', async () => {
    const cap = async (sessions: string) =>
      parsed(
        await run(DROVER, ['machine', 'cap', machine.name, sessions, '--json'], { env: relay.cliEnv() }),
      );
    expect(await cap('1')).toMatchObject({ maxSessions: 1, runningSessions: 0 });
    await page.keyboard.press('Control+k');
    await page.getByRole('option', { name: /Fan out/ }).click();
    await expect(launch(3)).toContainText(`${machine.name} is capped at 1 session`);
    await expect(button(page, 'Start 3 sessions')).toBeDisabled();
    await cap('2');
  });

  await test.step('the one that is refused is retried alone, and all three show on the wall', async () => {
    await button(page, 'Start 3 sessions').click();
    await expect(page.getByRole('list', { name: 'Launches' }).getByRole('listitem')).toContainText([
      'Started',
      'There is no folder',
      'Started',
    ]);
    await launch(2).getByRole('textbox', { name: 'Folder' }).fill(joiner.workDir);
    await button(page, 'Retry the other').click();
    await page.waitForURL(/only=/);
    await expect(page.getByText('fanned 42')).toHaveCount(3);
    const folders = (await machine.json('session', 'list')).map(({ cwd }) => cwd);
    expect([folders.length, new Set([...folders, machine.workDir]).size]).toEqual([2, 3]);
  });
});

test('two people drive one session, until its owner restricts it and hands it over', async ({
  page,
  browser,
  relay,
  machine,
}) => {
  const member = { name: 'Reviewer', email: 'driver@example.com', password: OWNER.password };
  const [{ id }, apiKey] = await Promise.all([machine.startSession('shell'), relay.addUser(member)]);
  const second = await browser.newPage();
  await signIn(second, relay.url, member);
  const [owner, guest] = await Promise.all([
    SessionPage.open(page, machine, id),
    SessionPage.open(second, machine, id, relay.url),
  ]);
  await guest.type('echo "guest $((1 + 1))"\n');
  await owner.expectText('guest 2');
  await owner.type('echo "owner $((1 + 2))"\n');
  await guest.expectText('owner 3');

  await button(page, 'Choose who drives').click();
  await page.getByRole('radio', { name: 'Only me' }).click();
  await button(page, 'Save').click();
  await expect(guest.box).toHaveAttribute('placeholder', /Only Owner can drive this session/);
  await expect(button(second, 'Stop')).toBeDisabled();
  await expect(button(second, 'Take over')).toBeHidden();
  await guest.type('echo intruding\n');
  const send = ['session', 'send', id, 'echo intruding', '--machine', machine.name];
  expect((await run(DROVER, send, { env: relay.cliEnv(apiKey) })).stderr).toContain('SESSION_RESTRICTED');
  const attached = spawn(DROVER, ['session', 'attach', id, '--machine', machine.name], {
    env: relay.cliEnv(apiKey),
  });
  let shown = '';
  attached.onData((data) => {
    shown += data;
  });
  await expect.poll(() => shown).toContain('owner 3');
  await expect(() => {
    attached.write('echo intruding\r');
    expect(shown).toContain('Not sent. Only Owner can drive this session.');
  }).toPass();
  attached.write('\x1d');
  await expect.poll(() => shown).toContain('Detached.');

  await button(page, 'Hand over').click();
  await page.getByRole('radio', { name: member.email }).check();
  await button(page.getByRole('dialog'), 'Hand over').click();
  await expect(owner.box).toHaveAttribute('placeholder', /Only Reviewer can drive.*take it over/);
  await expect(second.getByTestId('drivers')).toHaveText('Only Reviewer');
  await guest.send('echo "mine $((2 + 2))"');
  await owner.expectText('mine 4');
  expect(await owner.text()).not.toContain('intruding');

  // A team's owner may stop any session, but must not end one on the way to an archive that is refused.
  await page.goto(`/?machine=${machine.id}&owner=local`);
  await page.getByLabel('Filter by owner').selectOption('Mine');
  await expect(page.getByText('No sessions match')).toBeVisible();
  await page.getByLabel('Filter by owner').selectOption('Reviewer');
  await page.getByRole('checkbox', { name: /^Select / }).check();
  await expect(button(page, 'Stop')).toBeEnabled();
  await expect(button(page, 'Archive')).toBeDisabled();
  await button(page, 'Archive').press('Enter');
  await expect(page.getByText(/Only Reviewer can drive/).first()).toBeVisible();
  await page.getByTestId('session-row').click();

  await button(page, 'Take over').click();
  await button(page.getByRole('dialog'), 'Take over').click();
  await expect(second.getByTestId('drivers')).toHaveText('Only Owner');
  await second.close();
});
