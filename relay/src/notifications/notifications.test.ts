import { DAY_MS } from '@drover/schemas/duration';
import { newId } from '@drover/schemas/ids';
import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished, test, vi } from 'vitest';
import { noRoom } from '../disk-full';
import { summary } from '../testing/fake-machine';
import { connectPerson, outcome } from '../testing/sockets';
import { useRelay } from '../testing/test-relay';
import { OVERTAKEN_KEPT_MS, openClaims } from './claims';
import { MAX_TARGETS } from './store';
import { newSubscription, startReceiver } from './testing/receiver';

const relay = useRelay({ allowPrivateDestinations: true, notifyDelayMs: 0 });

const HOSTILE = '<!channel> @here <https://example.com|ü>\r\nX-Injected: 1';

async function newReceiver() {
  const receiver = await startReceiver();
  onTestFinished(receiver.close);
  return receiver;
}

/** A person with a webhook. Each test has a team of its own, so that it hears nothing of the others. */
async function subscriber({ teamId, role = 'member', format = 'json', ...preferences } = {}) {
  const person = await relay.newPerson(role, teamId ?? (await relay.newTeam()));
  const receiver = await newReceiver();
  const hook = await person.mutate('notifications.addWebhook', {
    format,
    address: ` ${receiver.url}/secret-path\n`,
  });
  await person.mutate('notifications.setPreferences', preferences);
  const titles = () => receiver.requests.map(({ body }) => JSON.parse(body).title);
  return {
    ...person,
    receiver,
    hook,
    /** A machine's events arrive in order, so hearing a later one shows that those left out are not coming. */
    hears: (...expected) => expect.poll(titles).toEqual(expected),
    targets: async () => (await person.query('notifications.get')).targets,
    test: (targetId = hook.id) => person.mutate('notifications.test', { targetId }),
  };
}

const now = (id, changes) => summary(id, { title: id, statusSince: Date.now(), ...changes });
const asking = (id, changes, title = 'Run this?') => {
  const dialog = {
    id: newId(),
    kind: 'permission',
    title,
    excerpt: 'rm -r build',
    options: [],
    openedAt: Date.now(),
  };
  return now(id, { status: 'approval', dialog, ...changes });
};
const put = (machine, ...sessions) =>
  machine.send(...sessions.map((session) => ({ type: 'session', session })));

test('each person hears what they chose, of the machines that they can see', async () => {
  const keeper = await subscriber();
  const { teamId } = keeper;
  const starter = await subscriber({ teamId, excerpts: false });
  const viewer = await subscriber({ teamId, role: 'viewer', sessions: 'all', finished: false });
  const stranger = await subscriber({ sessions: 'all' });
  const [shared, hidden] = [
    await relay.newMachine(keeper),
    await relay.newMachine(keeper, { visibility: 'private' }),
  ];
  const owner = { kind: 'user', id: starter.id, name: 'Member' };

  put(hidden, asking('hidden', { owner }), asking('private'));
  await keeper.hears('Needs you: private');
  put(shared, now('turn', { owner, status: 'generating' }), now('turn', { owner }));
  put(shared, now('crash', { status: 'exited', exitCode: 1 }), asking('last', { owner }));
  await starter.hears('Finished: turn', 'Needs you: last');
  await viewer.hears('Failed: crash', 'Needs you: last');
  await keeper.hears('Needs you: private', 'Failed: crash');
  await stranger.test();
  await stranger.hears('A test from Drover');

  const [quoted, bare] = [viewer, starter].map(({ receiver }) => JSON.parse(receiver.requests[1].body));
  expect(quoted.body).toMatch(/^Shell on \w+ asks for permission\.\nRun this\?\nrm -r build$/);
  expect(JSON.stringify(bare)).not.toMatch(/Run this|rm -r/);
  expect(bare.url).toBe(`${relay.url}/session?machine=${shared.id}&id=last&team=${teamId}`);
});

test('a person hears nothing of the session that they are looking at, then or afterwards', async () => {
  const person = await subscriber();
  const other = await subscriber({ teamId: person.teamId, sessions: 'all' });
  const machine = await relay.newMachine(person);
  const looking = person.subscribe('notifications.looking', { machineId: machine.id, sessionId: 's1' });
  await expect.poll(() => looking.values).toHaveLength(1);
  const seen = asking('s1', { title: 'seen' });
  put(machine, seen, asking('s2'));
  await other.hears('Needs you: seen', 'Needs you: s2');
  await person.hears('Needs you: s2');

  looking.stop();
  await person.targets();
  put(machine, { ...seen, lastLine: 'more' }, asking('s3'));
  await person.hears('Needs you: s2', 'Needs you: s3');
  put(machine, asking('s1'));
  await person.hears('Needs you: s2', 'Needs you: s3', 'Needs you: s1');
});

test('a waiting dialog is announced to whoever is handed its session, and to nobody twice', async () => {
  const first = await subscriber();
  const second = await subscriber({ teamId: first.teamId });
  const third = await subscriber({ teamId: first.teamId, sessions: 'all' });
  const machine = await relay.newMachine(first);
  const handOver = (from, to) =>
    from.mutate('driving.handOver', { machineId: machine.id, sessionId: 's1', userId: to.id });
  put(machine, asking('s1'));
  await first.hears('Needs you: s1');
  await handOver(first, second);
  await second.hears('Needs you: s1');
  await handOver(second, third);
  await handOver(third, first);
  put(machine, asking('marker'));
  for (const person of [first, third]) await person.hears('Needs you: s1', 'Needs you: marker');
});

test('what an API key adds hears only the key’s team, and ends with the key', async () => {
  const person = await subscriber();
  const teamId = await relay.newTeam();
  await relay.db.member.create({
    data: { id: newId(), organizationId: teamId, userId: person.id, role: 'member' },
  });
  const keyIds = [];
  for (const name of ['Revoked', 'Expired']) {
    const { keyId, apiKey } = await person.mutate('keys.create', { name });
    const script = await connectPerson(relay.url, { authorization: `Bearer ${apiKey}` });
    const address = `${person.receiver.url}/${name}`;
    const { subscription } = newSubscription(address);
    await script.mutate('notifications.addWebhook', { name, format: 'json', address });
    await script.mutate('notifications.addDevice', { name, subscription });
    keyIds.push(keyId);
  }
  expect(await person.targets()).toHaveLength(5);
  expect((await relay.notifications.store.recipient({ teamId, userId: person.id })).targets).toEqual([]);

  await person.mutate('keys.revoke', { keyId: keyIds[0] });
  await relay.db.apikey.update({ where: { id: keyIds[1] }, data: { expiresAt: new Date(1) } });
  expect((await person.targets()).map(({ id }) => id)).toEqual([person.hook.id]);
});

test('a password in an address is sent as it was typed, or decoded', async () => {
  const person = await subscriber();
  for (const password of ['50%@ü', '50%25%40%C3%BC']) {
    const address = person.receiver.url.replace('//', `//me:${password}@`);
    const { id } = await person.mutate('notifications.addWebhook', { format: 'ntfy', address });
    expect((await person.test(id)).problem).toBeUndefined();
    const { authorization } = person.receiver.requests.at(-1).headers;
    expect(authorization).toBe(`Basic ${Buffer.from('me:50%@ü').toString('base64')}`);
  }
});

test('every format is signed, and keeps an agent’s text as text', async () => {
  const slack = await subscriber({ format: 'slack' });
  const [ntfy, json] = await Promise.all(
    ['ntfy', 'json'].map((format) => subscriber({ teamId: slack.teamId, format, sessions: 'all' })),
  );
  put(await relay.newMachine(slack), asking('s1', { title: HOSTILE }, HOSTILE));
  for (const { receiver, hook } of [slack, ntfy, json]) {
    await expect.poll(() => receiver.requests).toHaveLength(1);
    const [{ headers, body }] = receiver.requests;
    const verify = (text) => new Webhook(hook.secret).verify(text, headers, { jsonParse: false });
    expect(() => verify(body)).not.toThrow();
    expect(() => verify(`${body} `)).toThrow('signature');
    expect(headers).not.toHaveProperty('x-injected');
  }

  const { text, blocks, ...options } = JSON.parse(slack.receiver.requests[0].body);
  expect(options).toEqual({ mrkdwn: false, unfurl_links: false, unfurl_media: false });
  expect(blocks[0].text.type).toBe('plain_text');
  for (const shown of [text, blocks[0].text.text]) {
    expect(shown).toContain('&lt;!channel&gt;');
    expect(shown).not.toMatch(/[<>]|@here/);
  }
  const [{ headers }] = ntfy.receiver.requests;
  const title = Buffer.from(/^=\?UTF-8\?B\?(.*)\?=$/.exec(headers.title)[1], 'base64').toString();
  expect(title).toBe(`Needs you: ${HOSTILE.replace('\r\n', ' ')}`);
  expect(headers.click).toContain('/session?machine=');
  expect(JSON.parse(json.receiver.requests[0].body)).toMatchObject({
    event: 'needsYou',
    session: { title: HOSTILE },
  });
});

test('only what was surely not taken is tried again, and no redirect is followed', async () => {
  const person = await subscriber();
  const { receiver } = person;
  const settings = person.subscribe('notifications.watch');
  receiver.statuses.push(503, 200, 0, 400, 307);
  put(await relay.newMachine(person), ...['busy', 'silent', 'refused', 'moved'].map((id) => asking(id)));
  await person.hears(...['busy', 'busy', 'silent', 'refused', 'moved'].map((id) => `Needs you: ${id}`));
  await expect.poll(() => settings.values.at(-1).targets[0].lastDelivery?.problem?.message).toContain('307');
  expect(receiver.requests[1].headers['webhook-id']).toBe(receiver.requests[0].headers['webhook-id']);
  expect(new Set(receiver.requests.map(({ path }) => path))).toEqual(new Set(['/secret-path']));
});

test('a database that cannot be written for a while costs neither an event nor its retry', async () => {
  const person = await subscriber();
  const machine = await relay.newMachine(person);
  for (const step of ['recipients', 'noteDelivery']) {
    const failing = vi.spyOn(relay.notifications.store, step).mockRejectedValueOnce(noRoom(new Error()));
    onTestFinished(() => failing.mockRestore());
  }
  person.receiver.statuses.push(503);
  put(machine, asking('late'));
  await person.hears('Needs you: late', 'Needs you: late');
});

test('a retry is dropped once the person cannot see the machine', async () => {
  const person = await subscriber({ sessions: 'all' });
  const keeper = await relay.newPerson('member', person.teamId);
  const [theirs, own] = [await relay.newMachine(keeper), await relay.newMachine(person)];
  person.receiver.beforeAnswer = () =>
    keeper.mutate('machines.setVisibility', { machineId: theirs.id, visibility: 'private' });
  person.receiver.statuses.push(503);
  put(theirs, asking('theirs'));
  await person.hears('Needs you: theirs');
  person.receiver.beforeAnswer = undefined;
  put(own, asking('own'));
  await person.hears('Needs you: theirs', 'Needs you: own');
});

test('a device belongs to whoever added it last, and is dropped when its subscription is dead', async () => {
  const [first, second] = [await subscriber(), await subscriber()];
  const service = await newReceiver();
  const { subscription } = newSubscription(`${service.url}/device`);
  const add = (person, changes) =>
    person.mutate('notifications.addDevice', {
      name: 'Phone',
      subscription: { ...subscription, ...changes },
    });
  const offCurve = Buffer.alloc(65, 4).toString('base64url');
  expect(await outcome(add(first, { keys: { ...subscription.keys, p256dh: offCurve } }))).toBe(
    'INVALID_INPUT',
  );
  await add(first);
  const { id } = await add(second);
  expect([(await first.targets()).length, (await second.targets()).length]).toEqual([1, 2]);

  // The longest that a machine can send, in the characters that take most bytes.
  put(await relay.newMachine(second), asking('s1', { title: '界'.repeat(120) }, '界'.repeat(300)));
  await expect.poll(() => service.requests[0]?.body.length).toBeLessThan(4096);
  service.statuses.push(410);
  expect((await second.test(id)).problem.message).toContain('removed');
  expect(await second.targets()).toHaveLength(1);
});

test('private destinations are refused as they are added and as they are connected to', async () => {
  const person = await subscriber();
  const { receiver } = person;
  const byName = receiver.url.replace('127.0.0.1', 'localhost');
  const addHook = (address) => person.mutate('notifications.addWebhook', { format: 'json', address });
  const addDevice = (address) =>
    person.mutate('notifications.addDevice', {
      name: 'Phone',
      subscription: newSubscription(address).subscription,
    });
  const added = [person.hook, await addHook(byName), await addDevice(byName)];

  relay.config.allowPrivateDestinations = false;
  onTestFinished(() => void Object.assign(relay.config, { allowPrivateDestinations: true }));
  for (const add of [addHook, addDevice]) {
    for (const address of [receiver.url, byName])
      expect(await outcome(add(address))).toBe('DESTINATION_REFUSED');
  }
  for (const { id } of added) expect((await person.test(id)).problem.code).toBe('DESTINATION_REFUSED');
  expect(receiver.connections).toBe(0);
});

test('a webhook is its owner’s alone, and its address and secret are not given out', async () => {
  const person = await subscriber();
  const owner = await subscriber({ teamId: person.teamId, role: 'owner' });
  const targetId = person.hook.id;
  for (const path of ['notifications.test', 'notifications.remove']) {
    expect(await outcome(owner.mutate(path, { targetId }))).toBe('NOT_FOUND');
  }
  const audited = await relay.audited({ actorId: person.id });
  expect(audited.map(({ action }) => action)).toContain('notifications.addWebhook');
  expect(JSON.stringify([await person.targets(), audited.map(({ detail }) => detail)])).not.toMatch(
    /secret-path|whsec_/,
  );

  const add = (address) => outcome(person.mutate('notifications.addWebhook', { format: 'ntfy', address }));
  for (const address of ['ntfy.example.com/topic', 'file:///tmp/x', ''])
    expect(await add(address)).toBe('INVALID_INPUT');
  for (let count = 1; count < MAX_TARGETS; count++) expect(await add(person.receiver.url)).toBe('ok');
  expect(await add(person.receiver.url)).toBe('LIMIT_EXCEEDED');
  await person.mutate('notifications.remove', { targetId });
  expect(await add(person.receiver.url)).toBe('ok');

  await relay.db.member.deleteMany({ where: { userId: person.id } });
  expect(await relay.db.notificationTarget.count({ where: { userId: person.id } })).toBe(0);
});

test('a claim and an attempt can be repeated, and a claim lasts only while its event can come again', async () => {
  const claims = openClaims(relay);
  const claim = (eventId, happenedAt, targetIds = ['hook']) =>
    claims.claim({ eventId, session: 'one', happenedAt, claims: [{ id: eventId, targetIds }] });
  const attempt = (attemptId) => ({ eventId: 'early', targetId: 'hook', attemptId });
  expect([await claim('early', 1), await claim('early', 1, ['newer'])]).toEqual([['hook'], ['hook']]);
  for (const [id, isTaken] of [
    ['first', true],
    ['first', true],
    ['rival', false],
  ])
    expect(await claims.take(attempt(id))).toBe(isTaken);
  await claims.giveBack(attempt('first'));
  expect(await claims.take(attempt('rival'))).toBe(true);
  await claims.giveBack(attempt('first'));
  expect(await claim('early', 1)).toEqual([]);

  await claim('latest', 3);
  await claim('out of order', 2);
  for (const [time, eventId] of ['early', 'latest', 'out of order'].entries())
    await relay.db.notificationClaim.update({ where: { eventId }, data: { claimedAt: new Date(time) } });
  async function keptAt(now) {
    await claims.expire(now);
    const rows = await relay.db.notificationDelivery.findMany({ where: { targetId: 'hook' } });
    return rows.map(({ eventId }) => eventId).sort();
  }
  expect(await keptAt(OVERTAKEN_KEPT_MS + 1)).toEqual(['early', 'latest', 'out of order']);
  expect(await keptAt(DAY_MS + 3)).toEqual(['latest', 'out of order']);
  expect(await keptAt(3 * DAY_MS)).toEqual([]);
});

test('an event is announced once across a reconnect, a replayed snapshot and a restart', async () => {
  const person = await subscriber();
  const { pushKey } = await person.query('notifications.get');
  const enrolled = await relay.enrol(person);
  const instanceId = newId();
  const connect = (...sessions) => relay.online(enrolled, { instanceId, sessions });
  const [dialog, failed] = [asking('dialog'), now('failed', { status: 'lost' })];
  const working = now('slow', { status: 'generating' });
  const heard = ['Needs you: dialog', 'Failed: failed'];
  await connect(dialog, failed, working);
  await person.hears(...heard);

  const machine = await connect();
  await expect.poll(() => relay.fleet.get(machine.id).sessions.size).toBe(0);
  // The webhook has the marker and does not answer, so the next is claimed and waits behind it.
  const [marker, queued] = [asking('marker'), asking('queued')];
  person.receiver.beforeAnswer = () => new Promise(() => {});
  put(machine, dialog, failed, working, marker, queued);
  await person.hears(...heard, 'Needs you: marker');
  const where = { claim: { session: `${machine.id}/queued` } };
  await expect.poll(() => relay.db.notificationDelivery.count({ where })).toBe(1);

  // It is stored, but the relay stops before it has stood for long enough.
  const late = now('late', { status: 'lost' });
  relay.fleet.putSession(relay.fleet.get(machine.id), late);
  await relay.notifications.close();
  await relay.close();
  await relay.start();
  enrolled.relayUrl = relay.url;
  person.receiver.beforeAnswer = undefined;
  const back = await connect(dialog, failed, now('slow'), marker, queued, late);
  put(back, asking('last'));
  const titles = () => person.receiver.requests.map(({ body }) => JSON.parse(body).title);
  await expect.poll(titles).toContain('Needs you: last');
  const since = ['Needs you: queued', 'Finished: slow', 'Failed: late', 'Needs you: last'];
  expect(titles().sort()).toEqual([...heard, 'Needs you: marker', ...since].sort());
  expect(relay.notifications.pushKey).toBe(pushKey);
});
