import { describe, expect, onTestFinished, test } from 'vitest';
import { issueEnrolmentToken } from '../enrolment/tokens';
import { serveHttp } from '../http/server';
import { endpoints } from '../relay';
import { enrolMachine } from '../testing/fake-machine';
import { connectPerson, dial, outcome, post } from '../testing/sockets';
import { useRelay } from '../testing/test-relay';
import { createAuth } from './auth';
import { issueSetupToken } from './setup';

const relay = useRelay({ heartbeatMs: 1500 });
const OWNER = { name: 'Owner', email: 'owner@example.com', password: ' correct horse ' };

const setup = (changes) =>
  post(`${relay.url}/api/setup`, { token: relay.setupUrl.split('#')[1], ...OWNER, ...changes });
const signIn = (changes, headers) =>
  post(`${relay.url}/api/auth/sign-in/email`, { ...OWNER, ...changes }, headers);
const get = async (path, headers) => (await fetch(relay.url + path, { headers })).json();

// In order: the relay has no account until the last of these.
describe('setup', () => {
  test('a wrong or expired link is refused', async () => {
    expect(await setup({ token: 'drs_wrong' })).toMatchObject({
      status: 401,
      body: { code: 'TOKEN_INVALID' },
    });
    const before = await relay.db.setupToken.findMany();
    const token = await issueSetupToken(relay.db);
    await relay.db.setupToken.updateMany({
      where: { tokenHash: { notIn: before.map((row) => row.tokenHash) } },
      data: { expiresAt: new Date(0) },
    });
    expect((await setup({ token })).body.code).toBe('TOKEN_EXPIRED');
  });

  test.each([
    ['password', 'short'],
    ['password', 'x'.repeat(129)],
    ['email', 'owner'],
    ['name', '  '],
  ])('a mistyped %s is named, and costs nothing', async (field, value) => {
    const { status, body } = await setup({ [field]: value });
    expect([status, body.code]).toEqual([400, 'INVALID_INPUT']);
    expect(body.message).toContain(field);
    expect(await get('/api/setup')).toEqual({ needed: true });
  });

  test('one of several racing requests creates the owner, who gets what was enrolled before', async () => {
    const early = await relay.enrol(undefined, 'private');
    const unused = await issueEnrolmentToken(relay.db, {
      teamId: relay.firstTeamId,
      ownerId: null,
      visibility: 'private',
    });

    const replies = await Promise.all([1, 2, 3].map(() => setup({ email: ' Owner@Example.com ' })));
    expect(replies.map(({ body }) => body.code).sort()).toEqual(['TOKEN_USED', 'TOKEN_USED', undefined]);
    expect(await get('/api/setup')).toEqual({ needed: false });
    expect(await issueSetupToken(relay.db)).toBeUndefined();

    const owner = await connectPerson(relay.url, { cookie: replies.find(({ cookie }) => cookie).cookie });
    expect(await owner.query('account.get')).toEqual({
      user: { id: expect.any(String), name: 'Owner', email: OWNER.email },
      team: { id: relay.firstTeamId, name: 'My team', isFirst: true },
      role: 'owner',
    });
    const late = await enrolMachine(relay.url, unused.token);
    for (const { machineId } of [early, late]) {
      expect(await owner.machine(machineId)).toMatchObject({
        visibility: 'private',
        owner: { name: 'Owner' },
      });
    }
  });
});

describe('signing in', () => {
  test('ignores the case and padding of the email, sets a cookie for plain HTTP, and stores only hashes', async () => {
    const { cookie, setCookie, body } = await signIn({ email: ' OWNER@example.com\n' });
    expect(setCookie).toMatch(/HttpOnly; SameSite=Lax$/);
    expect(setCookie).not.toMatch(/Secure|Domain/);
    expect((await get('/api/auth/get-session', { cookie })).user.email).toBe(OWNER.email);
    expect(await get('/api/auth/get-session')).toBeNull();

    const stored = JSON.stringify([await relay.db.session.findMany(), await relay.db.account.findMany()]);
    expect(cookie).toContain(body.token);
    expect(stored).not.toContain(body.token);
    expect(stored).not.toContain(OWNER.password);
    expect((await relay.audited({ action: 'account.signIn' })).at(-1).actorName).toBe('Owner');
  });

  test('a sign-in that is used is renewed', async () => {
    const { cookie } = await signIn();
    const { session } = await get('/api/auth/get-session', { cookie });
    const where = { id: session.id };
    await relay.db.session.update({ where, data: { expiresAt: new Date(Date.now() + 600_000) } });
    expect((await get('/api/auth/get-session', { cookie })).session.id).toBe(session.id);
    expect((await relay.db.session.findUnique({ where })).expiresAt >= new Date(session.expiresAt)).toBe(
      true,
    );
    expect((await get('/api/auth/get-session', { cookie })).session.id).toBe(session.id);
  });

  test('limits wrong passwords for one account, and never counts right ones', async () => {
    const statuses = async (changes, count) =>
      new Set(
        (await Promise.all(Array.from({ length: count }, () => signIn(changes)))).map(({ status }) => status),
      );
    expect(await statuses({}, 11)).toEqual(new Set([200]));
    expect(await statuses({ email: 'nobody@example.com' }, 10)).toEqual(new Set([401]));
    expect(await signIn({ email: 'NOBODY@example.com' })).toMatchObject({
      status: 429,
      body: { code: 'LIMIT_EXCEEDED' },
    });
    expect((await signIn({ password: OWNER.password.trim() })).status).toBe(401);
    expect((await signIn()).status).toBe(200);
  });

  test.each([
    'sign-up/email',
    'organization/create',
    'organization/update-member-role',
    'api-key/create',
    'update-user',
  ])("better-auth's %s is not served", async (path) => {
    const reply = await post(`${relay.url}/api/auth/${path}`, { ...OWNER, email: 'new@example.com' });
    expect(reply).toMatchObject({ status: 404, body: { code: 'NOT_FOUND' } });
  });

  test.each([
    ['not JSON', '{'],
    ['too long', JSON.stringify({ ...OWNER, padding: 'x'.repeat(20_000) })],
    ['an email with NUL', JSON.stringify({ ...OWNER, email: 'a\0@example.com' })],
  ])('a body that is %s is refused', async (_name, body) => {
    expect((await post(`${relay.url}/api/auth/sign-in/email`, body)).body.code).toBe('INVALID_INPUT');
  });
});

describe("a person's socket", () => {
  test.each([
    {},
    { cookie: 'drover.session_token=forged.x' },
    { authorization: 'Bearer drk_wrong' },
    { authorization: 'Bearer' },
  ])('is refused with %o', async (headers) => {
    await expect(dial(`${relay.url}/ws`, headers)).rejects.toMatchObject({
      status: 401,
      code: 'SIGN_IN_REQUIRED',
    });
  });

  test("is refused with a machine's credential", async () => {
    const authorization = `Bearer ${(await relay.enrol()).credential}`;
    expect(await outcome(dial(`${relay.url}/ws`, { authorization }))).toBe('SIGN_IN_REQUIRED');
  });

  test('opens with an API key any number of times', async () => {
    const { headers } = await relay.newPerson('viewer');
    for (let use = 0; use < 12; use++) expect(await outcome(dial(`${relay.url}/ws`, headers))).toBe('ok');
  });

  test("closes on sign-out, while the person's other sign-ins stay", async () => {
    const [{ cookie }, other] = [await signIn(), await signIn()];
    const leaving = await connectPerson(relay.url, { cookie });
    const staying = await connectPerson(relay.url, { cookie: other.cookie });
    expect((await post(`${relay.url}/api/auth/sign-out`, {}, { cookie })).setCookie).toContain('Max-Age=0');
    expect(await leaving.closed).toBe('SIGN_IN_REQUIRED');
    expect(await outcome(dial(`${relay.url}/ws`, { cookie }))).toBe('SIGN_IN_REQUIRED');
    expect(await outcome(staying.query('account.get'))).toBe('ok');
  });

  test('closes, unprompted, when its sign-in expires, its key is revoked or its role changes', async () => {
    const expiring = await connectPerson(relay.url, { cookie: (await signIn()).cookie });
    const [revoked, demoted] = [await relay.newPerson('member'), await relay.newPerson('admin')];
    await relay.db.session.updateMany({ data: { expiresAt: new Date(0) } });
    await relay.db.apikey.deleteMany({ where: { referenceId: revoked.id } });
    await relay.db.member.updateMany({ where: { userId: demoted.id }, data: { role: 'viewer' } });
    expect(await Promise.all([expiring.closed, revoked.closed, demoted.closed])).toEqual([
      'SIGN_IN_REQUIRED',
      'SIGN_IN_REQUIRED',
      'FORBIDDEN',
    ]);
  });
});

describe('origins', () => {
  test.each(['https://other.example', 'http://127.0.0.1:1', 'null'])(
    '%s is refused everywhere',
    async (origin) => {
      const { headers } = await relay.newPerson('owner');
      const refusal = {
        status: 403,
        code: 'ORIGIN_REFUSED',
        message: expect.stringContaining('--public-url'),
      };
      await expect(dial(`${relay.url}/ws`, { ...headers, origin })).rejects.toEqual(refusal);
      await expect(dial(`${relay.url}/ws/agent`, { origin })).rejects.toEqual(refusal);
      expect((await signIn({}, { origin })).body.code).toBe('ORIGIN_REFUSED');
    },
  );

  test("without a public URL, the request's own host is accepted under any name", async () => {
    const { cookie } = await signIn({}, { origin: relay.url });
    const owner = await connectPerson(relay.url, {
      cookie,
      host: 'drover.lan:8080',
      origin: 'http://drover.lan:8080',
    });
    const { connectCommand } = await owner.mutate('enrolment.create', { visibility: 'shared' });
    expect(connectCommand).toContain('connect http://drover.lan:8080 ');
  });

  test('with an https public URL, only that origin is accepted, and the cookie is Secure', async () => {
    const publicUrl = 'https://drover.example.com';
    const config = { ...relay.config, publicUrl };
    const auth = createAuth({ db: relay.db, log: relay.log, secret: 's'.repeat(64), publicUrl });
    const { url, close } = await serveHttp(endpoints({ ...relay.services, config, auth }), config, relay.log);
    onTestFinished(close);

    const { cookie, setCookie } = await post(`${url}/api/auth/sign-in/email`, OWNER, { origin: publicUrl });
    expect(setCookie).toContain('; Secure');
    const owner = await connectPerson(url, { cookie, origin: publicUrl });
    expect((await owner.mutate('enrolment.create', { visibility: 'shared' })).connectCommand).toContain(
      publicUrl,
    );
    await expect(dial(`${url}/ws`, { cookie, origin: url })).rejects.toMatchObject({
      message: expect.stringMatching(/drover\.example\.com.*--public-url/),
    });
  });
});
