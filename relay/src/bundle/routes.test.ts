import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLE_FILE, BUNDLE_PATH, NOTHING_NEWER } from '@drover/schemas/bundle';
import { expect, test } from 'vitest';
import { useRelay } from '../testing/test-relay';

const relay = useRelay();

test('the built-in providers are sent only to a machine that has an older version', async () => {
  const { credential } = await relay.enrol();
  const headers = { authorization: `Bearer ${credential}` };
  const ask = async (query) => (await fetch(relay.url + BUNDLE_PATH + query, { headers })).json();
  const file = join(relay.config.assetsDir, BUNDLE_FILE);
  mkdirSync(relay.config.assetsDir);
  writeFileSync(file, '{"version":"1.10.0"}');
  for (const query of ['', '?have=1.9.0', '?have=latest'])
    expect(await ask(query)).toEqual({ version: '1.10.0' });
  for (const query of ['?have=1.10.0', '?have=2.0.0']) expect(await ask(query)).toEqual(NOTHING_NEWER);

  writeFileSync(file, '{"version":"1.11.0"}');
  utimesSync(file, 1, 1);
  expect(await ask('?have=1.10.0')).toEqual({ version: '1.11.0' });
});
