import { SessionPage } from '../support/dashboard';
import { expect, test } from '../support/fixtures';
import { TestMachine } from '../support/machine';
import { inRepo, isAlive, Running } from '../support/programs';
import { OWNER } from '../support/relay';

test('npm start leads from nothing to a shell in the browser, stops on Ctrl-C and keeps its data', async ({
  browser,
  folder,
}) => {
  const machine = new TestMachine('local', folder);
  const start = (port: string) =>
    new Running('npm', ['start', '--', '--allow-private-destinations', '--port', port], {
      cwd: inRepo(''),
      env: { ...process.env, ...machine.env },
      detached: true,
    });
  // A terminal sends Ctrl-C to the whole foreground group.
  const pressCtrlC = async (running: Running) => {
    if (running.hasExited) return;
    process.kill(-running.child.pid, 'SIGINT');
    await expect.poll(() => running.hasExited).toBe(true);
  };
  let running = start('0');
  const page = await browser.newPage();

  try {
    const [link, url, port] = await running.printed(/(http:\/\/127\.0\.0\.1:(\d+))\/setup#\S+/);
    await page.goto(link);
    await page.getByLabel('Name').fill(OWNER.name);
    await page.getByLabel('Email').fill(OWNER.email);
    await page.getByLabel('Password', { exact: true }).fill(OWNER.password);
    await page.getByRole('button', { name: 'Create account' }).click();
    await page.getByRole('link', { name: 'New session' }).first().click();
    await page.getByRole('button', { name: 'Start session' }).click();
    const session = new SessionPage(page);
    await session.expectStatus('idle');
    await session.type('echo $((6 * 7)) herd\n');
    await session.expectText('42 herd');

    const reused = await page.request.post(`${url}/api/setup`, {
      data: { ...OWNER, email: 'second@example.com', token: link.split('#')[1] },
    });
    expect(reused.ok()).toBe(false);

    const daemon = await machine.json('daemon', 'status');
    const [{ pid }] = await machine.json('session', 'list');
    await pressCtrlC(running);
    await expect.poll(() => running.output).toContain('back at the next start: 1');
    expect([isAlive(daemon.pid), isAlive(pid)]).toEqual([false, true]);
    await expect(fetch(`${url}/healthz`)).rejects.toThrow();

    running = start(port);
    await running.printed(/Drover is running\. Open http/);
    expect(running.output).not.toMatch(/Installing|Building|setup#/);
    await session.send('echo again $((1 + 1)) $npm_command.');
    await session.expectText('again 2 .');
    await page.goto(`${url}/machines`);
    await expect(page.getByRole('main').getByText('Private')).toHaveCount(1);
    expect((await machine.json('provider', 'list')).filter(({ enabled }) => enabled)).toMatchObject([
      { type: 'shell' },
    ]);
  } finally {
    await pressCtrlC(running);
    await machine.dispose();
    await page.close();
  }
});
