import { once } from 'node:events';
import { join } from 'node:path';
import { SessionPage } from '../support/dashboard';
import { expect, test } from '../support/fixtures';
import { isAlive } from '../support/programs';
import { OWNER } from '../support/relay';
import { asPerson, dial, openTerminal } from '../support/sockets';

test('without a sign-in there is only the sign-in page, which then leads back', async ({
  browser,
  relay,
  machine,
}) => {
  const { id } = await machine.startSession();
  for (const path of ['/ws', '/ws/agent']) {
    expect(await dial(relay.url + path, { 'x-drover-protocol': '1' })).toMatchObject({ status: 401 });
  }
  const page = await browser.newPage();
  await page.goto(`${relay.url}/session?machine=${machine.id}&id=${id}`);
  await page.getByLabel('Email').fill(` ${OWNER.email.toUpperCase()} `);
  await page.getByLabel('Password', { exact: true }).fill('not the password');
  await page.getByRole('button', { name: 'Sign in' }).click();
  await expect(page.getByRole('alert').filter({ hasText: /password/i })).toBeVisible();
  await page.getByLabel('Password', { exact: true }).fill(OWNER.password);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await new SessionPage(page).expectText('agent>');
  await page.close();
});

test('a foreign Origin and bad frames are refused, and a session that is open carries on', async ({
  page,
  context,
  relay,
  machine,
}) => {
  const { id } = await machine.startSession();
  const session = await SessionPage.open(page, machine, id);
  const cookie = (await context.cookies()).map(({ name, value }) => `${name}=${value}`).join('; ');
  expect(await dial(`${relay.url}/ws`, { cookie, origin: 'https://example.com' })).toEqual({
    status: 403,
    code: 'ORIGIN_REFUSED',
  });

  const BAD_FRAMES = [
    [Buffer.from([7]), 1008],
    [Buffer.from([99, 0, 0, 0, 1, 0]), 1008],
    [Buffer.from([8, 0, 0, 0, 1, 0]), 1008],
    [Buffer.concat([Buffer.from([7, 0, 0, 0, 1]), Buffer.alloc(100_000, 'x')]), 1008],
    [Buffer.alloc(5 * 2 ** 20), 1009],
  ];
  for (const [frame, closeCode] of BAD_FRAMES) {
    const socket = await asPerson(relay);
    await openTerminal(socket, { machineId: machine.id, sessionId: id });
    socket.send(frame);
    expect((await once(socket, 'close'))[0]).toBe(closeCode);
  }

  await session.type('fine\n');
  await session.expectText('Received 4 characters.');
  expect(machine.daemon.output.match(/Connected to/g)).toHaveLength(1);
});

test('a token enrols one machine, and a revoked machine stays out while its sessions run on', async ({
  page,
  relay,
  addMachine,
}) => {
  const [machine, latecomer] = [await addMachine({ ready: false }), await addMachine({ ready: false })];
  const token = await relay.addToken();
  await machine.startDaemon();
  await machine.enrol(relay.url, token);
  expect(await latecomer.cli(['connect', relay.url, '--token', token])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('TOKEN_USED'),
  });
  await machine.json('provider', 'enable', 'shell');
  const { pid } = await machine.startSession('shell');

  await page.goto(`/machine?id=${machine.id}`);
  await page.getByRole('button', { name: /^Revoke/ }).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Revoke/ })
    .click();
  await expect
    .poll(() => machine.json('daemon', 'status'))
    .toMatchObject({ connected: false, problem: { code: 'MACHINE_REVOKED' } });
  expect(isAlive(pid)).toBe(true);
});

test('a missing folder or program is named', async ({ page, machine }) => {
  const missing = join(machine.workDir, 'no such folder');
  await page.goto(`/new?machine=${machine.id}&provider=shell`);
  await page.getByRole('textbox', { name: 'Folder' }).fill(missing);
  await page.getByRole('button', { name: 'Start session' }).click();
  await expect(page.getByRole('alert').filter({ hasText: missing })).toBeVisible();

  await machine.json('config', 'set', 'machineProviders.fake-agent.executable', 'no-such-program');
  expect(await machine.cli(['session', 'start', 'fake-agent'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/no-such-program.*EXECUTABLE_NOT_FOUND/s),
  });
  await expect(page.getByText(/no-such-program/).first()).toBeVisible();
  expect(await machine.json('session', 'list')).toEqual([]);
});
