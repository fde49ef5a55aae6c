import { DroverError } from '@drover/schemas/errors';
import { contentWith } from '@drover/schemas/sources/testing/content';
import { expect, test, vi } from 'vitest';
import { connectPerson, outcome } from '../testing/sockets';
import { useRelay } from '../testing/test-relay';
import { connectSourceMachine } from './testing/source-machine';

const relay = useRelay();
const url = 'https://example.com/acme/providers.git';
const release = (command) =>
  contentWith({ 'cli/tool/provider.v1.json': { type: 'tool', spawn: { command } } });
const TOOL = {
  type: 'tool',
  name: 'Tool',
  category: 'cli',
  origin: 'upstream',
  version: '1',
  digest: 'd',
  enabled: true,
  unavailable: null,
  shadows: [],
  conflict: null,
};

function watching(person) {
  const { values } = person.subscribe('sources.watch');
  const source = () => values.at(-1)?.[0];
  const phases = () =>
    Object.fromEntries(source()?.machines.map(({ machineId, phase }) => [machineId, phase]) ?? []);
  return { ...person, values, source, phases };
}

/** A team of its own, with an admin and a member. */
async function newTeam() {
  const teamId = await relay.newTeam();
  const [admin, member] = [
    watching(await relay.newPerson('admin', teamId)),
    watching(await relay.newPerson('member', teamId)),
  ];
  const repository = { content: release('one') };
  const connect = (enrolled, providers) => connectSourceMachine(enrolled, { repository, providers });
  const machine = async (owner = admin, visibility = 'shared', providers = []) =>
    connect(await relay.enrol(owner, visibility), providers);

  async function approve(ref, person = admin) {
    const { commit } = repository.content;
    const review = await vi.waitUntil(
      () => person.source()?.review?.commit === commit && person.source().review,
      { timeout: 20_000 },
    );
    await person.mutate('sources.approve', { ...ref, commit, digest: review.digest });
    return { ...ref, commit, digest: review.digest };
  }
  const publish = async (target = {}) => approve(await admin.mutate('sources.add', { url, ...target }));
  async function update({ sourceId }, command) {
    repository.content = release(command);
    await admin.mutate('sources.review', { sourceId });
    return approve({ sourceId });
  }
  return { teamId, admin, member, repository, connect, machine, approve, publish, update };
}

const holds = (machine, ...pins) =>
  expect.poll(() => machine.assigned).toEqual(pins.map(({ commit }) => commit));

test('reviews, approves, updates, rolls back and removes, and audits each', async () => {
  const { admin, machine, approve, update } = await newTeam();
  const box = await machine(admin, 'shared', [TOOL]);
  const { sourceId } = await admin.mutate('sources.add', { url });
  await expect.poll(() => admin.source()?.review?.phase).toBe('ready');
  const { commit, digest } = admin.source().review;
  expect(await admin.query('sources.getReview', { sourceId, digest })).toMatchObject({
    name: '@acme-providers',
    providers: [
      { facts: [{ value: 'one' }], enabledOn: [box.enrolled.name], overlaps: [{ relation: 'replaces' }] },
    ],
  });
  expect(await outcome(admin.mutate('sources.approve', { sourceId, commit, digest: '0'.repeat(64) }))).toBe(
    'SOURCE_REVIEW_STALE',
  );
  expect([box.assigned, admin.phases()]).toEqual([[], { [box.id]: 'unapproved' }]);

  const first = await approve({ sourceId });
  await holds(box, first);
  await admin.mutate('sources.review', { sourceId });
  await expect.poll(() => admin.source().review).toEqual({ phase: 'upToDate' });
  const second = await update(first, 'two');
  await holds(box, second);
  expect((await admin.query('sources.getReview', second)).providers[0].facts).toMatchObject([
    { before: 'one', value: 'two' },
  ]);

  const rollBack = () => outcome(admin.mutate('sources.rollback', { sourceId, from: second.commit }));
  expect(await Promise.all([rollBack(), rollBack()])).toEqual(['ok', 'SOURCE_REVIEW_STALE']);
  await expect.poll(admin.source).toMatchObject({
    live: { commit },
    previous: null,
    history: [{ commit: second.commit }, { commit }],
    machines: [{ phase: 'live', commit }],
  });
  await admin.mutate('sources.remove', { sourceId });
  await holds(box);
  const audited = await relay.audited({ actorId: admin.id, outcome: 'ok' });
  expect(audited.map(({ action }) => action.replace('sources.', '')).join()).toBe(
    'add,approve,review,review,approve,rollback,remove',
  );
  expect(audited.slice(0, 2)).toMatchObject([{ detail: { url } }, { detail: { sourceId, commit, digest } }]);
});

test('offline, new and newly labelled machines catch up, and an old one needs an upgrade', async () => {
  const { admin, machine, connect, publish } = await newTeam();
  const [labelled, away, other] = [await machine(), await machine(), await machine()];
  const old = await relay.newMachine(admin);
  const label = ({ id }, ...labels) => admin.mutate('machines.setLabels', { machineId: id, labels });
  for (const each of [old, labelled, away]) await label(each, ' GPU ', 'gpu');
  expect((await admin.machine(old.id)).labels).toEqual(['gpu']);
  away.socket.terminate();
  const pin = await publish({ label: 'Gpu' });
  await expect
    .poll(admin.phases)
    .toEqual({ [labelled.id]: 'live', [away.id]: 'offline', [old.id]: 'needsUpgrade' });
  expect(other.assigned).toEqual([]);
  expect(await outcome(admin.forward(old.id, 'sessions.list'))).toBe('ok');

  await holds(await connect(away.enrolled), pin);
  await label(other, 'gpu');
  await holds(other, pin);
  await label(labelled);
  await holds(labelled);
});

test("a private machine takes only the versions that its owner accepts, and is in nobody else's view", async () => {
  const { admin, member, machine, publish, update } = await newTeam();
  const [shared, admins] = [await machine(), await machine(admin, 'private')];
  const first = await publish();
  const own = await machine(member, 'private', [TOOL]);
  await expect.poll(member.phases).toEqual({ [shared.id]: 'live', [own.id]: 'needsConsent' });
  await holds(admins, first);
  expect(own.assigned).toEqual([]);

  const consent = (person, { sourceId, digest }) =>
    outcome(person.mutate('sources.consent', { sourceId, machineId: own.id, digest }));
  expect(await consent(admin, first)).toBe('MACHINE_NOT_FOUND');
  await consent(member, first);
  await holds(own, first);
  await update(first, 'two');
  const third = await update(first, 'three');
  await holds(shared, third);
  await expect.poll(() => member.phases()[own.id]).toBe('needsConsent');
  expect(own.assigned).toEqual([first.commit]);
  expect(await member.query('sources.getReview', third)).toMatchObject({ baseCommit: first.commit });
  await consent(member, third);
  await holds(own, third);
  await consent(member, { ...third, digest: null });
  await holds(own);
  const seen = JSON.stringify([admin.values, await admin.query('sources.getReview', third)]);
  for (const secret of [own.id, own.enrolled.name]) expect(seen).not.toContain(secret);

  await member.mutate('machines.setVisibility', { machineId: own.id, visibility: 'shared' });
  await holds(own, third);
});

test('a member manages the sources of their own machine, and no others', async () => {
  const { teamId, admin, member, machine, approve, publish } = await newTeam();
  const [shared, own] = [await machine(), await machine(member, 'private')];
  for (const target of [{}, { label: 'gpu' }, { machineId: shared.id }])
    expect(await outcome(member.mutate('sources.add', { url, ...target }))).toBe('FORBIDDEN');
  const { sourceId } = await member.mutate('sources.add', { url, name: 'mine', machineId: own.id });
  await holds(own, await approve({ sourceId, machineId: own.id }, member));
  expect(await outcome(admin.mutate('sources.remove', { sourceId }))).toBe('SOURCE_NOT_FOUND');

  const teams = await publish();
  expect(JSON.stringify(admin.values)).not.toContain(sourceId);
  expect(await outcome(admin.mutate('sources.add', { url }))).toBe('NAME_TAKEN');
  const [viewer, stranger] = [await relay.newPerson('viewer', teamId), await relay.newPerson('owner')];
  for (const path of ['review', 'approve', 'discard', 'rollback', 'remove'].map(
    (each) => `sources.${each}`,
  )) {
    const calls = [
      member.mutate(path, teams),
      member.mutate(path, { ...teams, machineId: own.id }),
      viewer.mutate(path, teams),
      stranger.mutate(path, teams),
    ];
    expect([path, ...(await Promise.all(calls.map(outcome)))]).toEqual([
      path,
      'FORBIDDEN',
      'FORBIDDEN',
      'FORBIDDEN',
      'SOURCE_NOT_FOUND',
    ]);
  }
  await member.mutate('machines.revoke', { machineId: own.id });
  await expect.poll(() => relay.db.source.count({ where: { id: sourceId } })).toBe(0);
});

test('a machine cannot show other text than its digest covers, or leave a manifest out', async () => {
  const { admin, repository, machine } = await newTeam();
  const ref = await admin.mutate('sources.add', { url });
  const fails = (code) =>
    expect.poll(() => admin.source()?.review).toMatchObject({ phase: 'failed', error: { code } });
  await fails('MACHINE_OFFLINE');
  await machine();
  for (const [text, code] of [
    ['{}', 'SOURCE_DIGEST_MISMATCH'],
    [undefined, 'LIMIT_EXCEEDED'],
    [7, 'FRAME_INVALID'],
  ]) {
    repository.content.files[0].text = text;
    await admin.mutate('sources.review', ref);
    await fails(code);
  }
  expect(await relay.db.sourceVersion.count({ where: ref })).toBe(0);
});

test('a review moves on from a machine that cannot fetch, whose failure shows until a retry', async () => {
  const { admin, machine, publish } = await newTeam();
  const [failing] = [await machine(), await machine()];
  failing.failure = new DroverError('SOURCE_AUTH_FAILED', 'No credentials.');
  const { sourceId } = await publish();
  await expect
    .poll(() => admin.source().machines)
    .toMatchObject([{ phase: 'failed', error: { message: 'No credentials.' } }, { phase: 'live' }]);
  failing.failure = undefined;
  await admin.mutate('sources.retry', { sourceId });
  await expect.poll(() => admin.phases()[failing.id]).toBe('live');
});

test('the grid has a row for each visible machine, and all is still known after a restart', async () => {
  const { admin, member, machine, connect, publish } = await newTeam();
  const box = await machine(admin, 'shared', [TOOL]);
  const garbled = await machine(admin, 'shared', [{ ...TOOL, name: 'x'.repeat(500) }]);
  await machine(member, 'private', [TOOL]);
  const pin = await publish();
  const gridOf = (person) => {
    const { values } = person.subscribe('fleet.providers');
    return () =>
      Object.fromEntries(
        values
          .flat()
          .slice(1)
          .map(({ row, machineId }) => [row?.machineId ?? machineId, row]),
      );
  };
  const row = (fields) => expect.objectContaining(fields);
  await expect.poll(gridOf(admin)).toEqual({
    [box.id]: row({ online: true, asOf: null, providers: [TOOL] }),
    [garbled.id]: row({ online: true, providers: null }),
  });
  await expect.poll(() => admin.phases()[box.id]).toBe('live');

  await relay.close();
  await relay.start();
  const returned = watching(await connectPerson(relay.url, admin.headers));
  const grid = gridOf(returned);
  await expect
    .poll(() => grid()[box.id])
    .toMatchObject({ online: false, asOf: expect.any(Number), providers: [TOOL] });
  await expect
    .poll(() => returned.source()?.machines[0])
    .toMatchObject({ online: false, phase: 'live', commit: pin.commit });
  await holds(await connect({ ...box.enrolled, relayUrl: relay.url }), pin);
  await returned.mutate('machines.revoke', { machineId: box.id });
  await expect.poll(() => grid()[box.id]).toBeUndefined();
});
