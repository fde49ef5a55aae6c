import crypto, { createHash } from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { describe, expect, test, vi } from 'vitest';
import { operatorRouter } from '../operator/router';
import { enrolMachine, INFO, summary } from '../testing/fake-machine';
import { connectPerson, dial, outcome, post, replayFleet } from '../testing/sockets';
import { useRelay } from '../testing/test-relay';
import { MAX_KEYS } from './keys/router';

// Hashing would be most of this file's time. accounts.test.ts pays its real cost.
const { scrypt } = crypto;
crypto.scrypt = (password, salt, length, cost, done) =>
  scrypt(password, salt, length, { ...cost, N: 16 }, done);
syncBuiltinESMExports();

// Sockets are not rechecked on a timer here, so each that closes was closed by the change itself.
const relay = useRelay({ heartbeatMs: 3_600_000 });
const PASSWORD = 'correct horse';

const operator = () => operatorRouter.createCaller(relay.services);
const bearer = ({ apiKey }) => ({ authorization: `Bearer ${apiKey}` });
const withKey = (key) => connectPerson(relay.url, bearer(key));
const signIn = (email, password = PASSWORD) =>
  post(`${relay.url}/api/auth/sign-in/email`, { email, password });
const tokenOf = ({ url }) => url.split('#')[1];
const open = (link) => post(`${relay.url}/api/invitations/open`, { token: tokenOf(link) });
const accept = (link, { account, cookie = '' }) =>
  post(`${relay.url}/api/invitations/accept`, { token: ` ${tokenOf(link)}\n`, account }, { cookie });
const newcomer = (email) => ({ account: { email, name: 'New', password: PASSWORD } });

/** A team of its own, with someone in each of these roles. */
async function team(...roles) {
  const teamId = await relay.newTeam();
  const people = [];
  for (const role of roles) people.push(await relay.newPerson(role, teamId));
  return people;
}

test('the operator puts one account in two teams, and each socket and key acts in one', async () => {
  const email = 'both@example.com';
  const second = await operator().addTeam({ name: ' Platform ' });
  expect(await outcome(operator().addTeam({ name: 'PLATFORM' }))).toBe('NAME_TAKEN');
  expect(await outcome(operator().addToken({ team: '', visibility: 'shared' }))).toBe('TEAM_NOT_FOUND');
  const { token } = await operator().addToken({ team: 'platform ', visibility: 'private' });
  const { machineId } = await enrolMachine(relay.url, token);

  expect(await outcome(operator().addUser({ email, role: 'member' }))).toBe('INVALID_INPUT');
  await relay.newPerson('owner');
  const first = await operator().addUser({ email, password: PASSWORD, role: 'viewer' });
  const again = await operator().addUser({ email, password: 'is ignored', role: 'member', team: second.id });
  expect([first, again]).toMatchObject([
    { role: 'viewer', created: true },
    { role: 'owner', created: false, team: { name: 'Platform' } },
  ]);
  expect(await operator().listTeams()).toContainEqual({ ...second, members: 1, machines: 1 });

  const { cookie } = await signIn(email);
  const here = await connectPerson(relay.url, { cookie });
  const there = await connectPerson(relay.url, { cookie }, second.id);
  expect([await here.machine(machineId), (await there.machine(machineId)).owner.name]).toEqual([
    undefined,
    'both',
  ]);
  expect(await here.query('account.locateMachine', { id: machineId })).toBe(second.id);
  expect(await outcome(dial(`${relay.url}/ws?team=${await relay.newTeam()}`, { cookie }))).toBe('FORBIDDEN');
  expect(await outcome(dial(`${relay.url}/ws?team=%00`, { cookie }))).toBe('FORBIDDEN');

  const key = await withKey(first);
  expect(await key.query('account.locateMachine', { id: machineId })).toBeNull();
  expect(await outcome(dial(`${relay.url}/ws?team=${second.id}`, bearer(first)))).toBe('FORBIDDEN');
  const added = await withKey(await operator().addKey({ email, team: 'Platform' }));
  const [all, own] = [here.subscribe('account.watchTeams'), added.subscribe('account.watchTeams')];
  await there.mutate('team.rename', { name: 'Core' });
  await expect
    .poll(() => [all, own].map(({ values }) => values.at(-1)?.map(({ name }) => name)))
    .toEqual([['My team', 'Core'], ['Core']]);
  expect((await added.query('account.get')).team.name).toBe('Core');

  await signIn(email, 'not the password');
  await post(`${relay.url}/api/auth/sign-out`, {}, { cookie });
  for (const teamId of [relay.firstTeamId, second.id]) {
    const rows = await relay.audited({ teamId, action: { startsWith: 'account.sign' } });
    expect(rows.map(({ action, outcome }) => `${action} ${outcome}`)).toEqual([
      'account.signIn ok',
      'account.signIn PASSWORD_WRONG',
      'account.signOut ok',
    ]);
  }
});

describe('an invitation', () => {
  test('makes one account however many race for it, and is stored as a hash', async () => {
    const [admin] = await team('admin');
    const members = admin.subscribe('members.watch');
    expect(await outcome(admin.mutate('invitations.create', { role: 'owner' }))).toBe('FORBIDDEN');
    const link = await admin.mutate('invitations.create', { role: 'viewer' });
    expect((await open(link)).body).toMatchObject({ role: 'viewer', invitedBy: 'admin', signedIn: null });
    expect(JSON.stringify(await relay.db.invitation.findMany())).not.toContain(tokenOf(link));

    const replies = await Promise.all(
      ['a', 'b'].map((name) => accept(link, newcomer(`${name}@example.com`))),
    );
    expect(replies.map(({ body }) => body.code).sort()).toEqual(['TOKEN_USED', undefined]);
    const joined = await connectPerson(relay.url, { cookie: replies.find(({ cookie }) => cookie).cookie });
    expect(await joined.query('account.get')).toMatchObject({ team: { id: admin.teamId }, role: 'viewer' });
    await expect.poll(() => members.values.at(-1).map(({ role }) => role)).toEqual(['admin', 'viewer']);
    expect(await admin.query('invitations.list')).toEqual([]);
    expect(await relay.audited({ teamId: admin.teamId, action: 'invitations.accept' })).toMatchObject([
      { detail: { role: 'viewer', invitedBy: admin.email } },
    ]);
  });

  test('takes an existing account only once it is signed in, and no refusal uses it up', async () => {
    const [owner] = await team('owner');
    const email = 'existing@example.com';
    await operator().addUser({ email, password: PASSWORD, role: 'member' });
    const link = await owner.mutate('invitations.create', { role: 'admin', email: ' Existing@Example.com' });
    const refusals = [newcomer('other@example.com'), newcomer(email), {}];
    const codes = await Promise.all(refusals.map(async (who) => (await accept(link, who)).body.code));
    expect(codes).toEqual(['FORBIDDEN', 'USER_EXISTS', 'SIGN_IN_REQUIRED']);

    const { cookie } = await signIn(email);
    await relay.audit.flush();
    const logGrew = vi.fn();
    relay.audit.listen(owner.teamId, logGrew);
    expect((await accept(link, { cookie })).body).toEqual({ teamId: owner.teamId, role: 'admin' });
    expect(logGrew).toHaveBeenCalled();
    const another = await owner.mutate('invitations.create', { role: 'owner' });
    expect((await accept(another, { cookie })).body.code).toBe('USER_EXISTS');
    expect((await open(another)).status).toBe(200);
  });

  test('ends when it expires or is revoked, or its maker could no longer make it', async () => {
    const [owner, other] = await team('owner', 'owner');
    const [outsider] = await team('owner');
    const invite = (role) => other.mutate('invitations.create', { role });
    const links = [
      await invite('member'),
      await invite('member'),
      await invite('owner'),
      await invite('admin'),
    ];
    const [expired, revoked] = links;
    await relay.db.invitation.update({
      where: { id: expired.invitationId },
      data: { expiresAt: new Date(0) },
    });
    expect(await outcome(outsider.mutate('invitations.revoke', revoked))).toBe('NOT_FOUND');
    await owner.mutate('invitations.revoke', revoked);
    await owner.mutate('members.setRole', { email: other.email, role: 'admin' });
    const codes = await Promise.all(links.map(async (link) => (await open(link)).body.code));
    expect(codes).toEqual(['TOKEN_EXPIRED', 'TOKEN_INVALID', 'TOKEN_INVALID', undefined]);
  });
});

describe('members', () => {
  test('an admin cannot touch an owner, and the last owner cannot go', async () => {
    const [owner, admin] = await team('owner', 'admin');
    const [outsider] = await team('owner');
    const [{ keyId }] = await owner
      .query('keys.list')
      .then((keys) => keys.filter(({ role }) => role === 'owner'));
    const weak = await owner.mutate('keys.create', { name: 'Weak', role: 'viewer' });
    const attempts = [
      [admin, 'members.setRole', { email: owner.email, role: 'member' }, 'FORBIDDEN'],
      [admin, 'members.setRole', { email: admin.email, role: 'owner' }, 'FORBIDDEN'],
      [admin, 'members.remove', { email: owner.email }, 'FORBIDDEN'],
      [admin, 'keys.revoke', { keyId }, 'FORBIDDEN'],
      [admin, 'keys.revoke', weak, 'FORBIDDEN'],
      [outsider, 'members.remove', { email: admin.email }, 'USER_NOT_FOUND'],
      [outsider, 'keys.revoke', { keyId }, 'NOT_FOUND'],
      [owner, 'members.setRole', { email: owner.email, role: 'admin' }, 'LAST_OWNER'],
      [owner, 'members.leave', { teamId: owner.teamId }, 'LAST_OWNER'],
      [admin, 'members.leave', { teamId: outsider.teamId }, 'TEAM_NOT_FOUND'],
      [await withKey(weak), 'members.leave', { teamId: owner.teamId }, 'FORBIDDEN'],
    ];
    for (const [person, path, input, code] of attempts) {
      expect([path, input, await outcome(person.mutate(path, input))]).toEqual([path, input, code]);
    }

    await owner.mutate('members.setRole', { email: admin.email, role: 'owner' });
    // The first socket is still being rechecked after that, and could be closed ahead of its reply.
    const leaver = await connectPerson(relay.url, owner.headers);
    expect(await outcome(leaver.mutate('members.leave', { teamId: owner.teamId }))).toBe('ok');
    expect(await leaver.closed).toBe('SIGN_IN_REQUIRED');
  });

  test('of two owners who remove each other at once, one stays', async () => {
    const [one, two] = await team('owner', 'owner');
    await Promise.allSettled([
      one.mutate('members.remove', { email: two.email }),
      two.mutate('members.remove', { email: one.email }),
    ]);
    expect(await relay.db.member.count({ where: { organizationId: one.teamId, role: 'owner' } })).toBe(1);
  });

  test('a lowered role closes terminals at once, caps keys and ends unused tokens', async () => {
    const [owner, member] = await team('owner', 'member');
    const machine = await relay.newMachine(owner);
    const terminal = member.openTerminal({ machineId: machine.id });
    const key = await member.mutate('keys.create', { name: 'Script' });
    const { token } = await member.mutate('enrolment.create', { visibility: 'shared' });
    await owner.mutate('members.setRole', { email: member.email, role: 'viewer' });
    expect([await member.closed, await terminal.ended]).toEqual(['FORBIDDEN', 'CONNECTION_LOST']);
    expect(await outcome((await withKey(key)).forward(machine.id, 'sessions.start'))).toBe('FORBIDDEN');
    expect(await outcome(enrolMachine(relay.url, token))).toBe('TOKEN_INVALID');
    expect(await relay.audited({ teamId: owner.teamId, action: 'members.setRole' })).toMatchObject([
      { actorId: owner.id, detail: { email: member.email, role: 'viewer' } },
    ]);
  });

  test.each([
    ['members.remove', {}],
    ['members.setRole', { role: 'viewer' }],
  ])('%s leaves no session waiting on someone who cannot drive it', async (path, change) => {
    const [owner, going, staying] = await team('owner', 'member', 'member');
    const of = ({ id }) => ({ owner: { kind: 'user', id, name: 'member' } });
    const sessions = [
      summary('restricted', { ...of(going), status: 'exited' }),
      summary('running', of(going)),
      summary('ended', { ...of(going), status: 'exited' }),
      summary('chosen', of(staying)),
    ];
    const { id: machineId } = await relay.newMachine(going, { sessions });
    await going.mutate('driving.restrict', { machineId, sessionId: 'restricted', userIds: [staying.id] });
    await staying.mutate('driving.restrict', { machineId, sessionId: 'chosen', userIds: [going.id] });
    await owner.mutate(path, { email: going.email, ...change });

    const fleet = owner.subscribe('fleet.watch');
    await expect.poll(() => fleet.values).not.toEqual([]);
    expect(replayFleet(fleet.values)[machineId].sessions).toMatchObject({
      restricted: { owner: { id: owner.id }, startedBy: { id: going.id }, drivers: [{ id: staying.id }] },
      running: { owner: { id: owner.id } },
      ended: { owner: { id: going.id } },
      chosen: { owner: { id: staying.id }, drivers: [] },
    });
    expect(await relay.audited({ machineId, action: 'driving.handOver' })).toMatchObject(
      ['restricted', 'running'].map((sessionId) => ({ detail: { sessionId, person: 'owner' } })),
    );
  });

  test('someone who is being removed gets no enrolment token that works afterwards', async () => {
    const [owner, member] = await team('owner', 'member');
    const { body: grant } = await post(`${relay.url}/api/enrol/device`, { name: 'late', info: INFO });
    const removing = owner.mutate('members.remove', { email: member.email });
    await Promise.allSettled([
      removing,
      member.mutate('enrolment.create', { visibility: 'shared' }),
      member.mutate('enrolment.approveDevice', { code: grant.code, visibility: 'shared' }),
    ]);
    await removing;
    expect(await relay.db.enrolmentToken.count({ where: { ownerId: member.id } })).toBe(0);
  });

  test.each([
    ['keep', ['owner']],
    ['revoke', []],
  ])(
    'removal ends keys for good and revokes private machines, and can %s shared ones',
    async (choice, owners) => {
      const [owner, admin] = await team('owner', 'admin');
      const own = await relay.newMachine(admin, { visibility: 'private' });
      await relay.enrol(admin);
      const link = await admin.mutate('invitations.create', { role: 'viewer' });
      await owner.mutate('members.remove', { email: admin.email, sharedMachines: choice });
      expect([await admin.closed, await own.closed]).toEqual(['SIGN_IN_REQUIRED', 'MACHINE_REVOKED']);
      expect((await owner.query('machines.list')).map((machine) => machine.owner.name)).toEqual(owners);
      expect((await open(link)).body.code).toBe('TOKEN_INVALID');

      await operator().addUser({ email: admin.email, role: 'admin', team: owner.teamId });
      expect(await outcome(dial(`${relay.url}/ws`, admin.headers))).toBe('SIGN_IN_REQUIRED');
    },
  );
});

describe('an API key', () => {
  test('makes nothing that is stronger or lasts longer, and its sockets end with it', async () => {
    const [owner, member] = await team('owner', 'member');
    const expiresAt = Date.now() + 9 * 60_000;
    const made = await owner.mutate('keys.create', { name: 'Build', role: 'admin', expiresAt });
    const build = await withKey(made);
    const mint = (terms) => build.mutate('keys.create', { name: 'Child', ...terms });
    const refused = [{ role: 'owner' }, { expiresAt: expiresAt + 1 }, { expiresAt: 1 }];
    expect(await Promise.all(refused.map((terms) => outcome(mint(terms))))).toEqual([
      'FORBIDDEN',
      'FORBIDDEN',
      'INVALID_INPUT',
    ]);
    const child = await mint({});
    expect(child).toMatchObject({ role: 'admin', expiresAt });
    expect(await build.mutate('invitations.create', { role: 'admin' })).toMatchObject({ expiresAt });
    const visibility = 'shared';
    expect(await build.mutate('enrolment.create', { visibility })).toMatchObject({ expiresAt });
    const { code } = (await post(`${relay.url}/api/enrol/device`, { name: 'asking', info: INFO })).body;
    const { enrolmentId: id } = await build.mutate('enrolment.approveDevice', { code, visibility });
    expect((await relay.db.enrolmentToken.findUnique({ where: { id } })).expiresAt).toEqual(
      new Date(expiresAt),
    );

    const listed = await owner.query('keys.list');
    expect(listed.find(({ name }) => name === 'Build')).toMatchObject({ lastUsedAt: expect.any(Number) });
    expect(JSON.stringify([listed, await relay.db.apikey.findMany()])).not.toContain(made.apiKey);
    expect((await member.query('keys.list')).map((key) => key.owner.userId)).toEqual([member.id]);

    const expiring = await withKey(child);
    await relay.db.apikey.update({ where: { id: child.keyId }, data: { expiresAt: new Date(0) } });
    await owner.mutate('keys.revoke', made);
    expect([await build.closed, await expiring.closed]).toEqual(['SIGN_IN_REQUIRED', 'SIGN_IN_REQUIRED']);
    await expect(withKey(child)).rejects.toMatchObject({ message: expect.stringContaining('has expired') });
    expect(await relay.audited({ teamId: owner.teamId, action: 'keys.end' })).toMatchObject([
      { detail: { name: 'Build', email: owner.email } },
    ]);
  });

  test('as an earlier release stored it works, and counts towards the limit', async () => {
    const [{ id, teamId }] = await team('member');
    const now = new Date();
    const data = Array.from({ length: MAX_KEYS - 1 }, (_, index) => ({
      id: `${id}-${index}`,
      key: createHash('sha256').update(`drk_Old${index}`).digest('base64url'),
      teamId,
      referenceId: id,
      createdAt: now,
      updatedAt: now,
    }));
    await relay.db.apikey.createMany({ data });
    const person = await withKey({ apiKey: 'drk_Old0' });
    expect(await outcome(person.mutate('keys.create', { name: 'One more' }))).toBe('LIMIT_EXCEEDED');
  });
});

test("changing a password ends the other sign-ins, and the operator's reset ends them all", async () => {
  const email = 'forgetful@example.com';
  const key = await withKey(await operator().addUser({ email, password: PASSWORD, role: 'viewer' }));
  const connect = async (password) =>
    connectPerson(relay.url, { cookie: (await signIn(email, password)).cookie });
  const [here, elsewhere] = await Promise.all([connect(), connect()]);
  const change = (current) =>
    outcome(here.mutate('account.changePassword', { current, next: 'second password' }));
  expect([await change('wrong'), await change(PASSWORD)]).toEqual(['PASSWORD_WRONG', 'ok']);
  expect(await elsewhere.closed).toBe('SIGN_IN_REQUIRED');
  expect(await outcome(here.query('account.get'))).toBe('ok');
  expect((await signIn(email, 'second password')).status).toBe(200);

  await here.mutate('notifications.addWebhook', { format: 'json', address: 'https://hooks.example.com/a' });
  const webhooks = () => relay.db.notificationTarget.count({ where: { user: { email } } });
  const reset = (revokeKeys) => operator().resetPassword({ email, password: 'third password', revokeKeys });
  expect(await reset(false)).toEqual({ email, signInsEnded: 2, keysRevoked: 0 });
  expect([await here.closed, await outcome(key.query('account.get'))]).toEqual(['SIGN_IN_REQUIRED', 'ok']);
  expect((await signIn(email, 'third password')).status).toBe(200);
  expect(await webhooks()).toBe(1);
  await reset(true);
  expect([await key.closed, await webhooks()]).toEqual(['SIGN_IN_REQUIRED', 0]);
});

// Last, since it uses up this address's attempts.
test('wrong invitation links are limited like wrong passwords', async () => {
  let reply;
  for (let count = 0; count < 130 && reply?.status !== 429; count++)
    reply = await open({ url: '#dri_wrong' });
  expect(reply.body.code).toBe('LIMIT_EXCEEDED');
});
