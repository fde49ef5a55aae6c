import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SessionPage, signIn } from '../support/dashboard';
import { expect, test } from '../support/fixtures';

async function openShell(page, machine) {
  const { id } = await machine.startSession('shell');
  return SessionPage.open(page, machine, id);
}

/** Clears the screen, prints `output`, and records what the terminal sends back until it is told to stop. */
async function printAndListen(session, machine, output) {
  writeFileSync(join(machine.workDir, 'output'), `\x1b[H\x1b[2J${output}\r\nlistening\r\n`);
  await session.type('stty -icanon -echo; cat output; read -r -d . typed; printf "%s\\n" "$typed" > typed\n');
  await session.expectText('listening');
  return async () => {
    await session.page.keyboard.type('.');
    await expect.poll(() => machine.lines('typed')).toHaveLength(1);
    return machine.lines('typed')[0];
  };
}

const firstRow = { x: 20, y: 8 };

test('search finds text that scrolled away before the page opened', async ({ page, machine }) => {
  const { id } = await machine.startSession();
  await machine.json('session', 'send', id, 'count 600 0');
  await expect.poll(() => machine.screen(id)).toContain('#600');
  await SessionPage.open(page, machine, id);

  await page.getByRole('button', { name: 'Find', exact: true }).click();
  const find = page.getByRole('textbox', { name: 'Find in terminal' });
  await find.fill('#12');
  await expect(page.getByText('11 of 11')).toBeVisible();
  await find.press('Enter');
  await expect(page.getByText('10 of 11')).toBeVisible();
  await find.press('Escape');
  await page.getByRole('button', { name: 'Latest' }).click();
  await expect(page.getByRole('button', { name: 'Latest' })).toBeHidden();
});

test('copy and paste work without the clipboard API', async ({ page, machine }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    Object.defineProperty(window, 'isSecureContext', { value: false });
  });
  const session = await openShell(page, machine);
  const typed = await printAndListen(session, machine, 'copy漢字me');
  await session.terminal.dblclick({ position: firstRow });
  await page.keyboard.press('ControlOrMeta+c');
  await page.keyboard.press('ControlOrMeta+v');
  expect(await typed()).toBe('copy漢字me');
});

test('web links open in a new tab, and other schemes do not', async ({ page, machine, relay }) => {
  await page.addInitScript(() => {
    window.opened = [];
    window.open = (...args) => window.opened.push(args);
  });
  const session = await openShell(page, machine);
  const labelled = (address) => `\x1b]8;;${address}\x07a label\x1b]8;;\x07`;
  const addresses = [`${relay.url}/labelled`, `${relay.url}/printed`];
  await printAndListen(
    session,
    machine,
    [labelled('javascript:void(0)'), labelled(addresses[0]), addresses[1]].join('\r\n'),
  );

  await session.terminal.click({ position: firstRow });
  for (const [index, address] of addresses.entries()) {
    const position = { x: firstRow.x, y: firstRow.y + 18 * (index + 1) };
    await session.terminal.hover({ position });
    await expect(session.terminal.getByTitle(address)).toBeVisible();
    await session.terminal.click({ position });
  }
  expect(await page.evaluate(() => window.opened)).toEqual(
    addresses.map((address) => [address, '_blank', 'noopener,noreferrer']),
  );
});

test('a program gets one answer to a query, and none from the browser', async ({ page, machine }) => {
  const session = await openShell(page, machine);
  const queries = ['[c', '[>c', '[6n', '[?2004$p', ']11;?\x07'].map((query) => `\x1b${query}`);
  const typed = await printAndListen(session, machine, `\x1b[?1004h${queries.join('')}`);
  await page.getByRole('textbox', { name: 'Message' }).focus();
  await session.terminal.click();
  const answers = await typed();
  for (const answer of [/\[\?[\d;]+c/g, /\[>[\d;]+c/g, /\[\d+;\d+R/g, /\$y/g, /\]11;rgb/g]) {
    expect(answers.match(answer), String(answer)).toHaveLength(1);
  }
  expect(answers).not.toContain('\x1b[I');
});

test('a narrow window shows another viewer’s size until it asks for its own', async ({
  page,
  context,
  machine,
}) => {
  const { id } = await machine.startSession('shell');
  const wide = await SessionPage.open(page, machine, id);
  await wide.type('true\n');
  const columns = async () => (await machine.json('session', 'show', id)).size.cols;
  await expect.poll(columns).toBeGreaterThan(100);

  const phone = await context.newPage();
  await phone.setViewportSize({ width: 390, height: 844 });
  await SessionPage.open(phone, machine, id);
  const fit = { name: 'Fit to my window' };
  await expect(phone.getByRole('button', fit)).toBeVisible();
  expect(await columns()).toBeGreaterThan(100);
  await phone.getByRole('button', fit).click();
  await expect.poll(columns).toBeLessThan(60);
  await expect(phone.getByRole('button', fit)).toBeHidden();
  await expect(page.getByRole('button', fit)).toBeVisible();
});

test('the key row sends the keys that a phone lacks', async ({ page, machine }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const typed = await printAndListen(await openShell(page, machine), machine, '');
  for (const name of ['Esc', 'Tab', 'Up', 'Ctrl'])
    await page.getByRole('button', { name, exact: true }).click();
  await page.keyboard.type('bb');
  expect(await typed()).toBe('\x1b\t\x1b[A\x02b');
});

test('the terminal carries on when its WebGL context is lost, and can be read aloud', async ({
  page,
  machine,
}) => {
  const session = await openShell(page, machine);
  await session.terminal.locator('canvas').evaluateAll((canvases) => {
    for (const canvas of canvases)
      canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context').loseContext();
  });
  await session.type('echo $((6 * 7))th\n');
  await expect(session.terminal.locator('.xterm-rows')).toContainText('42th');

  await page.getByRole('button', { name: 'More' }).click();
  await page.getByRole('menuitemcheckbox', { name: 'Screen reader mode' }).click();
  await expect(session.terminal.getByRole('listitem').filter({ hasText: '42th' })).toHaveCount(1);
});

test('WebGL draws the terminal, except on an emulated screen, where it would be the wrong size', async ({
  page,
  browser,
  relay,
  machine,
}) => {
  const { id } = await machine.startSession();
  const real = await SessionPage.open(page, machine, id);
  await expect(real.terminal.locator('canvas').first()).toBeVisible();
  await expect(real.terminal.locator('.xterm-rows')).toHaveCount(0);

  const phone = await browser.newPage({ viewport: { width: 390, height: 800 }, deviceScaleFactor: 3 });
  await signIn(phone, relay.url);
  const emulated = await SessionPage.open(phone, machine, id, relay.url);
  await expect(emulated.terminal.locator('.xterm-rows')).toContainText('agent>');
  await phone.close();
});
