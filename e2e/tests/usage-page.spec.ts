import { readFileSync } from 'node:fs';
import { expect, test } from '../support/fixtures';

const TITLE = '=Zoë, <b>counted</b>';

test('usage shows on its page, in the export and in a session’s tab, through kills of the relay and the daemon', async ({
  page,
  relay,
  machine,
}) => {
  await machine.addAcpAgent();
  const [{ id }] = await Promise.all([
    machine.startSession('fake-acp-agent', '--title', TITLE),
    machine.json('session', 'start', 'shell'),
  ]);
  const report = (figures) => machine.json('session', 'send', id, `usage ${figures}`);
  const headline = (name) => page.getByRole('radio', { name: new RegExp(`^${name}`) });
  const rowsOf = (name) => page.getByRole('region', { name }).locator('tbody tr');

  await page.goto(`/usage?machine=${machine.id}`);
  await expect(headline('Input')).toHaveText('Input–0 of 2 sessions');
  await report('model=small input=100 output=0');
  await expect(headline('Input')).toHaveText('Input1001 of 2 sessions');
  await expect(headline('Output')).toHaveText('Output01 of 2 sessions');
  await expect(headline('Reported total')).toHaveText('Reported total–0 of 2 sessions');

  await relay.process.kill('SIGKILL');
  try {
    await report('model=large input=20 output=7 cost=0.25');
  } finally {
    await relay.start();
  }
  await expect(headline('Input')).toHaveText('Input1201 of 2 sessions');
  await expect(headline('Cost')).toHaveText('Cost$0.251 of 2 sessions');

  await headline('Input').click();
  await page.getByRole('radio', { name: 'Model' }).click();
  await expect(rowsOf('By model')).toHaveText([/^small/, /^large/, /^Not reported/]);
  await expect(
    page.getByRole('application', { name: /^Input tokens by day/ }).locator('.recharts-bar path'),
  ).toHaveCount(2);
  await page.getByLabel('Filter by model').selectOption('small');
  await page.reload();
  await expect(headline('Input')).toHaveText('Input1001 of 1 session');

  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export CSV' }).click();
  const [, ...rows] = readFileSync(await (await downloading).path(), 'utf8').split('\r\n');
  expect(rows.map((row) => row.replace(/^[\d-]{10},/, ''))).toEqual([
    `${id},"'${TITLE}",local,${machine.name},Fake ACP agent,small,100,0,,,,,,,`,
    '',
  ]);

  await rowsOf('Sessions').getByRole('link', { name: TITLE }).click();
  const tab = page.getByRole('tabpanel', { name: 'Usage' });
  const figuresOf = (name) => tab.getByRole('region', { name }).getByRole('definition');
  await expect(figuresOf('large')).toHaveText(['20', '7', '–', '–', '–', '–', '$0.25']);
  await report('input=1000 output=1');
  await expect(figuresOf('Whole session').first()).toHaveText('1,120');

  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/machines');
  await page.getByRole('button', { name: 'More', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Usage' }).click();
  await page.getByLabel('Filter by machine').selectOption(machine.id);
  await expect(headline('Input')).toContainText('1.12K');
  await machine.daemon.kill('SIGKILL');
  await expect(page.getByText('Newer usage may be missing')).toContainText(`${machine.name} (offline for`);
  await rowsOf('Sessions').getByRole('link', { name: TITLE }).click();
  await expect(tab).toContainText(`${machine.name} has been offline for`);
  await expect(figuresOf('Whole session').first()).toHaveText('1,120');
  await machine.startDaemon();
  await expect(tab).not.toContainText('offline');
});
