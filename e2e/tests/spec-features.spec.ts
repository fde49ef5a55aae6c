import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SessionPage } from '../support/dashboard';
import { expect, test } from '../support/fixtures';
import { inRepo } from '../support/programs';

const specFile = (machine) => join(machine.home, 'providers/cli/fake-agent/specs/1.0.json');
const SPEC = JSON.parse(readFileSync(inRepo('e2e/fake-agent/specs/1.0.json'), 'utf8'));

test("a spec's controls and notices, a model and resume all work from the session page", async ({
  page,
  machine,
}) => {
  const { id } = await machine.startSession('fake-agent', '--model', 'large-1');
  const session = await SessionPage.open(page, machine, id);
  await session.expectText('--model large-1');
  const controls = page.getByRole('toolbar', { name: 'Controls' });

  await controls.getByRole('button', { name: 'Model' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Large' }).click();
  await session.expectText('Model: Large');

  const choosing = page.waitForEvent('filechooser');
  await controls.getByRole('button', { name: 'Image' }).click();
  await (await choosing).setFiles({ name: 'a.png', mimeType: 'image/png', buffer: Buffer.from('pixels') });
  await expect(page.getByText('The image is attached')).toBeVisible();
  await session.send('what is this?');
  await expect.poll(() => machine.received().at(-1)).toMatch(/^@\S+\.png what is this\?$/);

  await session.send('ask make');
  await expect(page.getByText('It asks: Run this command?')).toBeVisible();
  await machine.json('session', 'send', id, 'from the terminal', '--no-wait');
  await machine.json('session', 'stop', id);
  await page.getByRole('button', { name: 'Edit' }).click();
  await expect(page.getByRole('textbox', { name: 'Message' })).toHaveValue('from the terminal');

  await page.getByRole('button', { name: 'Resume' }).click();
  await session.expectStatus('idle');
  await session.expectText('--model large-1 --resume');
});

test('auto-approval is shown while it is on, and stops when it is switched off', async ({
  page,
  machine,
}) => {
  await machine.json('config', 'set', 'providerSettings.fake-agent.autoApproveMode', 'press');
  const { id } = await machine.startSession();
  const session = await SessionPage.open(page, machine, id);
  await session.send('ask make');
  await session.expectText('Ran make');
  await expect(page.getByText('Recently approved: 1')).toBeVisible();

  await machine.json('config', 'unset', 'providerSettings.fake-agent.autoApproveMode');
  await expect(page.getByText('Auto-approve is on')).toBeHidden();
});

test('an edit reaches a running session, and a broken save keeps the last good spec', async ({
  page,
  context,
  machine,
}) => {
  const { id } = await machine.startSession();
  const session = await SessionPage.open(page, machine, id);
  const control_bar = [{ id: 'hi', label: 'Say hi', action: { type: 'send_keys', keys: 'hi\r' } }];
  writeFileSync(specFile(machine), JSON.stringify({ ...SPEC, control_bar }, null, 2));
  await expect(page.getByRole('button', { name: 'Say hi' })).toBeVisible();

  writeFileSync(specFile(machine), '{\n  "id": "fake-agent"\n  "binary": "fake-agent"\n}');
  const providers = await context.newPage();
  await providers.goto(`/machine?id=${machine.id}&tab=providers`);
  await expect(providers.getByText(/specs\/1\.0\.json:3/).first()).toBeVisible();
  await expect(providers.getByText(/a comma is missing/).first()).toBeVisible();
  await page.getByRole('button', { name: 'Say hi' }).click();
  await session.expectText('Received 2 characters.');
  expect(machine.daemon.output).toContain('File changed: 1.0.json, reloading...');
});

test("a runaway regex suspends its own spec, and another provider's session carries on", async ({
  page,
  machine,
}) => {
  const [victim, bystander] = [await machine.startSession(), await machine.startSession('shell')];
  // No hexadecimal digit may end it: the screen also shows a random id.
  const runaway = { from: 'idle', to: 'busy', when: { matches: '(a+)+z' }, priority: 9 };
  await machine.json('session', 'send', victim.id, 'a'.repeat(60));
  await machine.waitFor(victim.id, 'idle');
  writeFileSync(specFile(machine), JSON.stringify({ ...SPEC, transitions: [runaway, ...SPEC.transitions] }));

  const session = await SessionPage.open(page, machine, victim.id);
  await session.expectStatus('unknown');
  await machine.json('session', 'send', bystander.id, 'echo after $((2 + 2)); sleep 600');
  await machine.waitFor(bystander.id, 'generating');
  expect(await machine.screen(bystander.id)).toMatch(/^after 4$/m);
  await expect(page.getByText(/spec is suspended/)).toBeVisible();
  await session.type('still here\n');
  await session.expectText('Received 10 characters.');

  writeFileSync(specFile(machine), JSON.stringify(SPEC));
  await session.expectStatus('idle');
});
