import type { Page } from '@playwright/test';
import { SessionPage, signIn } from '../support/dashboard';
import { expect, test } from '../support/fixtures';
import type { TestMachine } from '../support/machine';
import { DROVER, parentOf, parsed, run } from '../support/programs';

const MEMBER = { name: 'Inbox member', email: 'inbox-member@example.com', password: 'another long password' };
const VIEWER = { ...MEMBER, name: 'Inbox viewer', email: 'inbox-viewer@example.com' };

/** The relay is shared with other tests, so each looks at its own machine. */
const inboxOf = (machine: TestMachine, query = '') => `/inbox?machine=${machine.id}${query}`;
const card = (page: Page, text: string) => page.getByRole('article').filter({ hasText: text });
const option = (page: Page, text: string, name: string) => card(page, text).getByRole('button', { name });
const history = (page: Page) => page.getByTestId('answered-dialog');

async function asks(machine: TestMachine, prompt: string, type = 'fake-agent') {
  const { id } = await machine.json('session', 'start', type, '--prompt', prompt);
  return machine.waitFor(id, 'approval');
}

async function inboxCommand(relay, machine: TestMachine, ...flags: string[]) {
  const args = ['inbox', '--machine', machine.name, ...flags];
  return run(DROVER, args, { env: relay.cliEnv() });
}

const answered = async (relay, machine) => parsed(await inboxCommand(relay, machine, '--answered', '--json'));

test('the keyboard answers only the dialog that it was taken to, and the history says who did what', async ({
  page,
  context,
  relay,
  machine,
}) => {
  await asks(machine, 'ask make first');
  const second = await asks(machine, 'ask make <b>second</b>');
  await asks(machine, 'ask make third');
  await page.goto(inboxOf(machine));
  await expect(page.getByRole('article')).toContainText(['first', '<b>second</b>', 'third']);
  await expect(page.getByRole('link', { name: /^Inbox \d+ waiting/ })).toBeVisible();
  expect((await inboxCommand(relay, machine)).stdout).toContain(
    `│ make <b>second</b>\n  [1] Yes\n  [2] No\n  drover session answer ${second.id} OPTION --dialog ${second.dialog.id}`,
  );

  // With nothing selected, and then with a digit alone.
  for (const key of ['1', 'Enter', 'j', '1', 'j', '1']) await page.keyboard.press(key);
  await expect(option(page, 'second', 'Yes')).toBeFocused();
  await expect(page).toHaveURL(new RegExp(`dialog=${second.dialog.id}`));

  const terminal = await SessionPage.open(await context.newPage(), machine, second.id);
  await terminal.type('2');
  await expect(card(page, 'second')).toBeHidden();
  await page.bringToFront();
  // The third has taken its place, but not its selection.
  for (const key of ['Enter', '1', 'Enter', 'j', '2']) await page.keyboard.press(key);
  await expect(option(page, 'third', 'No')).toBeFocused();
  expect(machine.lines('answers.txt')).toEqual(['no']);
  await page.keyboard.press('Enter');
  await expect(card(page, 'third')).toBeHidden();
  await expect.poll(() => machine.lines('answers.txt')).toEqual(['no', 'no']);

  for (const key of ['k', 'o']) await page.keyboard.press(key);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('ask make first');
  await page.goto(inboxOf(machine, '&show=answered'));
  await expect(history(page)).toContainText([
    /third.*Owner chose “No”/,
    /second.*Owner answered in the terminal/,
  ]);
  await page.getByRole('searchbox').fill('SECOND');
  await expect(history(page)).toHaveCount(1);
  await expect(page).toHaveURL(/q=SECOND/);
});

test('of two people who answer at once, one wins and the other is told who', async ({
  page,
  browser,
  relay,
  addMachine,
  addNetwork,
}) => {
  const network = await addNetwork();
  const machine = await addMachine({ url: network.url });
  await asks(machine, 'ask make deploy');
  await relay.addUser(MEMBER);
  const phone = await browser.newPage({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
  });
  await signIn(phone, relay.url, MEMBER);
  await phone.goto(relay.url);
  await phone.getByRole('link', { name: /^Inbox/ }).tap();
  await page.goto(inboxOf(machine));

  // Both answers wait for the machine, and so reach it together.
  network.goDown();
  for (const each of [page, phone]) await expect(card(each, 'make deploy')).toContainText(/offline/i);
  await option(page, 'make deploy', 'Yes').click();
  await option(phone, 'make deploy', 'No').tap();
  for (const each of [page, phone])
    await expect(card(each, 'make deploy')).toContainText('Not confirmed yet');
  network.comeBack();

  await expect.poll(() => answered(relay, machine)).toHaveLength(1);
  const [{ by, option: chosen }] = await answered(relay, machine);
  const [loser, winner] = by.name === MEMBER.name ? [page, phone] : [phone, page];
  await expect(loser.getByText(`${by.name} chose “${chosen.label}” first.`)).toBeVisible();
  await expect(card(winner, 'make deploy')).toBeHidden();
  await expect(winner.getByText('was not applied')).toBeHidden();
  expect(machine.lines('answers.txt')).toEqual([by.name === MEMBER.name ? 'no' : 'yes']);
  await phone.close();
});

test('an answer to an offline machine waits across a reload and applies once, unless the dialog has changed', async ({
  page,
  addMachine,
  addNetwork,
}) => {
  const network = await addNetwork();
  const machine = await addMachine({ url: network.url });
  await asks(machine, 'ask make same');
  const { id, dialog } = await asks(machine, 'ask make changing');
  await page.goto(inboxOf(machine));
  await expect(page.getByRole('article')).toHaveCount(2);
  network.goDown();
  for (const text of ['make same', 'make changing']) await expect(card(page, text)).toContainText(/offline/i);
  for (const text of ['make same', 'make changing']) {
    await option(page, text, 'Yes').press('Enter');
    await expect(card(page, text)).toContainText('Not confirmed yet');
  }
  await page.reload();
  await expect(page.getByText('Not confirmed yet')).toHaveCount(2);

  await machine.json('session', 'answer', id, '2', '--dialog', dialog.id);
  await machine.json('session', 'send', id, 'ask rm -r build');
  await machine.waitFor(id, 'approval');
  network.comeBack();
  await expect(page.getByText(/not applied to “ask make changing”.*chose “No” first/)).toBeVisible();
  await expect(page.getByRole('article')).toContainText(['rm -r build']);
  await expect(card(page, 'make same')).toBeHidden();
  await expect(option(page, 'rm -r build', 'Yes')).toBeEnabled();
  await expect.poll(() => machine.lines('answers.txt')).toEqual(['no', 'yes']);
});

test('a viewer reads but cannot answer, and loses the dialogs of a machine that is made private', async ({
  page,
  browser,
  relay,
  machine,
}) => {
  const { id, dialog } = await asks(machine, 'ask make secret');
  const env = relay.cliEnv(await relay.addUser(VIEWER, 'viewer'));
  const listed = async () => parsed(await run(DROVER, ['inbox', '--json'], { env })).map((each) => each.id);
  const viewer = await browser.newPage();
  await signIn(viewer, relay.url, VIEWER);
  await viewer.goto(`${relay.url}/inbox`);
  await expect(card(viewer, 'make secret')).toContainText('Viewers can only watch');
  await expect(option(viewer, 'make secret', 'Yes')).toHaveAttribute('disabled');
  expect(await listed()).toContain(dialog.id);
  const answer = ['session', 'answer', id, '1', '--dialog', dialog.id, '--machine', machine.name];
  expect((await run(DROVER, answer, { env })).stderr).toContain('FORBIDDEN');

  await page.goto(`/machine?id=${machine.id}`);
  await page.getByRole('button', { name: 'Make private' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Make private' }).click();
  await expect(card(viewer, 'make secret')).toBeHidden();
  expect(await listed()).not.toContain(dialog.id);
  expect(parsed(await inboxCommand(relay, machine, '--json'))).toMatchObject([{ id: dialog.id }]);
  await viewer.close();
});

test('a click is not taken by a dialog that has just slid under the pointer', async ({ page, machine }) => {
  const { id, dialog } = await asks(machine, 'ask make harmless');
  await asks(machine, 'ask rm -r data');
  await page.clock.install();
  await page.goto(inboxOf(machine));
  await expect(option(page, 'rm -r data', 'Yes')).toBeEnabled();
  const aim = await option(page, 'harmless', 'Yes').boundingBox();

  // The page's time stands still, so that the click comes just after the move however slow this machine is.
  await page.clock.pauseAt(Date.now() + 60_000);
  await machine.json('session', 'answer', id, '2', '--dialog', dialog.id);
  await expect(card(page, 'harmless')).toHaveAttribute('data-closed', 'true');
  while (await card(page, 'harmless').isVisible()) await page.clock.runFor(100);
  expect(await option(page, 'rm -r data', 'Yes').boundingBox()).toEqual(aim);
  await page.mouse.click(aim.x + 10, aim.y + 10);
  await page.clock.resume();
  await expect(page.getByText('only just moved there')).toBeVisible();
  await option(page, 'rm -r data', 'No').click();
  await expect.poll(() => machine.lines('answers.txt')).toEqual(['no', 'no']);
});

test('open and answered dialogs outlast the relay, the daemon and the host, and each is recorded once', async ({
  page,
  relay,
  machine,
}) => {
  await machine.addAcpAgent();
  await asks(machine, 'edit notes.md', 'fake-acp-agent');
  const { pid } = await asks(machine, 'ask make left-open');
  await machine.json('config', 'set', 'providerSettings.fake-acp-agent.autoApprove', 'true');
  const automatic = await machine.startSession('fake-acp-agent');
  await page.goto(inboxOf(machine));
  await expect(page.getByText(/Auto-approve is on in \d+ session/)).toBeVisible();

  // The host alone is running when auto-approve presses.
  await machine.json('session', 'send', automatic.id, 'until go');
  await machine.json('session', 'send', automatic.id, 'ask make unattended', '--no-wait');
  await Promise.all([relay.process.kill('SIGKILL'), machine.daemon.kill('SIGKILL')]);
  machine.write('go');
  await expect.poll(() => machine.lines('answers.txt')).toEqual(['yes']);
  await Promise.all([relay.start(), machine.startDaemon()]);

  await expect(card(page, 'notes.md').getByTestId('diff')).toBeVisible();
  await expect(card(page, 'notes.md')).not.toContainText(/offline/i);
  await card(page, 'notes.md').getByRole('button', { name: 'Reject' }).press('Enter');
  await expect(card(page, 'notes.md')).toBeHidden();
  await machine.daemon.kill('SIGKILL');
  process.kill(parentOf(pid), 'SIGKILL');
  await machine.startDaemon();

  await expect(card(page, 'left-open')).toBeHidden();
  await page.getByRole('radio', { name: 'Answered' }).click();
  await expect(history(page)).toHaveText([
    /left-open.*ended without an answer/,
    /notes\.md.*Owner chose/,
    /unattended.*Auto-approve chose “Go ahead”/,
  ]);
  await page.keyboard.press('j');
  await expect(history(page).first().locator('summary')).toBeFocused();
  await page.getByLabel('Filter by outcome').selectOption('auto');
  await expect(history(page)).toHaveText([/unattended/]);
  expect((await inboxCommand(relay, machine, '--answered', '--limit', '1')).stdout).toMatch(
    /^[^│]*│ make left-open\n {2}The session ended without an answer\.\n$/,
  );
});
