import { readFileSync } from 'node:fs';
import { expect, test } from '../support/fixtures';

const SCHEMA = {
  type: 'object',
  additionalProperties: false,
  required: ['endpoint'],
  $defs: {
    Route: {
      type: 'object',
      required: ['glob'],
      properties: { glob: { type: 'string', title: 'Files' }, weight: { type: 'number', default: 1 } },
    },
  },
  properties: {
    endpoint: { type: 'string', title: 'Endpoint', description: 'Where requests go.', pattern: '^https://' },
    effort: { type: 'string', title: 'Effort', enum: ['low', 'medium', 'high'], default: 'medium' },
    max_tokens: { anyOf: [{ type: 'integer', minimum: 1 }, { type: 'null' }], default: 4096 },
    stream: { type: 'boolean', title: 'Stream', description: 'Show answers as they come.', default: true },
    routes: { type: 'array', title: 'Route', items: { $ref: '#/$defs/Route' } },
    labels: { type: 'object', title: 'Labels', additionalProperties: { type: 'string' } },
  },
};

const SOURCE = `
import { settingsFromSchema } from '@drover/agent/sdk';
const schema = ${JSON.stringify(SCHEMA)};
export default {
  manifest: {
    schema_version: 1, adapter_id: 'gateway', display_name: 'Gateway', plugin_api_version: '1.0',
    implementation_version: '1.0.0', description: 'Reviews changes.', capabilities: {}, configuration_schema: schema,
  },
  settings: settingsFromSchema(schema),
  preflight: () => ({ state: 'connected', installed: true, authentication: 'not_applicable' }),
  create: () => ({}),
};`;

test("a configuration is made in its adapter's own form, exported, imported and removed", async ({
  page,
  machine,
}) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  const row = page.getByTestId('configuration-row').filter({ hasText: 'gateway:code-review' });
  const fromMenu = async (name) => {
    await button('More for Code review').click();
    await page.getByRole('menuitem', { name }).click();
  };
  const upload = (json) =>
    page.locator('input[type=file]').setInputFiles({
      name: 'review.json',
      mimeType: 'application/json',
      buffer: Buffer.from(`\ufeff${JSON.stringify(json)}\r\n`),
    });
  let sent = '';
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => (sent += payload)));

  await machine.addAdapter('gateway', SOURCE);
  await page.goto('/settings?tab=configurations&new=1');
  await page.getByRole('combobox', { name: 'Adapter', exact: true }).selectOption('Gateway');
  await field('Name').fill('Code review');
  await page.getByRole('combobox', { name: 'Effort' }).selectOption('high');
  await page.getByRole('checkbox', { name: 'No value for Max tokens' }).check();
  await page.getByRole('switch', { name: 'Stream' }).click();
  await button('Add to Route').click();
  await field('Files').fill('src/**');
  await field('Weight').fill('0.5');
  await field('Labels').fill('{"accessToken": "planted"}');
  await button('Save configuration').click();
  await expect(field('Labels')).toHaveAccessibleDescription(
    /\/settings\/labels\/accessToken: .* cannot choose/,
  );
  await expect(field('Endpoint')).toHaveAccessibleDescription(/This is required/);

  // Only the adapter's own model knows the pattern.
  await field('Labels').fill('{"team": "web"}');
  await field('Endpoint').fill('gateway.example');
  await button('Save configuration').click();
  await expect(field('Endpoint')).toHaveAccessibleDescription(/pattern/);
  await field('Endpoint').fill('https://gateway.example');
  await button('Save configuration').click();
  await expect(row).toContainText('Can start on 1 of 1');

  const download = page.waitForEvent('download');
  await fromMenu('Export as JSON');
  const file = await (await download).path();
  const exported = JSON.parse(readFileSync(file, 'utf8'));
  expect(exported.settings).toEqual({
    endpoint: 'https://gateway.example',
    effort: 'high',
    max_tokens: null,
    stream: false,
    routes: [{ glob: 'src/**', weight: 0.5 }],
    labels: { team: 'web' },
  });
  expect(await machine.json('provider', 'check-config', file)).toEqual({ valid: true, issues: [] });

  await upload({ ...exported, command: 'planted' });
  await expect(page.getByRole('dialog')).toContainText('/command: ');
  await button('Close').click();
  await upload({ ...exported, enabled: false });
  await expect(field('Files')).toHaveValue('src/**');
  await button('Save configuration').click();
  await expect(row.getByRole('switch')).not.toBeChecked();

  await fromMenu('Remove…');
  await expect(page.getByRole('dialog')).toContainText(machine.name);
  await button('Remove configuration').click();
  await expect(row).toBeHidden();
  expect(sent).toContain('configurations.remove');
  expect(sent).not.toContain('planted');
});
