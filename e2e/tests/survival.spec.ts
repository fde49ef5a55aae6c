import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { SessionPage } from '../support/dashboard';
import { expect, test } from '../support/fixtures';
import { isAlive, parentOf } from '../support/programs';

const numbersIn = (text: string) => [...text.matchAll(/^#(\d+)$/gm)].map(([, number]) => Number(number));
const oneTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

const FAULTS = {
  'closing the tab': async ({ session, context, machine, id, browserLink }) => {
    await session.page.close();
    return SessionPage.open(await context.newPage(), machine, id, browserLink.url);
  },
  "dropping the browser's network": async ({ session, browserLink }) => {
    browserLink.goDown();
    await expect(session.page.getByText(/reconnecting/i).first()).toBeVisible();
    browserLink.comeBack();
  },
  "dropping the machine's network": async ({ session, machineLink }) => {
    machineLink.goDown();
    await expect(session.page.getByText(/offline/i).first()).toBeVisible();
    machineLink.comeBack();
  },
  'kill -9 of the relay': async ({ relay }) => {
    await relay.process.kill('SIGKILL');
    await relay.start();
  },
  'kill -9 of the daemon': async ({ machine }) => {
    await machine.daemon.kill('SIGKILL');
    await machine.startDaemon();
  },
};

for (const [name, inflict] of Object.entries(FAULTS)) {
  test(`after ${name}, the history is whole and the open dialog can be answered`, async ({
    page,
    context,
    relay,
    addMachine,
    addNetwork,
  }) => {
    const [browserLink, machineLink] = [await addNetwork(), await addNetwork()];
    const machine = await addMachine({ url: machineLink.url });
    const { id, pid } = await machine.startSession();
    let session = await SessionPage.open(page, machine, id, browserLink.url);
    const fault = async () => {
      session =
        (await inflict({ session, context, relay, machine, id, browserLink, machineLink })) ?? session;
    };

    // Once while output flows, and once with a dialog open.
    await session.send('count 1000 300');
    await session.expectText('#100');
    await fault();
    await session.send('ask make release');
    await expect(session.dialog).toContainText('make release');
    await fault();

    await session.dialog.getByRole('button', { name: 'Yes' }).click();
    await session.expectText('Ran make release');
    await session.expectStatus('idle');
    await expect.poll(async () => numbersIn(await session.text())).toEqual(oneTo(1000));
    await session.expectText(await machine.screen(id));
    expect(machine.received()).toEqual(['count 1000 300', 'ask make release']);
    expect(machine.lines('answers.txt')).toEqual(['yes']);
    expect(await machine.json('session', 'show', id)).toMatchObject({ pid });
  });
}

test('five drops during 4,000 lines leave each line once, in order', async ({
  page,
  machine,
  addNetwork,
}) => {
  const link = await addNetwork();
  const { id } = await machine.startSession();
  const session = await SessionPage.open(page, machine, id, link.url);
  await session.send('count 4000 250');
  for (const line of [200, 900, 1600, 2300, 3000]) {
    await session.expectText(`#${line}`);
    link.drop();
  }
  await expect.poll(async () => numbersIn(await session.text())).toEqual(oneTo(4000));
});

test('a message and an answer given while the machine is offline wait, and apply once', async ({
  page,
  addMachine,
  addNetwork,
}) => {
  const link = await addNetwork();
  const machine = await addMachine({ url: link.url });
  const { id } = await machine.startSession();
  const session = await SessionPage.open(page, machine, id);
  await session.send('ask make');
  await session.expectStatus('approval');

  link.goDown();
  await expect(page.getByText(/offline/i).first()).toBeVisible();
  await session.dialog.getByRole('button', { name: 'No' }).click();
  await session.send('while away');
  link.comeBack();
  await expect.poll(() => machine.received()).toEqual(['ask make', 'while away']);
  await expect(page.getByTestId('message').first()).toHaveAttribute('data-state', 'delivered');
  expect(machine.lines('answers.txt')).toEqual(['no']);
});

test('a daemon notices a link that has gone silent, and dials again', async ({
  page,
  addMachine,
  addNetwork,
}) => {
  const link = await addNetwork();
  const machine = await addMachine({ url: link.url, env: { DROVER_HEARTBEAT_MS: '1000' } });
  const { id } = await machine.startSession();
  const session = await SessionPage.open(page, machine, id);
  const before = link.connections;
  link.fallSilent();
  await expect.poll(() => link.connections).toBeGreaterThan(before);
  await session.send('hello');
  await session.expectText('Received 5 characters.');
  expect(machine.received()).toEqual(['hello']);
});

test('a session that ends while the daemon is down is shown as exited, not lost', async ({ machine }) => {
  const { id, pid } = await machine.startSession('shell');
  const host = parentOf(pid);
  await machine.json('session', 'send', id, 'until [ -e go ]; do sleep 0.1; done; echo farewell; exit 4');
  await machine.daemon.kill('SIGKILL');
  machine.write('go');
  await expect.poll(() => isAlive(host)).toBe(false);
  await machine.startDaemon();
  expect(await machine.json('session', 'show', id)).toMatchObject({ status: 'exited', exitCode: 4 });
  expect(await machine.screen(id)).toMatch(/^farewell$/m);
});

for (const cause of ["the host's death", 'a reboot']) {
  test(`after ${cause}, a session is lost, shows its last screen and can be resumed`, async ({
    page,
    machine,
  }) => {
    const { id, pid } = await machine.startSession();
    const [, conversation] = /--new (\S+)/.exec(await machine.screen(id));
    await machine.json('session', 'send', id, 'ask last words');
    await machine.json('session', 'send', id, 'never typed', '--no-wait');
    await expect.poll(() => machine.savedScreen(id)).toContain('2. No');

    if (cause === 'a reboot') await machine.daemon.kill('SIGKILL');
    process.kill(parentOf(pid), 'SIGKILL');
    await expect.poll(() => isAlive(pid)).toBe(false);
    if (cause === 'a reboot') {
      rmSync(join(machine.home, 'run'), { recursive: true, force: true });
      await machine.startDaemon();
    }

    const session = await SessionPage.open(page, machine, id);
    await session.expectStatus('lost');
    await session.expectText('$ last words');
    await expect(session.dialog).toBeHidden();
    await expect(page.getByTestId('message').first()).toHaveAttribute('data-state', 'failed');

    await machine.json('session', 'resume', id);
    await machine.waitFor(id, 'idle');
    await session.expectText(`--resume ${conversation}`);
    expect(machine.received()).toEqual(['ask last words']);
  });
}

test('a suspended host shows as unknown, holds up neither a launch nor a restart, and doubles nothing', async ({
  machine,
}) => {
  const { id, pid } = await machine.startSession();
  const host = parentOf(pid);
  process.kill(host, 'SIGSTOP');
  try {
    await machine.startSession('fake-agent', '--prompt', 'once');
    await machine.waitFor(id, 'unknown');
    await machine.daemon.kill();
    await machine.startDaemon();
    expect(await machine.json('session', 'show', id)).toMatchObject({ status: 'unknown' });
  } finally {
    process.kill(host, 'SIGCONT');
  }
  await machine.waitFor(id, 'idle');
  await machine.json('session', 'send', id, 'awake');
  await expect.poll(() => machine.received()).toEqual(['once', 'awake']);
});
