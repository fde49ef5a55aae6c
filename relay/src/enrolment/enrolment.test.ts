import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MachineView } from '@drover/schemas/machine';
import { describe, expect, test } from 'vitest';
import { enrolMachine, INFO } from '../testing/fake-machine';
import { connectPerson, outcome, post } from '../testing/sockets';
import { useRelay } from '../testing/test-relay';
import { DEVICE_LIMITS } from './device-codes';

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

describe('a device code', () => {
  const ask = () => post(`${relay.url}/api/enrol/device`, { name: 'asking', info: INFO });
  const status = async ({ token }) => (await post(`${relay.url}/api/enrol/device/status`, { token })).body;
  const approve = (person, code) =>
    outcome(person.mutate('enrolment.approveDevice', { code, visibility: 'private' }));

  test('shows what is asking, and lets it enrol once, for whoever approved it', async () => {
    const person = await relay.newPerson('member', await relay.newTeam());
    const { body: grant } = await ask();
    const code = ` ${grant.code.toLowerCase().replace('-', ' ')}\r\n`;
    expect(grant.url).toBe(`${relay.url}/connect`);
    expect(await person.query('enrolment.describeDevice', { code })).toMatchObject({
      code: grant.code,
      name: 'asking',
      info: INFO,
      address: '127.0.0.1',
    });
    expect(await status(grant)).toEqual({ approval: null });
    expect(await outcome(enrolMachine(relay.url, grant.token))).toBe('TOKEN_INVALID');
    expect(JSON.stringify(await relay.db.deviceRequest.findMany())).not.toMatch(
      new RegExp(`${grant.code}|${grant.token}`),
    );

    expect((await Promise.all([approve(person, code), approve(person, code)])).sort()).toEqual([
      'TOKEN_USED',
      'ok',
    ]);
    expect(await status(grant)).toEqual({ approval: { by: 'member', team: 'Other', visibility: 'private' } });
    const { machineId } = await enrolMachine(relay.url, grant.token);
    expect(await person.machine(machineId)).toMatchObject({
      owner: { id: person.id },
      visibility: 'private',
    });
    expect(await outcome(enrolMachine(relay.url, grant.token))).toBe('TOKEN_USED');
    expect(await relay.audited({ teamId: person.teamId, outcome: 'ok' })).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ detail: { name: 'asking', hostname: 'box', address: '127.0.0.1' } }),
        expect.objectContaining({ action: 'enrolment.approveDevice', actorId: person.id }),
      ]),
    );
  });

  test('shows admins what asked only if it joins as a shared machine', async () => {
    const teamId = await relay.newTeam();
    const [member, admin] = [await relay.newPerson('member', teamId), await relay.newPerson('admin', teamId)];
    for (const [visibility, shown] of [
      ['private', 0],
      ['shared', 1],
    ]) {
      await member.mutate('enrolment.approveDevice', { code: (await ask()).body.code, visibility });
      expect((await admin.query('audit.list', { search: 'asking' })).events).toHaveLength(shown);
    }
  });

  test('that is denied or has expired enrols nothing, and is forgotten in time', async () => {
    const person = await relay.newPerson('member');
    const [{ body: denied }, { body: late }] = [await ask(), await ask()];
    await person.mutate('enrolment.denyDevice', { code: denied.code });
    await relay.db.deviceRequest.updateMany({ data: { expiresAt: new Date(Date.now() - 1) } });
    expect([await approve(person, denied.code), await approve(person, late.code)]).toEqual([
      'TOKEN_USED',
      'TOKEN_EXPIRED',
    ]);
    expect([await status(denied), await status(late)]).toMatchObject([
      { code: 'ENROLMENT_DENIED' },
      { code: 'TOKEN_EXPIRED' },
    ]);
    for (const { token } of [denied, late])
      expect(await outcome(enrolMachine(relay.url, token))).toBe('TOKEN_INVALID');
    await relay.deviceCodes.expire(Date.now() + 2 * 60 * 60_000);
    expect(await relay.db.deviceRequest.count()).toBe(0);
  });

  test('limits wrong codes, the requests of one address, and how many wait', async () => {
    const [careless, careful] = [await relay.newPerson('member'), await relay.newPerson('member')];
    const { code } = (await ask()).body;
    const wrong = await Promise.all(Array.from({ length: 15 }, () => approve(careless, 'BBBB-BBBB')));
    expect(wrong.filter((each) => each === 'TOKEN_INVALID')).toHaveLength(DEVICE_LIMITS.wrongCodes);
    expect(await approve(careless, code)).toBe('LIMIT_EXCEEDED');
    for (let count = 0; count < DEVICE_LIMITS.wrongCodes; count++)
      await careful.query('enrolment.describeDevice', { code });
    expect(await approve(careful, code)).toBe('ok');

    const askFrom = (address) => outcome(relay.deviceCodes.ask({ name: 'asking', info: INFO }, address));
    for (let count = 0; count < DEVICE_LIMITS.requestsPerAddress; count++)
      expect(await askFrom('busy')).toBe('ok');
    expect([await askFrom('busy'), await askFrom('calm')]).toEqual(['LIMIT_EXCEEDED', 'ok']);
    const row = await relay.db.deviceRequest.findFirst({ omit: { approval: true } });
    const data = Array.from({ length: DEVICE_LIMITS.waiting }, (_, at) => ({
      ...row,
      tokenHash: `${at}`,
      codeHash: `${at}`,
    }));
    await relay.db.deviceRequest.createMany({ data });
    expect(await ask()).toMatchObject({ status: 429, body: { code: 'LIMIT_EXCEEDED' } });
  });
});
