import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SessionPage } from '../support/dashboard';
import { test as base, expect } from '../support/fixtures';
import { inRepo, parentOf } from '../support/programs';

const ACP = 'fake-acp-agent';
const PHONE = { width: 390, height: 844 };

const test = base.extend({
  machine: async ({ machine }, use) => {
    await machine.addAcpAgent();
    await use(machine);
  },
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

async function openChat(page, machine, url = '') {
  const { id } = await machine.startSession(ACP);
  return { id, session: await SessionPage.openChat(page, machine, id, url) };
}

function addToLog(machine, id, parts) {
  const lines = parts.map((part) => `${JSON.stringify(part)}\n`);
  appendFileSync(join(machine.home, 'sessions', id, 'chat.jsonl'), lines.join(''));
}

/** A PNG of noise, which does not compress. */
async function noise(page, side) {
  const address = await page.evaluate((side) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
    const pixels = new ImageData(side, side);
    for (let at = 0; at < pixels.data.length; at++)
      pixels.data[at] = at % 4 === 3 ? 255 : Math.random() * 256;
    canvas.getContext('2d').putImageData(pixels, 0, 0);
    return canvas.toDataURL();
  }, side);
  return address.split(',')[1];
}

test('an ACP session is started, read, steered and resumed as a chat', async ({ page, context, machine }) => {
  await context.grantPermissions(['clipboard-read']);
  await page.goto(`/new?machine=${machine.id}`);
  await page.getByRole('radio', { name: 'Fake agent', exact: true }).check();
  await expect(page.getByLabel('Record the terminal')).toBeVisible();
  await page.getByRole('radio', { description: /^ACP Sign-in unverified/ }).check();
  await expect(page.getByLabel('Record the terminal')).toBeHidden();
  await page.getByLabel('First prompt').fill('demo 5');
  await page.getByRole('button', { name: 'Start session' }).click();

  const session = new SessionPage(page);
  const { conversation, box } = session;
  await expect(conversation.getByRole('listitem').last()).toHaveText('Prices are still plain numbers.');
  await expect(page.getByRole('radiogroup', { name: 'View' }).getByRole('radio')).toHaveText([
    'Chat',
    'Changes',
  ]);
  await expect(conversation.getByRole('cell', { name: '12 passed' })).toBeVisible();
  await expect(session.entries('plan')).toContainText('3 of 3 done');
  const code = page.getByTestId('code-block');
  await expect(code.locator('.text-code-keyword')).toHaveText('return');
  await code.getByRole('button', { name: 'Copy code' }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    'return Math.round(sum * 100) / 100;',
  );

  await expect(page.getByTestId('diff')).toHaveCount(0);
  await conversation.getByRole('button', { name: /^Done.*Edit total\.js/ }).click();
  await expect(conversation.locator('[data-line=added]')).toContainText('Math.round');
  await conversation.getByRole('button', { name: /npm test/ }).click();
  await expect(conversation).toContainText('Tests  12 passed (12)');

  await box.fill('/RE');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([/^\/review/]);
  await box.press('Enter');
  await expect(box).toHaveValue('/review ');
  await expect(page.getByRole('button', { name: /^Effort: / })).toContainText('Effort');
  await page.getByRole('button', { name: /^Model: / }).click();
  const other = page.getByRole('menuitemradio', { checked: false }).first();
  const [model] = (await other.innerText()).split('\n');
  await other.click();
  await expect(page.getByRole('button', { name: `Model: ${model}` })).toBeVisible();

  await session.send('stray');
  await expect(session.entries().last()).toHaveText('Still here.');
  await page.getByRole('tab', { name: 'Output' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('Update available!');

  await session.send('deaf');
  // A message that is interrupted before the agent has it is just dropped.
  await expect(conversation).toContainText('Not listening.');
  await page.getByRole('button', { name: 'Interrupt' }).click();
  await expect(page.getByRole('button', { name: 'Stopping…' })).toBeVisible();
  await page.getByRole('button', { name: 'Force stop' }).click();
  await page.getByRole('button', { name: 'Stop session' }).click();
  await session.expectStatus('exited');
  await page.reload();
  await expect(conversation).toContainText('Not listening.');
  await page.getByRole('button', { name: 'Resume' }).click();
  await session.expectStatus('idle');
  await session.send('again');
  await expect(session.entries().last()).toHaveText('You said: again');

  await page.goto(`/?machine=${machine.id}&view=wall`);
  await expect(page.getByTestId('session-tile')).toContainText('You said: again');
});

test('the dialog and undelivered messages sit by the box, where a queued one can be edited', async ({
  page,
  machine,
}) => {
  await page.setViewportSize(PHONE);
  const { id, session } = await openChat(page, machine);
  const waiting = page.getByRole('region', { name: 'Undelivered messages' }).getByTestId('message');
  const edited = page.getByRole('textbox', { name: 'Edited text' });
  await session.send('ask make');
  await expect(session.dialog).toBeInViewport();
  for (const text of ['first draft', 'unwanted', 'too late']) await session.send(text);
  await expect(waiting.getByRole('button', { name: 'Edit' })).toHaveCount(3);

  await waiting.first().getByRole('button', { name: 'Edit' }).click();
  await edited.fill('second draft');
  await edited.press('Enter');
  await expect(session.box).toBeFocused();
  await waiting.nth(1).getByRole('button', { name: 'Withdraw' }).click();
  await expect(session.box).toHaveValue('unwanted');
  await expect(waiting).toHaveText([/^second draft/, /^too late/]);

  await waiting.last().getByRole('button', { name: 'Edit' }).click();
  await edited.fill('unsaved');
  await session.dialog.getByRole('button', { name: 'Go ahead' }).click();
  await expect(session.box).toHaveValue('unwanted\nunsaved');
  await expect(session.entries().last()).toHaveText('You said: too late');
  expect(machine.received()).toEqual(['ask make', 'second draft', 'too late']);

  machine.write(
    'long.js',
    `${'// A remark that takes up a few rows on a phone. '.repeat(30)}\nreturn sum;\n`,
  );
  await session.send('edit long.js');
  await session.dialog.getByRole('button', { name: 'Show all' }).click();
  await expect(page.getByRole('dialog').locator('[data-line=added]')).toContainText('Math.round');
  await page.keyboard.press('Escape');
  await session.dialog.getByRole('button', { name: 'Reject' }).click();

  await session.send('until never');
  await session.send('stranded');
  await expect(waiting).toHaveText([/^stranded.*Edit/]);
  await machine.json('session', 'stop', id);
  await expect(waiting).toHaveAttribute('data-state', 'failed');
  await page.reload();
  await expect(waiting).toHaveText([/^stranded.*Failed/]);
  await page.getByRole('button', { name: 'Resume' }).click();
  await session.expectStatus('idle');
  await waiting.getByRole('button', { name: 'Edit' }).click();
  await expect(session.box).toHaveValue('stranded');
  await expect(waiting).toHaveCount(0);
});

test('a signed-out agent says so and keeps the prompt, and auto-approve shows on a phone', async ({
  page,
  machine,
}) => {
  await page.setViewportSize(PHONE);
  machine.write('quirks.txt', 'signed-out');
  await machine.json('config', 'set', `providerSettings.${ACP}.autoApprove`, 'true');
  const { id } = await machine.json('session', 'start', ACP, '--prompt', 'ask make');
  const session = await SessionPage.openChat(page, machine, id);
  await expect(session.dialog).toContainText('login');
  await expect(page.getByTestId('message')).toHaveAttribute('data-state', 'queued');
  await expect(page.getByText('Auto-approve is on')).toBeInViewport();

  await session.dialog.getByRole('button', { name: 'Sign in with a browser' }).click();
  await expect(session.entries().last()).toHaveText('It ran.');
  await expect(session.box).toBeFocused();
  await page.getByRole('button', { name: 'Details' }).click();
  await expect(page.getByRole('dialog')).toContainText('Recently approved: 1');
});

test('images that are picked, pasted or dropped arrive once, across a reload and an outage', async ({
  page,
  machine,
}) => {
  const { session } = await openChat(page, machine);
  const attached = page.getByRole('list', { name: 'Attached images' }).getByRole('img');
  const [photo, small] = [await noise(page, 1000), await noise(page, 2)];
  const hand = (type, base64) =>
    session.box.evaluate(
      (box, [type, base64]) => {
        const data = new DataTransfer();
        const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
        data.items.add(new File([bytes], 'a.png', { type: 'image/png' }));
        const init = { bubbles: true, clipboardData: data, dataTransfer: data };
        box.dispatchEvent(type === 'paste' ? new ClipboardEvent(type, init) : new DragEvent(type, init));
      },
      [type, base64],
    );

  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Attach images' }).click();
  await (await choosing).setFiles({
    name: 'a.png',
    mimeType: 'image/png',
    buffer: Buffer.from(photo, 'base64'),
  });
  await hand('paste', small);
  await hand('drop', small);
  await hand('drop', btoa('not pixels'));
  await expect(page.getByText('a.png is not a PNG')).toBeVisible();
  await page.reload();
  await expect(attached).toHaveCount(3);

  await machine.daemon.kill();
  await session.send('look');
  await page.reload();
  await expect(page.getByTestId('message')).toContainText('3 images');
  await machine.startDaemon();
  await expect(session.entries().last()).toHaveText('You said: look');
  const shown = session.entries('user').getByRole('img', { name: 'Attachment' });
  await expect(shown).toHaveCount(3);
  const [first, ...rest] = await shown.evaluateAll((images) => images.map(({ src }) => src));
  expect(first).toMatch(/^data:image\/jpeg/);
  expect(rest).toEqual([small, small].map((base64) => `data:image/png;base64,${base64}`));
  expect(machine.received()).toEqual(['look']);
});

test('an agent’s text stays text, however hostile or large', async ({ page, machine, relay }) => {
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.setViewportSize(PHONE);
  const { id, session } = await openChat(page, machine);
  const html = '<img src=x onerror=alert(1)><b>bold</b>';
  await session.send(
    `say ${html} [script](javascript:alert(1)) [local](/api/auth/sign-out) ![pixel](${relay.url}/pixel.png)`,
  );
  const answer = session.entries('assistant');
  await expect(answer).toContainText(html);
  await expect(answer.locator('img, b')).toHaveCount(0);
  await expect(answer.getByRole('link')).toHaveText(['pixel']);
  await expect(answer.getByRole('link')).toHaveAttribute('rel', 'noopener noreferrer');
  await session.expectStatus('idle');

  for (const [index, unit] of [
    '>',
    '- ',
    '*a **',
    '[',
    '![a](',
    '`a',
    'W',
    '|a|\n|-|\n',
    '```c\na ',
  ].entries()) {
    const text = `${index}.\n\n${unit.repeat(250_000 / unit.length)}`;
    addToLog(machine, id, [
      { kind: 'assistant', id: `large-${index}`, text },
      { kind: 'user', id: `after-${index}`, text: `after ${index}` },
    ]);
    await expect(page.getByText(`after ${index}`)).toBeInViewport();
    await expect(answer.last().getByRole('button', { name: /^Show more/ })).toBeInViewport();
  }
  expect(await session.conversation.evaluate((log) => log.scrollWidth - log.clientWidth)).toBe(0);
  expect(requested.filter((url) => url.includes('pixel'))).toEqual([]);
});

test('a 50 MB history is paged without a jump, followed only at its end, and not doubled by a reconnection', async ({
  page,
  machine,
  addNetwork,
}) => {
  const { id } = await machine.startSession(ACP);
  const output = 'a line of output\n'.repeat(600);
  const turn = (number) => [
    { kind: 'user', id: `u${number}`, text: `Question ${number}` },
    { kind: 'tool', id: `t${number}`, name: 'Read', status: 'done', output },
    { kind: 'assistant', id: `a${number}`, text: `Answer ${number}${'\n\nMore.'.repeat(number % 4)}` },
  ];
  addToLog(machine, id, Array.from({ length: 5000 }, (_, number) => turn(number)).flat());
  let received = 0;
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => (received += payload.length)));
  const network = await addNetwork();
  const session = await SessionPage.openChat(page, machine, id, network.url);
  const { conversation } = session;
  await expect(page.getByText('Answer 4999')).toBeInViewport();
  expect(received).toBeLessThan(2_000_000);
  expect(await session.entries().count()).toBeLessThan(60);

  // A call that is opened stays under the pointer, although the chat was following its end.
  const call = (await session.entries('tool').getByRole('button').all()).at(-3);
  const top = async (row) => Math.round((await row.boundingBox()).y);
  const shut = await top(call);
  await call.click();
  await expect(page.getByRole('button', { name: 'Latest' })).toBeVisible();
  expect(await top(conversation.getByRole('button', { expanded: true }))).toBe(shut);

  // While the link is down the next page cannot come, so the reader's place is known before it does.
  network.goDown();
  await expect(page.getByText('This may be out of date')).toBeVisible();
  await expect(async () => {
    await conversation.evaluate((log) => log.scrollTo(0, 0));
    await expect(conversation.getByRole('button', { name: 'Try again' })).toBeInViewport({ timeout: 500 });
  }).toPass();
  const reading = page.getByText(await session.entries('user').first().innerText(), { exact: true });
  const place = async () =>
    Math.round((await reading.boundingBox()).y - (await conversation.boundingBox()).y);
  const before = await place();
  network.comeBack();
  await expect.poll(() => conversation.evaluate((log) => log.scrollTop)).toBeGreaterThan(1000);
  await expect.poll(place).toBe(before);
  await machine.json('session', 'send', id, 'meanwhile');
  await machine.waitFor(id, 'idle');
  expect(await place()).toBe(before);

  await page.getByRole('button', { name: 'Latest' }).click();
  await expect(page.getByText('You said: meanwhile')).toBeInViewport();
  await session.send('count 1500 150');
  await expect(session.entries().last()).toContainText('200 ');
  network.drop();
  const numbers = Array.from({ length: 1500 }, (_, index) => index + 1);
  await expect(session.entries().last()).toHaveText(numbers.join(' '));
  await expect
    .poll(() => conversation.evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight))
    .toBeLessThan(3);
});

test('a PTY session is read from its transcript, also once lost, and the chosen view is remembered', async ({
  page,
  machine,
}) => {
  const provider = join(machine.dir, 'diarist');
  cpSync(inRepo('e2e/fake-agent'), provider, { recursive: true });
  const manifest = JSON.parse(readFileSync(join(provider, 'provider.v1.json'), 'utf8'));
  const source = {
    kind: 'jsonl',
    path: '{cwd}/{session_id}.jsonl',
    message_map: { role: '$.role', content: '$.text' },
  };
  writeFileSync(
    join(provider, 'provider.v1.json'),
    JSON.stringify({ ...manifest, type: 'diarist', nativeHistory: { source } }),
  );
  machine.addProvider(provider);
  await machine.json('provider', 'enable', 'diarist');
  const { id, pid } = await machine.startSession('diarist');
  const { agentSessionId } = JSON.parse(machine.read(`../.drover/sessions/${id}/session.json`)).launch;

  const session = await SessionPage.open(page, machine, id);
  await page.getByRole('radio', { name: 'Chat' }).click();
  await expect(page.getByText('No messages yet')).toBeVisible();
  machine.write(
    `${agentSessionId}.jsonl`,
    `${JSON.stringify({ role: 'assistant', text: 'All **done**.' })}\n`,
  );
  await expect(session.entries('assistant').locator('strong')).toHaveText('done');

  process.kill(parentOf(pid), 'SIGKILL');
  await session.expectStatus('lost');
  await page.goto(`/session?machine=${machine.id}&id=${id}`);
  await expect(session.entries()).toHaveText(['All done.']);
  await expect(page.getByText('This session was lost')).toBeVisible();
});

test('a provider with no transcript keeps its terminal, and says why there is no chat', async ({
  page,
  machine,
}) => {
  await page.setViewportSize(PHONE);
  const { id } = await machine.startSession('shell');
  const session = await SessionPage.open(page, machine, id);
  await session.box.fill('a draft');
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox', { name: 'Command palette' }).fill('chat');
  await page.getByRole('option', { name: 'Show the chat' }).click();
  await expect(page).toHaveURL(/view=chat/);
  await expect(page.getByText('No chat for this provider')).toBeVisible();
  await page.getByRole('button', { name: 'Open the terminal' }).click();
  await expect(session.terminal).toBeVisible();
  await expect(session.box).toHaveValue('a draft');
});
