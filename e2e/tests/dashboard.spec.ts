import { gzipSync } from 'node:zlib';
import { SessionPage, signIn } from '../support/dashboard';
import { expect, test } from '../support/fixtures';
import { OWNER } from '../support/relay';

const HOSTILE = `<img src=x onerror=alert(1)>${'W'.repeat(80)}`;

test('Enter that confirms an input method does not send, and a draft survives a reload', async ({
  page,
  machine,
}) => {
  const { id } = await machine.startSession();
  await SessionPage.open(page, machine, id);
  const box = page.getByRole('textbox', { name: 'Message' });
  await box.fill('日本語');
  await box.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await box.dispatchEvent('compositionend');
  await box.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await box.press('Shift+Enter');
  await box.pressSequentially('two');
  await page.reload();
  await expect(box).toHaveValue('日本語\ntwo');

  await box.press('Enter');
  await expect(page.getByTestId('message')).toHaveAttribute('data-state', 'delivered');
  await expect(box).toHaveValue('');
  expect(machine.received().map((text) => text.split(/[\r\n]/))).toEqual([['日本語', 'two']]);
});

test('a withdrawn message goes back into the box', async ({ page, machine }) => {
  const { id } = await machine.startSession();
  const session = await SessionPage.open(page, machine, id);
  await session.send('ask ls');
  await session.expectStatus('approval');
  await session.send('second thoughts');
  await expect(page.getByTestId('message').first()).toContainText(/dialog/i);
  // It stays in view beside any tab.
  await page.getByRole('tab', { name: 'Usage' }).click();
  await expect(page.getByRole('tabpanel', { name: 'Usage' })).toBeVisible();
  await page.getByRole('button', { name: 'Withdraw' }).click();
  await expect(page.getByRole('textbox', { name: 'Message' })).toHaveValue('second thoughts');
  await session.dialog.getByRole('button', { name: 'Yes' }).click();
  await session.expectStatus('idle');
  expect(machine.received()).toEqual(['ask ls']);
});

test('the list, its filter and the palette work from the keyboard', async ({ page, machine }) => {
  const waiting = await machine.startSession('fake-agent', '--title', 'Waiting one');
  await machine.startSession('fake-agent', '--title', 'Idle one');
  await machine.json('session', 'send', waiting.id, 'ask ls');
  await page.goto(`/?machine=${machine.id}`);
  const rows = page.getByTestId('session-row');
  await expect(rows).toHaveText([/Waiting one.*Needs you/, /Idle one/]);
  await expect(page).toHaveTitle(/^\(\d+\) Sessions/);

  await page.keyboard.type('/IDLE');
  await expect(page).toHaveURL(/q=IDLE/);
  await page.reload();
  await expect(rows).toHaveText([/Idle one/]);
  await page.keyboard.press('j');
  await expect(rows).toBeFocused();

  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox', { name: 'Command palette' }).fill(`waiting ${machine.name}`);
  await expect(page.getByRole('option', { selected: true })).toContainText('Waiting one');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Waiting one');

  await page.getByRole('button', { name: 'Go to' }).click();
  await expect(page.getByRole('group', { name: 'Pages' }).getByRole('option').last()).toHaveText('Settings');
  await page.getByRole('option', { name: 'Rename this session' }).click();
  await expect(page.getByRole('textbox', { name: 'Title' })).toBeFocused();
  await page.keyboard.type('Renamed\n');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Renamed');
});

test('every page fits a phone, keeps hostile text as text, and asks no other host', async ({
  page,
  machine,
  relay,
}) => {
  const { id } = await machine.startSession('fake-agent', '--title', HOSTILE);
  await machine.json('session', 'send', id, `ask ${HOSTILE}`);
  await machine.waitFor(id, 'approval');
  const origins = new Set();
  const errors = [];
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  page.on('pageerror', (error) => errors.push(error.message));
  await page.setViewportSize({ width: 390, height: 844 });

  for (const [path, text] of [
    [`/?machine=${machine.id}`, HOSTILE],
    [`/?machine=${machine.id}&view=wall`, 'Run this command?'],
    [`/session?machine=${machine.id}&id=${id}`, 'Permission'],
    [`/new?machine=${machine.id}`, 'Fake agent'],
    ['/machines?add=1', 'drover connect'],
    [`/machine?id=${machine.id}`, 'Host name'],
    [`/machine?id=${machine.id}&tab=providers`, 'Fake agent'],
    [`/usage?machine=${machine.id}`, HOSTILE],
    ['/sign-in', 'Password'],
    ['/setup', 'already set up'],
    ['/no-such-page', 'Page not found'],
  ]) {
    await page.goto(path);
    await expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();
    const overflowing = await page.evaluate(() =>
      // A row of tabs may scroll.
      [
        document.documentElement,
        ...document.querySelectorAll('main, main :not([role=tablist]), [role=dialog]'),
      ]
        .filter(
          (element) =>
            element.scrollWidth > element.clientWidth && !element.closest('[data-theme=dark]:not(html)'),
        )
        .filter(
          (element) =>
            element.matches('html, main, [role=dialog]') || getComputedStyle(element).overflowX === 'auto',
        )
        .map((element) => element.cloneNode().outerHTML),
    );
    expect(overflowing, path).toEqual([]);
    await expect(page.locator('img')).toHaveCount(0);
  }
  expect([...origins]).toEqual([relay.url]);
  expect(errors).toEqual([]);
});

test('the home page loads at most 300 kB of script, without the terminal', async ({ page }) => {
  const html = await (await page.request.get('/')).text();
  const paths = new Set(
    html.replace(/<script[^>]*noModule[^>]*>/g, '').match(/\/_next\/static\/[\w/.~-]+\.js/g),
  );
  const scripts = await Promise.all([...paths].map(async (path) => (await page.request.get(path)).text()));
  expect(scripts.join('')).toContain('No sessions yet');
  expect(scripts.filter((script) => /xterm-screen|ZodError|recharts/.test(script))).toHaveLength(0);
  expect(scripts.reduce((sum, script) => sum + gzipSync(script).length, 0)).toBeLessThan(300_000);
});

test('a link opened while signed out leads back to its page', async ({ page, context }) => {
  await context.clearCookies();
  await page.goto('/machines?q=kept');
  await page.getByLabel('Email').fill(OWNER.email);
  await page.getByLabel('Password').fill('not the password');
  await page.getByRole('button', { name: 'Sign in' }).click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText(/password/i);
  await page.getByLabel('Password').fill(OWNER.password);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await expect(page).toHaveURL('/machines?q=kept');
});

test('a viewer can watch, and is told why the rest is off', async ({ page, machine, relay }) => {
  const viewer = { ...OWNER, name: 'Viewer', email: 'dashboard-viewer@example.com' };
  await relay.addUser(viewer, 'viewer');
  await signIn(page, relay.url, viewer);
  const { id } = await machine.startSession();
  await machine.json('session', 'send', id, 'ask ls');
  const session = await SessionPage.open(page, machine, id);
  await expect(session.dialog.getByRole('button', { name: 'Yes' })).toBeDisabled();
  await expect(page.getByRole('textbox', { name: 'Message' })).not.toBeEditable();
  await page.getByRole('button', { name: 'Stop' }).hover();
  await expect(page.getByRole('tooltip')).toContainText('Viewers can only watch');
});

test('a link followed while the relay is out of reach opens once it is back', async ({
  page,
  machine,
  addNetwork,
}) => {
  const network = await addNetwork();
  await machine.startSession();
  await page.goto(`${network.url}/?machine=${machine.id}`);
  await expect(page.getByTestId('session-row')).toBeVisible();
  network.goDown();
  await page.getByTestId('session-row').click();
  await expect(page.getByText('Reconnecting…')).toBeVisible();
  network.comeBack();
  const session = new SessionPage(page);
  await session.expectText('agent>');

  network.goDown();
  await expect(page.getByText('Terminal disconnected')).toBeVisible();
  await session.type('dropped');
  await expect(page.getByText('The keys you pressed were not sent.')).toBeVisible();
  network.comeBack();
  await expect(page.getByText('Terminal disconnected')).toBeHidden();
  await session.type('kept\n');
  await expect.poll(() => machine.received()).toEqual(['kept']);
});

test('an answer given offline looks unconfirmed, and is explained if the dialog has moved on', async ({
  page,
  machine,
  addNetwork,
}) => {
  const network = await addNetwork();
  const { id } = await machine.startSession();
  const session = await SessionPage.open(page, machine, id, network.url);
  await session.send('ask first');
  await expect(session.dialog).toContainText('first');
  network.goDown();
  await session.dialog.getByRole('button', { name: 'Yes' }).click();
  await expect(session.dialog).toContainText('Not confirmed yet');

  const { dialog } = await machine.waitFor(id, 'approval');
  await machine.json('session', 'answer', id, dialog.options[1].id, '--dialog', dialog.id);
  await machine.json('session', 'send', id, 'ask second');
  network.comeBack();
  await expect(page.getByText('Your answer was not applied')).toBeVisible();
  await expect(session.dialog).toContainText('second');
  await expect(session.dialog.getByRole('button', { name: 'Yes' })).toBeEnabled();
  expect(machine.lines('answers.txt')).toEqual(['no']);
});
