import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/fixtures';
import { TestRepository } from '../support/git';
import { inRepo } from '../support/programs';

test('Advanced changes the provider folder and the source mode with no restart', async ({
  page,
  machine,
  folder,
}) => {
  const chosen = join(folder, 'chosen');
  const provider = (name) => page.getByRole('switch', { name, exact: true });
  const directory = page.getByRole('textbox', { name: 'Provider directory' });
  const mode = page.getByRole('combobox', { name: 'Provider source mode' });
  const apply = page.getByRole('button', { name: 'Apply & reload' });
  const watched = page.getByText(/^Watching/).getByRole('code');
  await page.goto(`/machine?id=${machine.id}&tab=providers`);
  await page.getByRole('button', { name: 'Advanced' }).click();
  await expect(watched).toHaveText(join(machine.home, 'providers'));

  await directory.fill(join(machine.home, 'sessions'));
  await apply.click();
  await expect(page.getByRole('alert').filter({ hasText: 'may not lead into' })).toBeVisible();
  await expect(directory).toHaveValue(join(machine.home, 'sessions'));

  cpSync(inRepo('examples/providers/cli'), join(chosen, 'cli'), { recursive: true });
  await directory.fill(chosen);
  await mode.selectOption('no-upstream');
  await apply.click();
  await expect(page.getByText('Applied. 1 provider loaded.')).toBeVisible();
  await expect(watched).toHaveText(chosen);
  await expect(page.getByRole('switch')).toHaveCount(1);
  await expect(provider('Python')).not.toBeChecked();
  await machine.daemon.printed(/userDirSource: "explicit", sourceMode: "no-upstream"/);

  await directory.clear();
  await mode.selectOption('normal');
  await apply.click();
  await expect(watched).toHaveText(join(machine.home, 'providers'));
  await expect(provider('Shell')).toBeVisible();
  await expect(provider('Fake agent')).toBeVisible();
  await expect(provider('Python')).toHaveCount(0);
});

test("an edit to a source's provider waits for Refresh, and one to its override does not", async ({
  page,
  machine,
  folder,
}) => {
  const rename = (root, name) => {
    const manifest = join(machine.home, root, 'cli/own/provider.v1.json');
    writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, 'utf8')), name }));
  };
  const repository = new TestRepository(join(folder, 'own')).provider('own', { name: 'Own' });
  repository.commit();
  await machine.json('source', 'add', repository.url, '--name', 'own-tools', '--yes');
  await page.goto(`/machine?id=${machine.id}&tab=providers`);
  await expect(page.getByRole('switch', { name: 'Own', exact: true })).toBeVisible();

  rename('external/own-tools', 'Edited in place');
  expect(await machine.json('provider', 'list')).toContainEqual(expect.objectContaining({ name: 'Own' }));
  await page.getByRole('button', { name: 'Refresh' }).click();
  await expect(page.getByRole('switch', { name: 'Edited in place' })).toBeVisible();

  await machine.json('provider', 'override', 'own');
  await machine.daemon.printed(/own \(user\) ⚠ OVERRIDES/);
  rename('providers', 'Patched');
  await expect(page.getByRole('switch', { name: 'Patched' })).toBeVisible();
});
