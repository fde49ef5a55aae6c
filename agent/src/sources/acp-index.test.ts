import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Approval } from '@drover/schemas/source';
import { expect, onTestFinished, test } from 'vitest';
import { refusal, scratch, write } from '../providers/testing/machine';
import { treeOfIndex } from './acp-index';
import { contentOf } from './content';
import { fetchIndex } from './fetch-index';
import { sourceMachine } from './testing/machine';

const agent = (id, distribution, version = '1.0.0') => ({ id, name: id, version, distribution });
const byNpx = (version) =>
  agent('alpha', { npx: { package: `alpha@${version}`, args: ['--acp'], env: { MODE: 'strict' } } }, version);
const indexOf = (...agents) => JSON.stringify({ version: '1.0.0', agents }, null, 2);
const HASH = '869483fe2e2aeb4861fac79383c899dc66ed294d';
const binary = (cmd) => ({ archive: 'https://example.com/a.tgz', cmd, args: ['acp'] });

async function serve(respond) {
  const server = createServer(respond).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/acme/registry.json`;
}

test('its agents become providers only once the review is approved', async () => {
  let index = indexOf(
    byNpx('1.0.0'),
    agent('beta', { uvx: { package: 'beta==2' } }),
    agent('opencode', {
      binary: { 'windows-x86_64': binary('g.exe'), 'linux-x86_64': binary('./bin/gamma') },
    }),
  );
  const machine = await sourceMachine();
  const review = await machine.review({ url: await serve((_, response) => response.end(index)) });
  const launches = review.providers.map(({ facts }) => facts.find(({ label }) => label === 'Launch').value);
  expect(launches).toEqual(['npx --yes alpha@1.0.0 --acp', 'uvx beta==2', 'gamma acp']);
  expect(review.providers[0].facts.map(({ value }) => value)).toContain('MODE=strict');
  expect([review.name, review.problems, machine.info('registry-alpha')]).toEqual([
    '@acme-registry',
    [],
    undefined,
  ]);

  await machine.local.approve(review);
  expect(machine.info('registry-opencode')).toMatchObject({ category: 'acp', enabled: false, shadows: [] });
  expect(machine.info('registry-opencode').installHint).toContain('https://example.com/a.tgz (linux-x86_64)');

  index = indexOf(byNpx('2.0.0'));
  const update = await machine.review({ name: review.name });
  expect(update.providers.map(({ change }) => change)).toEqual(['changed', 'removed', 'removed']);
  await machine.local.approve(update);
  expect(machine.info('registry-alpha').version).toBe('2.0.0');
  await machine.local.rollback({ name: review.name });
  expect(machine.info('registry-alpha').version).toBe('1.0.0');
});

test('an entry that cannot be used is left out with its line, and hides no other', () => {
  const { files, leftOut } = treeOfIndex(
    indexOf(
      agent('../up', { npx: { package: 'up' } }),
      agent('flag', { npx: { package: '--call=id' } }),
      agent('windows', { binary: { 'windows-x86_64': binary('w.exe') } }),
      null,
      byNpx('1.0.0'),
      byNpx('2.0.0'),
    ),
  );
  expect(files.map(({ path }) => path)).toEqual(['acp/registry-alpha/provider.v1.json']);
  expect(leftOut.map(({ line, message }) => `${line}: ${message}`)).toEqual([
    '5: Agent 1 is left out. id: Use up to 100 letters, digits and "-".',
    '20: Agent 2 is left out. distribution.npx.package: Name a package.',
    '24: windows is left out: it has no npx, uvx, Linux or macOS distribution.',
    expect.stringMatching(/^40: Agent 4 is left out\. The entry: /),
    '57: alpha is listed twice. Only the first is used.',
  ]);
});

test('the hash is of what is used, however the index is saved, and is the same in every release', async () => {
  const saved = `\uFEFF${indexOf({ ...byNpx('1.0.0'), id: ' Alpha ', icon: 'new.svg' }).replaceAll('\n', '\r\n')}`;
  const urls = [
    write(join(scratch(), 'Registry.JSON'), saved),
    await serve((_, response) => response.end(saved)),
  ];
  const machine = await sourceMachine();
  for (const url of urls) expect((await machine.review({ url })).commit).toBe(HASH);
  expect(treeOfIndex(indexOf(byNpx('1.0.0'))).commit).toBe(HASH);
});

test.each([
  ['a page', (response) => response.end('<html>'), /^INVALID_INPUT: .*line 1.*Invalid JSON/],
  ['other JSON', (response) => response.end('{"secret": 1}'), /^INVALID_INPUT: .*no "agents" list/],
  ['a later format', (response) => response.end('{"version": "2.0.0", "agents": []}'), /^NOT_SUPPORTED/],
  ['too much', (response) => response.end(' '.repeat(2 ** 20 + 1)), /^LIMIT_EXCEEDED/],
  ['nothing there', (response) => response.writeHead(404).end(), /^SOURCE_UNREACHABLE: .*404/],
  ['a sign-in', (response) => response.writeHead(401).end(), /^SOURCE_AUTH_FAILED/],
  ['a redirect', (response) => response.writeHead(302, { location: '/b.json' }).end(), /redirects/],
  ['a cut connection', (response) => response.destroy(), /^SOURCE_UNREACHABLE: The connection/],
])('a host that gives %s is refused clearly', async (_, respond, message) => {
  const url = await serve((_, response) => respond(response));
  expect(await refusal((await sourceMachine()).review({ url }))).toMatch(message);
});

test('a host that stalls times out, and a ref is refused', async () => {
  const url = await serve((_, response) => response.write('{'));
  const options = { signal: new AbortController().signal, limits: { fetchMs: 50 } };
  expect(await refusal(fetchIndex(url, options))).toMatch(/^TIMEOUT/);
  expect(await refusal((await sourceMachine()).review({ url, ref: 'main' }))).toMatch(/no branches/);
});

test('a machine that comes after the index has changed takes only the approved files from the relay', async () => {
  const [approved, newer] = [indexOf(byNpx('1.0.0')), indexOf(byNpx('2.0.0'))];
  const url = write(join(scratch(), 'registry.json'), approved);
  const assignment = { ...Approval.parse(await (await sourceMachine()).review({ url })), sourceId: 's1' };
  write(url, newer);
  const { assignments, info } = await sourceMachine();
  assignments.assign([assignment]);
  await expect.poll(() => assignments.states[0].error?.code).toBe('SOURCE_REF_NOT_FOUND');

  const other = contentOf(treeOfIndex(newer));
  expect(await refusal(assignments.supply(other))).toMatch(/^SOURCE_NOT_FOUND/);
  expect(await refusal(assignments.supply({ ...other, commit: assignment.commit }))).toMatch(
    /^SOURCE_DIGEST_MISMATCH/,
  );
  await assignments.supply(contentOf(treeOfIndex(approved)));
  await expect.poll(() => info('registry-alpha')?.version).toBe('1.0.0');
});
