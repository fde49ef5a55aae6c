import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { SessionPage, signIn } from '../support/dashboard';
import { expect, test } from '../support/fixtures';
import { DROVER, parsed, run } from '../support/programs';

const TEAMMATE = { name: 'Teammate', email: 'daily-work@example.com', password: 'another long password' };

test('a day: deny with an instruction, read the turn, attach files, compare, search and archive', async ({
  page,
  browser,
  relay,
  addMachine,
}) => {
  const [desk, laptop] = await Promise.all([addMachine(), addMachine(), relay.addUser(TEAMMATE)]);
  await desk.addAcpAgent();
  const start = (machine, type, title, ...flags) =>
    machine.json('session', 'start', type, '--title', title, ...flags);
  const [terminal, chat, away] = await Promise.all([
    start(desk, 'fake-agent', 'Daily terminal', '--prompt', 'ask rm -r build'),
    start(desk, 'fake-acp-agent', 'Daily chat', '--prompt', 'say The <b>abacus</b> is balanced'),
    start(laptop, 'fake-agent', 'Daily away'),
  ]);
  const rows = page.getByTestId('session-row');
  const unread = rows.filter({ has: page.getByRole('img', { name: 'Unread' }) });
  const search = page.getByRole('searchbox', { name: 'Search sessions' });

  await test.step('a finished turn ranks below a dialog, whoever else opens it', async () => {
    await desk.waitFor(chat.id, 'idle');
    const other = await browser.newPage();
    await signIn(other, relay.url, TEAMMATE);
    await expect((await SessionPage.openChat(other, desk, chat.id, relay.url)).conversation).toContainText(
      'balanced',
    );
    await other.close();
    await page.goto('/?q=daily');
    await expect(rows).toHaveText([/Daily terminal.*Needs you/, /Daily chat/, /Daily away/]);
    await expect(unread).toHaveText([/Daily chat/]);
    const inSidebar = page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: /Unread/ });
    await expect(inSidebar.filter({ hasText: 'Daily' })).toHaveText(['Daily chat']);
    await unread.click();
    await expect.poll(async () => (await desk.json('session', 'show', chat.id)).seenBy).toHaveLength(1);
  });

  await test.step('a denial carries an instruction', async () => {
    await page.keyboard.press('ControlOrMeta+k');
    await page.getByRole('option', { name: /^Inbox/ }).click();
    await page.getByRole('article', { name: 'Daily terminal' }).press('d');
    await page.keyboard.type('only delete 1 folder\n');
    await expect.poll(() => desk.received()).toContain('only delete 1 folder');
    expect(desk.lines('answers.txt')).toEqual(['no']);
  });

  await test.step('files reach a terminal by their paths', async () => {
    const session = await SessionPage.open(page, desk, terminal.id);
    const buffer = randomBytes(500_000);
    const choosing = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Attach files' }).click();
    await (await choosing).setFiles({
      name: '-my <b>trace.bin',
      mimeType: 'application/octet-stream',
      buffer,
    });
    await session.box.evaluate((box) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File(['pixels'], 'image.png', { type: 'image/png' }));
      box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    });
    const files = page.getByRole('list', { name: 'Attached files' }).getByRole('listitem');
    await expect(files).toHaveText(['-my <b>trace.bin488 KiB', 'image.png6 B']);
    await page.reload();
    await expect(files).toHaveCount(2);
    await session.send('look');
    await expect.poll(() => desk.received().at(-1)).toMatch(/^look \S+\/my-b-trace\.bin \S+\/image\.png$/);
    const [, trace, image] = desk.received().at(-1).split(' ');
    expect([readFileSync(trace).equals(buffer), readFileSync(image, 'utf8')]).toEqual([true, 'pixels']);
  });

  await test.step('chosen sessions stand side by side', async () => {
    await page.goto(`/?view=wall&only=${laptop.id}:${away.id},${desk.id}:gone,${desk.id}:${chat.id}`);
    await expect(page.getByTestId('session-tile')).toHaveText([/Daily away/, /Daily chat/]);
    await expect(page.getByText('1 not found')).toBeVisible();
    await page.getByRole('link', { name: 'Show all' }).click();
    await page.getByRole('radio', { name: 'List' }).click();
  });

  await test.step('search reads transcripts, and names the machine that it could not ask', async () => {
    await laptop.daemon.kill();
    await search.fill('ABACUS');
    await expect(rows).toHaveText([/Daily chat.*Agent: The <b>abacus<\/b> is balanced/]);
    await expect(rows.locator('mark')).toHaveText('abacus');
    await expect(page.getByRole('status', { name: 'Search' })).toContainText(
      new RegExp(`${laptop.name}.*Offline`),
    );
    const found = parsed(
      await run(DROVER, ['session', 'search', 'abacus', '--all', '--json'], { env: relay.cliEnv() }),
    );
    expect(found.sessions).toMatchObject([{ id: chat.id, machine: desk.name }]);
    expect(found.gaps).toContainEqual(
      expect.objectContaining({ machine: laptop.name, code: 'MACHINE_OFFLINE' }),
    );
  });

  await test.step('archiving names what it ends, and lists what failed', async () => {
    await search.fill('daily');
    await expect(rows).toHaveCount(3);
    await search.press('ArrowDown');
    await expect(rows.first()).toBeFocused();
    await page.keyboard.press('x');
    await rows
      .last()
      .locator('..')
      .getByRole('checkbox')
      .click({ modifiers: ['Shift'] });
    await page.setViewportSize({ width: 390, height: 844 });
    await page.getByRole('button', { name: 'Archive', exact: true }).click();
    await expect(page.getByRole('dialog', { name: 'Archive 3 sessions?' }).getByRole('listitem')).toHaveCount(
      3,
    );
    await page.getByRole('button', { name: 'Stop and archive' }).click();
    const failures = page.getByRole('dialog', { name: '1 session could not be archived' });
    await expect(failures.getByRole('listitem')).toHaveText([/Daily away.*offline/]);
    await failures.press('Escape');
    await expect(page.getByText('1 selected')).toBeVisible();

    await page.goto(`/?machine=${desk.id}`);
    await expect(page.getByText('No sessions match')).toBeVisible();
    await page.getByRole('combobox', { name: 'Filter by status' }).selectOption('Archived');
    await page.getByRole('checkbox', { name: 'Select Daily chat' }).check();
    await page.getByRole('button', { name: 'Unarchive' }).click();
    await expect(rows).toHaveText([/Daily terminal/]);
    expect(await desk.json('session', 'list')).toMatchObject([{ id: chat.id, status: 'exited' }]);
    const { code, stdout } = await desk.cli(['session', 'unarchive', 'gone', terminal.id]);
    expect([code, stdout]).toEqual([
      1,
      expect.stringMatching(/SESSION_NOT_FOUND.*\n.*Unarchived: Daily terminal/),
    ]);

    await desk.json('session', 'archive', chat.id);
    await page.getByRole('checkbox', { name: 'Select Daily chat' }).check();
    await page.getByRole('button', { name: 'Remove' }).click();
    await page
      .getByRole('dialog', { name: 'Remove 1 session?' })
      .getByRole('button', { name: 'Remove' })
      .click();
    await expect(rows).toHaveCount(0);
    expect(await desk.json('session', 'list', '--archived')).toEqual([]);
  });
  await laptop.startDaemon();
});
