import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { button, SessionPage, signIn } from '../support/dashboard';
import { expect, test } from '../support/fixtures';
import { TestRepository } from '../support/git';
import { OWNER } from '../support/relay';

const rolloutOn = (page, machine) =>
  page.getByTestId('rollout').filter({ has: page.getByRole('link', { name: machine.name, exact: true }) });

async function expectRollout(page, machine, phase, commit = '–') {
  await expect(rolloutOn(page, machine)).toHaveAttribute('data-phase', phase);
  await expect(rolloutOn(page, machine)).toContainText(commit);
}

const cellOf = (page, provider, machine) =>
  page
    .getByRole('row')
    .filter({ has: button(page, `Enable or disable ${provider}`) })
    .locator(`[data-machine="${machine.id}"]`);

async function setLabel(page, machine, label) {
  await page.goto(`/machine?id=${machine.id}`);
  await button(page, 'Edit labels').click();
  await page.getByRole('textbox', { name: 'Labels' }).fill(label);
  await button(page, 'Save').click();
  await expect(page.getByRole('region', { name: 'Details' })).toContainText(label);
}

/** Leaves the page on the source's first review. */
async function addSource(page, { url, name, label }) {
  await page.goto('/sources');
  await button(page, 'Add source').click();
  await page.getByLabel('Repository URL').fill(url);
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByRole('radio', { name: 'Label' }).click();
  await page.getByRole('combobox', { name: 'Label' }).fill(label);
  await button(page, 'Fetch and review').click();
  await expect(page.getByRole('heading', { name: `What ${name} would run` })).toBeVisible();
}

async function openSource(page, name) {
  await page.getByRole('link', { name: 'Sources', exact: true }).first().click();
  await page.getByTestId('source-row').filter({ hasText: name }).click();
}

async function removeSource(page, name, naming) {
  await openSource(page, name);
  await button(page, 'Remove').click();
  await expect(page.getByRole('dialog')).toContainText(naming);
  await button(page, 'Remove source').click();
  await expect(page).toHaveURL('/sources');
  await expect(page.getByTestId('source-row').filter({ hasText: name })).toHaveCount(0);
}

const fromSources = async (machine) =>
  (await machine.json('provider', 'list')).filter(({ origin }) => origin === 'external');

test('a source is reviewed, rolled out, launched, updated and rolled back, and an offline machine catches up', async ({
  page,
  context,
  addMachine,
  folder,
}) => {
  test.slow();
  const release = (providerVersion, REGION) => ({
    name: 'Team agent',
    providerVersion,
    spawn: { command: 'fake-agent', env: { REGION } },
  });
  const script = 'echo "<img src=x onerror=alert(1)>"';
  const repository = new TestRepository(join(folder, 'providers'))
    .provider('team-agent', release('1.0.0', 'north'))
    .write('cli/team-agent/setup.sh', `${script}\n`)
    .write('cli/unfinished/provider.v1.json', '{"type": "unfinished", "category": "cli"}');
  const v1 = repository.commit();
  const machines = await Promise.all([addMachine(), addMachine(), addMachine()]);
  const [first, second, third] = machines;
  for (const machine of machines) await setLabel(page, machine, 'rollout');
  await third.daemon.kill();
  const grid = await context.newPage();
  await grid.goto('/providers?label=rollout');
  const cell = (machine) => cellOf(grid, 'Team agent', machine);

  await test.step('a URL with credentials is refused as it is typed', async () => {
    await page.goto('/sources?add=1');
    await page.getByLabel('Repository URL').fill('https://user:secret@localhost/providers.git');
    await expect(page.getByRole('dialog')).toContainText('Credentials in a URL are refused');
    await expect(button(page, 'Fetch and review')).toBeDisabled();
  });

  await test.step('review and approve', async () => {
    await addSource(page, { url: repository.url, name: 'team-tools', label: 'rollout' });
    const provider = page.getByTestId('review-provider').filter({ hasText: 'Team agent' });
    for (const text of ['Added', 'fake-agent', 'REGION=north']) await expect(provider).toContainText(text);
    await expect(page.getByTestId('review-script')).toContainText(script);
    await expect(page.getByRole('list', { name: 'Load problems' })).toContainText('unfinished');
    expect(await fromSources(first)).toEqual([]);
    await button(page, 'Approve').click();
    await expectRollout(page, first, 'live', v1);
    await expectRollout(page, second, 'live', v1);
    await expectRollout(page, third, 'offline');
  });

  await test.step('enable from the grid, and launch', async () => {
    await grid.bringToFront();
    for (const machine of [first, second]) await expect(cell(machine)).toContainText('Off');
    await button(grid, 'Enable or disable Team agent').click();
    await button(grid, 'Enable').click();
    await expect(grid.getByRole('dialog')).toContainText('Done on 2 of 2 machines');
    await button(grid, 'Close').click();
    for (const machine of [first, second]) await expect(cell(machine)).toContainText('Sign-in unverified');

    await cell(first).getByRole('button').click();
    await grid.getByRole('link', { name: 'Start', exact: true }).click();
    await grid.getByRole('textbox', { name: 'Folder' }).fill(first.workDir);
    await button(grid, 'Start session').click();
    const session = new SessionPage(grid);
    await session.expectStatus('idle');
    await session.send('hello from a source');
    await expect.poll(() => first.received()).toEqual(['hello from a source']);
    expect(await first.json('session', 'list')).toMatchObject([{ provider: { type: 'team-agent' } }]);
    await grid.goto('/providers?label=rollout');
  });

  const v2 = repository.provider('team-agent', release('2.0.0', 'south')).commit();

  await test.step('an update shows its diff, and a machine that misses it has drifted', async () => {
    await second.daemon.kill();
    await page.bringToFront();
    await expect(rolloutOn(page, second)).toContainText(/offline for/i);
    await button(page, 'Check for updates').click();
    await page.getByRole('link', { name: 'Review update' }).click();
    await expect(page.getByRole('deletion')).toHaveText('REGION=north');
    await expect(page.locator('[data-line=removed]')).toContainText(['"north"', '"1.0.0"']);
    await expect(page.locator('[data-line=added]')).toContainText(['"south"', '"2.0.0"']);
    await expect(cell(first)).toContainText('1.0.0');
    await button(page, 'Approve').click();
    await expectRollout(page, first, 'live', v2);
    await expectRollout(page, second, 'offline', v1);
    await expect(cell(first)).toContainText('2.0.0');
    await expect(cell(second)).toContainText('Drift');
    await expect(cell(first)).not.toContainText('Drift');
  });

  await test.step('roll back', async () => {
    await button(page, `Roll back to ${v1}`).click();
    await expectRollout(page, first, 'live', v1);
    await expect(page.getByTestId('source-version')).toContainText(['Rolled back', 'Pinned']);
    await expect(cell(first)).toContainText('1.0.0');
    await expect(cell(second)).not.toContainText('Drift');
  });

  await test.step('the third machine catches up with the pinned commit, not the branch', async () => {
    await third.startDaemon();
    await expectRollout(page, third, 'live', v1);
    await expect(cell(third)).toContainText('1.0.0 · team-tools');
    await expect(cell(third)).toContainText('Off');
  });

  await removeSource(page, 'team-tools', 'team-agent');
  await expect.poll(() => fromSources(first)).toEqual([]);
});

test('a private machine waits for consent, and two sources of one type wait for a choice', async ({
  page,
  addMachine,
  folder,
  relay,
}) => {
  const shared = await addMachine();
  const laptop = await addMachine({ ready: false });
  await laptop.enrol(relay.url, await relay.addToken('--private'));
  await laptop.startDaemon();
  await setLabel(page, shared, 'rivals');
  await setLabel(page, laptop, 'rivals');
  const publish = (name, providerVersion) => {
    const repository = new TestRepository(join(folder, name)).provider('rival', {
      name: 'Rival',
      providerVersion,
    });
    return { url: repository.url, name, label: 'rivals', commit: repository.commit() };
  };
  const [stable, nightly] = [publish('stable', '1.0.0'), publish('nightly', '9.0.0')];

  // Someone else approves, since the approval of a private machine's owner is their consent too.
  const admin = { ...OWNER, name: 'Admin', email: 'sources-admin@example.com' };
  await relay.addUser(admin, 'admin');
  await signIn(page, relay.url, admin);
  await addSource(page, stable);
  await button(page, 'Approve').click();
  await expectRollout(page, shared, 'live', stable.commit);
  await expect(rolloutOn(page, laptop)).toHaveCount(0);
  await signIn(page, relay.url);
  await page.reload();
  await expectRollout(page, laptop, 'needsConsent');
  expect(await fromSources(laptop)).toEqual([]);
  await page.getByRole('link', { name: 'Review and accept' }).click();
  await expect(page.getByTestId('review-provider')).toContainText('fake-agent');
  await button(page, 'Accept').click();
  await expectRollout(page, laptop, 'live', stable.commit);

  await addSource(page, nightly);
  await expect(page.getByTestId('review-provider')).toContainText('Conflicts with source stable');
  await button(page, 'Approve').click();
  await expectRollout(page, laptop, 'live', nightly.commit);
  await button(rolloutOn(page, laptop), 'Withdraw consent').click();
  await button(page, 'Decline source').click();
  await expectRollout(page, laptop, 'declined');
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    'nightly and stable each offer rival',
  );
  await expect(page.getByRole('main').getByRole('alert')).toContainText('It cannot start on 1 machine');
  await button(page, 'Choose').click();
  await button(page, 'Use stable').click();
  await expect(page.getByRole('dialog')).toContainText('Done on 1 of 1 machine');
  expect(await fromSources(shared)).toMatchObject([{ source: 'stable', version: '1.0.0', conflict: null }]);

  await page.goto(`/machine?id=${shared.id}&tab=sources`);
  await button(page, 'Use nightly').click();
  await expect(page.getByRole('region', { name: 'Conflicts' })).toContainText('It comes from nightly');
  expect(await fromSources(shared)).toMatchObject([{ version: '9.0.0' }]);

  await removeSource(page, 'nightly', shared.name);
  await removeSource(page, 'stable', laptop.name);
});

test("a machine's own source is updated and rolled back from its page, until its policy forbids it", async ({
  page,
  machine,
  folder,
}) => {
  const repository = new TestRepository(join(folder, 'own')).provider('own', { name: 'Own' });
  const v1 = repository.commit();
  await machine.json('source', 'add', repository.url, '--name', 'own-tools', '--yes');
  const v2 = repository.write('cli/own/setup.sh', 'echo second edition\n').commit();
  await page.goto(`/machine?id=${machine.id}&tab=sources`);
  const source = page.getByTestId('machine-source');

  await button(source, 'Check for updates').click();
  await expect(page.getByTestId('review-script')).toContainText('echo second edition');
  await button(page, 'Approve').click();
  await expect(source.getByRole('code')).toHaveText(v2);
  await button(source, `Roll back to ${v1}`).click();
  await expect(source.getByRole('code')).toHaveText(v1);

  await page.getByRole('tab', { name: 'Providers' }).click();
  await button(page, 'Override Own').click();
  await button(page, 'Override').click();
  await expect(page.getByText('Overrides: Source own-tools')).toBeVisible();

  await page.getByRole('tab', { name: 'Sources' }).click();
  await expect(button(source, 'Remove')).toBeEnabled();
  await machine.json('config', 'set', 'policy.allowRemoteSources', 'false');
  await expect(page.getByRole('region', { name: 'Policy' })).toContainText('changed only on the machine');
  await expect(button(page, 'Add source')).toBeDisabled();
  await button(source, 'Remove').hover();
  await expect(page.getByRole('tooltip')).toContainText('policy');
  await machine.json('config', 'unset', 'policy.allowRemoteSources');
  await button(source, 'Remove').click();
  await button(page, 'Remove source').click();
  await expect(source).toHaveCount(0);
});

test('a fetch shows while it runs, can be cancelled, and says why it failed', async ({ page, machine }) => {
  let answering = false;
  const server = createServer((_, response) => answering && response.writeHead(404).end()).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  try {
    await page.goto(`/machine?id=${machine.id}&tab=sources`);
    await button(page, 'Add source').click();
    await page.getByLabel('Repository URL').fill(`http://127.0.0.1:${server.address().port}/slow.git`);
    await button(page, 'Fetch and review').click();
    await expect(page.getByText('A machine is fetching the source')).toBeVisible();
    await button(page, 'Cancel').click();
    await expect(page.getByText('Nothing is approved yet')).toBeVisible();
    answering = true;
    await button(page, 'Fetch and review').click();
    await expect(page.getByRole('main').getByRole('alert')).toContainText('no git repository at that URL');
    await removeSource(page, '@slow', 'No machine');
  } finally {
    server.close().closeAllConnections();
  }
});

test("disabling a provider on many machines shows each one's result", async ({ page, addMachine }) => {
  const [open, locked] = await Promise.all([addMachine(), addMachine()]);
  await locked.json('config', 'set', 'policy.allowRemoteProviderSettings', 'false');
  for (const machine of [open, locked]) await setLabel(page, machine, 'bulk');
  await page.goto('/providers?label=bulk');
  for (const machine of [open, locked]) await expect(cellOf(page, 'Shell', machine)).toContainText('Ready');
  await button(page, 'Enable or disable Shell').click();
  await button(page, 'Disable').click();
  await expect(page.getByRole('dialog')).toContainText('Done on 1 of 2 machines · 1 failed');
  await expect(page.getByRole('listitem').filter({ hasText: locked.name })).toContainText('policy');
  await button(page, 'Close').click();
  await expect(cellOf(page, 'Shell', open)).toContainText('Off');
  await expect(cellOf(page, 'Shell', locked)).toContainText('Ready');
});

test('an ACP index is reviewed like a repository, and a machine that comes late gets the approved version', async ({
  page,
  addMachine,
  folder,
}) => {
  const url = join(folder, 'registry.json');
  const publish = (version) => {
    const distribution = { npx: { package: `listed@${version}` } };
    writeFileSync(url, JSON.stringify({ agents: [{ id: 'listed', name: 'Listed', version, distribution }] }));
  };
  publish('1.0.0');
  const [first, late] = await Promise.all([addMachine(), addMachine()]);
  await setLabel(page, first, 'index');
  await addSource(page, { url, name: 'listed-agents', label: 'index' });
  await expect(page.getByTestId('review-provider')).toContainText('npx --yes listed@1.0.0');
  await button(page, 'Approve').click();
  await expect(rolloutOn(page, first)).toHaveAttribute('data-phase', 'live');

  publish('2.0.0');
  await setLabel(page, late, 'index');
  await expect.poll(() => fromSources(late)).toMatchObject([{ type: 'registry-listed', version: '1.0.0' }]);
  await removeSource(page, 'listed-agents', late.name);
});
