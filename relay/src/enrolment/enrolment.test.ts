import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MachineView } from '@drover/schemas/machine';
import { expect, test } from 'vitest';
import { enrolMachine, INFO } from '../testing/fake-machine';
import { connectPerson, outcome } from '../testing/sockets';
import { useRelay } from '../testing/test-relay';

const relay = useRelay();
const create = (person, visibility = 'shared') => person.mutate('enrolment.create', { visibility });

test('a token enrols a machine for its maker, and neither secret is stored', async () => {
  const person = await relay.newPerson('member');
  const { token, enrolmentId, expiresAt, connectCommand } = await create(person, 'private');
  expect(connectCommand).toBe(`drover connect ${relay.url} --token ${token}`);
  expect(token).toMatch(/^[a-z]\w{40,}$/);
  expect(expiresAt).toBeGreaterThan(Date.now());

  const { machineId, credential } = await enrolMachine(relay.url, ` ${token}\r\n`, { name: 'laptop' });
  const view = await person.machine(machineId);
  expect(MachineView.strict().parse(view)).toMatchObject({
    name: 'laptop',
    enrolmentId,
    visibility: 'private',
    owner: { id: person.id },
    online: false,
    info: INFO,
  });
  const stored = JSON.stringify([
    await relay.db.machine.findMany(),
    await relay.db.enrolmentToken.findMany(),
  ]);
  expect(stored).not.toMatch(new RegExp(`${token}|${credential}`));
  expect(await relay.audited({ machineId })).toMatchObject([{ action: 'machines.enrol' }]);
});

test('a token works once, even in a race, and a bad request does not use it up', async () => {
  const { token } = await create(await relay.newPerson('member'));
  expect(await outcome(enrolMachine(relay.url, token, { name: '' }))).toBe('INVALID_INPUT');
  const outcomes = await Promise.all([1, 2, 3, 4].map(() => outcome(enrolMachine(relay.url, token))));
  expect(outcomes.sort()).toEqual(['TOKEN_USED', 'TOKEN_USED', 'TOKEN_USED', 'ok']);
});

test('an unknown or expired token is refused', async () => {
  const { token, enrolmentId } = await create(await relay.newPerson('member'));
  await relay.db.enrolmentToken.update({ where: { id: enrolmentId }, data: { expiresAt: new Date(0) } });
  expect(await outcome(enrolMachine(relay.url, token))).toBe('TOKEN_EXPIRED');
  expect(await outcome(enrolMachine(relay.url, 'dre_\0'))).toBe('TOKEN_INVALID');
});

test('names are numbered within a team, whatever their case, and stay within the limit', async () => {
  const [person, stranger] = [
    await relay.newPerson('member'),
    await relay.newPerson('member', await relay.newTeam()),
  ];
  const named = async (name, by = person) =>
    (await enrolMachine(relay.url, (await create(by)).token, { name })).name;
  expect([await named('box'), await named('BOX'), await named('Box'), await named('box', stranger)]).toEqual([
    'box',
    'BOX-2',
    'Box-3',
    'box',
  ]);
  await named('x'.repeat(64));
  expect(await named('x'.repeat(64))).toBe(`${'x'.repeat(62)}-2`);
});

test('the install command names the package by its content', async () => {
  const person = await relay.newPerson('member');
  const urls = [];
  mkdirSync(relay.config.assetsDir);
  for (const content of ['first', 'second']) {
    writeFileSync(join(relay.config.assetsDir, 'drover-agent.tgz'), content);
    const [, url] = /^npm install -g (\S+)$/.exec((await create(person)).installCommand);
    expect(await (await fetch(url)).text()).toBe(content);
    urls.push(url);
  }
  expect(urls[0]).not.toBe(urls[1]);
});

test.each(['[::1]:7433', "a$HOME;'b"])('the host %s stays one word in a shell', async (host) => {
  const { headers } = await relay.newPerson('member');
  const { connectCommand, token } = await create(await connectPerson(relay.url, { ...headers, host }));
  const words = execFileSync('sh', ['-c', `printf '%s\\n' ${connectCommand}`], { encoding: 'utf8' });
  expect(words.trim().split('\n')).toEqual([
    'drover',
    'connect',
    `http://${host.toLowerCase()}`,
    '--token',
    token,
  ]);
});
