import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startReceiver } from '../../relay/src/notifications/testing/receiver';
import { faultsOf } from '../support/accessibility';
import { SessionPage } from '../support/dashboard';
import { expect, test } from '../support/fixtures';
import { asPerson, callOnce } from '../support/sockets';
import { addEditorProviders, reloadWindow, startCodeServer } from './support/code-server';

/** VS Code takes long to open on a busy machine. */
const OPENING = { timeout: 150_000 };

let stopServer;
test.afterEach(() => stopServer?.());

test("VS Code's own chat and an extension's webview are driven from the dashboard, through a reload", async ({
  page,
  relay,
  addMachine,
  folder,
}) => {
  test.setTimeout(400_000);
  const server = await startCodeServer(join(folder, 'code-server'));
  stopServer = server.stop;
  const machine = await addMachine({ env: { CODE_SERVER_URL: server.url } });
  const port = await addEditorProviders(machine);
  await Promise.all(['code-server', 'parrot'].map((type) => machine.json('provider', 'enable', type)));
  const session = new SessionPage(page);
  const detailOf = (sessionId) => machine.query('sessions.get', { sessionId });
  const reaches = (sessionId, status) =>
    expect.poll(() => detailOf(sessionId), OPENING).toMatchObject({ status });
  const said = () => session.conversation.locator('[data-kind=user], [data-kind=assistant]');

  const ids = {};
  const agents = [
    ['VS Code Chat', 'Skip'],
    ['Parrot', 'Deny'],
  ];
  const expected = (name) => [
    `Hello, ${name}`,
    `You said: Hello, ${name}`,
    'write too soon',
    'I wrote nothing.',
  ];
  const expectSaid = (lines) =>
    expect(said())
      .toContainText(lines)
      .then(() => expect(said()).toHaveCount(lines.length));

  for (const [name, refusal] of agents) {
    await test.step(`${name}: start, send, reply and refuse`, async () => {
      await page.goto(`/new?machine=${machine.id}`);
      await page.getByRole('radio', { name }).click();
      await page.getByRole('textbox', { name: 'Folder' }).fill(machine.workDir);
      await page.getByRole('button', { name: 'Start session' }).click();
      await page.waitForURL(/\/session\?/);
      ids[name] = new URL(page.url()).searchParams.get('id');
      await session.send(`Hello, ${name}`);
      await reaches(ids[name], 'idle');
      await expectSaid(expected(name).slice(0, 2));

      await session.send('write too soon');
      await expect(session.dialog).toContainText('Write to parrot.txt?');
      await expect(session.dialog).toContainText('too soon');
      await session.dialog.locator('[data-option]', { hasText: refusal }).click();
      await expectSaid(expected(name));
      await session.expectStatus('idle');
    });
  }

  await test.step('the picture is live', async () => {
    await page.getByRole('radio', { name: 'Editor' }).click();
    const picture = page.getByRole('img', { name: "The editor's window" });
    await expect(picture).toHaveJSProperty('naturalWidth', 1280);
    expect(await faultsOf(page, 'editor')).toEqual([]);
    const before = await picture.getAttribute('src');
    await page.getByRole('button', { name: 'Model: Quiet' }).click();
    await page.getByRole('menuitemradio', { name: 'Loud' }).click();
    await expect.poll(async () => (await picture.getAttribute('src')) === before).toBe(false);
  });

  await test.step('the window is reloaded while the daemon restarts', async () => {
    const readyAt = await Promise.all(agents.map(async ([name]) => (await detailOf(ids[name])).statusSince));
    await machine.daemon.kill('SIGKILL');
    await reloadWindow(port);
    await machine.startDaemon();
    for (const [index, [name]] of agents.entries())
      await expect
        .poll(async () => (await detailOf(ids[name])).statusSince, OPENING)
        .toBeGreaterThan(readyAt[index]);
  });

  for (const [name] of agents.toReversed()) {
    await test.step(`${name}: is approved from the inbox, with nothing doubled`, async () => {
      await SessionPage.openChat(page, machine, ids[name]);
      await session.send(`write from ${name}`);
      await reaches(ids[name], 'approval');
      await page.getByRole('link', { name: /^Inbox/ }).click();
      await page.getByRole('button', { name: /Allow/ }).click();
      await page.goBack();
      await expectSaid([
        ...expected(name),
        `write from ${name}`,
        name === 'Parrot' ? 'I WROTE FROM PARROT.' : `I wrote from ${name}.`,
      ]);
      await session.expectStatus('idle');
    });
  }
  expect(machine.lines('parrot.txt')).toEqual(['from Parrot', 'from VS Code Chat']);

  await test.step('conversations, modes and scripts', async () => {
    const id = ids.Parrot;
    await SessionPage.openChat(page, machine, id);
    await page.getByRole('button', { name: 'New conversation' }).click();
    await expect(page.getByRole('button', { name: 'Conversation: Empty' })).toBeVisible();
    await machine.json('session', 'set', id, 'mode', 'act');
    await machine.json('session', 'send', id, 'write "unasked"\nand `whole`');
    await expect.poll(() => machine.lines('parrot.txt').slice(2)).toEqual(['"unasked"', 'and `whole`']);
    await reaches(id, 'idle');
    await machine.json('session', 'set', id, 'conversation', 'first');
    await expect(session.conversation).toContainText('Its earlier messages are above.');
    await expect(said()).toHaveCount(8);
    const [reading] = await Promise.all([
      machine.json('provider', 'script', 'parrot', 'readChat'),
      machine.json('session', 'control', ids['VS Code Chat'], 'new_session'),
      machine.json('session', 'picture', id, 'window.jpg'),
    ]);
    expect(reading).toMatchObject({
      status: 'idle',
      id: 'first',
      controlValues: { model: 'loud', mode: 'act' },
    });
    expect(readFileSync(join(machine.workDir, 'window.jpg'), 'latin1')).toContain('JFIF');

    machine.write('../.drover/providers/extension/parrot/scripts/1.0/read_chat.js', 'noSuchThing()');
    await session.expectStatus('unknown');
    await expect(page.getByText(/readChat script failed. ReferenceError: noSuchThing/)).toBeVisible();
  });

  await test.step('a dialog that nobody is looking at is announced', async () => {
    const receiver = await startReceiver();
    const mutate = async (path, input) => callOnce(await asPerson(relay), 'mutation', path, input);
    const webhook = { format: 'json', name: 'Editors', address: receiver.url };
    const { id: targetId } = await mutate('notifications.addWebhook', webhook);
    await machine.json('session', 'send', ids['VS Code Chat'], 'write unwatched');
    await expect
      .poll(() => receiver.requests.map(({ body }) => String(body)), OPENING)
      .toContainEqual(expect.stringMatching(/VS Code Chat on .*unwatched/));
    await mutate('notifications.remove', { targetId });
    receiver.close();
  });
});
