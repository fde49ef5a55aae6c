import { inspect } from 'node:util';
import { CONFIGURATION_LIMITS } from '@drover/schemas/configuration';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { outcome } from '../testing/sockets';
import { useRelay } from '../testing/test-relay';

const relay = useRelay();

const configuration = (changes = {}) => ({
  schema_version: 1,
  config_id: 'fast',
  adapter_id: 'echo',
  display_name: 'Fast',
  enabled: true,
  settings: { prefix: '>', limits: { max_tokens: 5, ratio: 0.1 } },
  secret_refs: { api_key: 'team/key' },
  ...changes,
});

/** The admin of a team of their own. */
async function newAdmin() {
  const admin = await relay.newPerson('admin', await relay.newTeam());
  return {
    ...admin,
    save: (changes, revision) =>
      admin.mutate('configurations.save', { configuration: configuration(changes), revision }),
    remove: (input) => admin.mutate('configurations.remove', { configId: 'fast', ...input }),
    list: () => admin.query('configurations.list'),
  };
}

/** A machine that notes the names in each list that it is sent. */
async function listeningMachine(enrolled, onList = () => {}) {
  const lists = [];
  const procedures = (procedure) => ({
    setConfigurations: procedure
      .input((input) => input)
      .mutation(({ input }) => {
        lists.push(input.configurations.map(({ display_name }) => display_name));
        return onList();
      }),
  });
  return { lists, ...(await relay.online(enrolled, { procedures })) };
}

describe('saving', () => {
  test('is seen by the team as it happens, and by no other team', async () => {
    const [admin, outsider] = [await newAdmin(), await newAdmin()];
    const viewer = await relay.newPerson('viewer', admin.teamId);
    const { values } = viewer.subscribe('configurations.watch');
    const saved = await admin.save();
    expect(saved).toEqual({
      configuration: configuration(),
      revision: 1,
      updatedBy: 'admin',
      updatedAt: expect.any(Number),
    });
    await expect.poll(() => values.at(-1)).toEqual([saved]);

    await outsider.remove();
    expect([await outsider.list(), await admin.list()]).toEqual([[], [saved]]);
    await admin.remove();
    await expect.poll(() => values.at(-1)).toEqual([]);
    const audited = await relay.audited({ actorId: admin.id });
    expect(audited.map(({ action, detail }) => [action, detail])).toEqual([
      ['configurations.save', { configId: 'fast' }],
      ['configurations.remove', { configId: 'fast' }],
    ]);
  });

  test('again is harmless, but not from an older revision', async () => {
    const admin = await newAdmin();
    expect(await admin.save()).toEqual(await admin.save());
    const edited = await admin.save({ display_name: 'Edited' }, 1);
    expect([edited.revision, await admin.save({ display_name: 'Edited' }, 1)]).toEqual([2, edited]);
    for (const late of [() => admin.save({}, 1), () => admin.save(), () => admin.remove({ revision: 1 })]) {
      expect(await outcome(late())).toBe('PROVIDER_CONFIGURATION_STALE');
    }
    expect(await outcome(admin.save({ adapter_id: 'other' }, 2))).toBe('PROVIDER_CONFIGURATION_INVALID');
    expect(await admin.list()).toEqual([edited]);

    await admin.remove({ revision: 2 });
    await admin.remove({ revision: 2 });
    expect(await outcome(admin.save({}, 2))).toBe('PROVIDER_CONFIGURATION_STALE');
  });

  test('twice at once from one revision lets only one through', async () => {
    const admin = await newAdmin();
    await admin.save();
    const outcomes = await Promise.all(
      ['A', 'B'].map((display_name) => outcome(admin.save({ display_name }, 1))),
    );
    expect(outcomes.sort()).toEqual(['PROVIDER_CONFIGURATION_STALE', 'ok']);
  });

  test('stops at the limit, where edits still work and the largest list reaches a machine', async () => {
    const admin = await newAdmin();
    const settings = { note: 'x'.repeat(CONFIGURATION_LIMITS.bytes - 300) };
    const data = Array.from({ length: CONFIGURATION_LIMITS.perTeam - 1 }, (_, index) => ({
      teamId: admin.teamId,
      configId: `c${index}`,
      document: configuration({ config_id: `c${index}`, settings }),
      revision: 1,
      updatedBy: 'admin',
      updatedAt: new Date(),
    }));
    await relay.db.providerConfiguration.createMany({ data });
    await admin.save({ settings });
    expect(await outcome(admin.save({ config_id: 'extra' }))).toBe('LIMIT_EXCEEDED');
    expect(await outcome(admin.save({ enabled: false }, 1))).toBe('ok');
    const { lists } = await listeningMachine(await relay.enrol(admin));
    await expect.poll(() => lists[0]?.length).toBe(CONFIGURATION_LIMITS.perTeam);
  });

  test('is refused for a forbidden key before anything is looked up, and the value goes nowhere', async () => {
    const admin = await newAdmin();
    const spies = [
      vi.spyOn(relay.configurations.store, 'save'),
      ...['debug', 'info', 'warn', 'error'].map((level) => vi.spyOn(relay.log, level)),
    ];
    onTestFinished(() => vi.restoreAllMocks());
    const refusals = [
      [
        { configuration: configuration({ settings: { a: [{ ACCESS_TOKEN: 'planted' }] } }), revision: 7 },
        '/settings/a/0/ACCESS_TOKEN: ',
      ],
      [{ configuration: { command: 'planted', name: 'planted' }, key: 'planted' }, '/command: '],
      [{ configuration: configuration({ config_id: 'planted!', enabled: 'planted' }) }, '/enabled: '],
      [{ configuration: configuration(), revision: 'planted' }, 'revision'],
      [configuration({ key: 'planted' }), 'configuration'],
    ];
    for (const [input, place] of refusals) {
      const error = await admin.mutate('configurations.save', input).catch((error) => error);
      expect(error.message).toContain(place);
      expect(error.message).not.toContain('planted');
    }
    expect(spies[0]).not.toHaveBeenCalled();
    const audited = (await relay.audited({ actorId: admin.id })).map(({ detail }) => detail);
    expect([audited.length, await admin.list()]).toEqual([refusals.length, []]);
    expect(inspect([audited, spies.map(({ mock }) => mock.calls)], { depth: 10 })).not.toContain('planted');
  });
});

describe('a machine', () => {
  test("gets its own team's list on connecting and after each change, through a relay's restart", async () => {
    const [admin, outsider] = [await newAdmin(), await newAdmin()];
    await admin.save();
    const enrolled = await relay.enrol(admin, 'private');
    const { lists } = await listeningMachine(enrolled);
    await expect.poll(() => lists).toEqual([['Fast']]);
    await outsider.save({ display_name: 'Theirs' });
    await admin.mutate('machines.rename', { machineId: enrolled.machineId, name: 'renamed' });
    await admin.save();
    await admin.save({ config_id: 'slow', display_name: 'Slow' });
    await expect.poll(() => lists).toEqual([['Fast'], ['Fast', 'Slow']]);
    await admin.remove();
    await expect.poll(() => lists.at(-1)).toEqual(['Slow']);

    await relay.close();
    await relay.start();
    const again = await listeningMachine({ ...enrolled, relayUrl: relay.url });
    await expect.poll(() => again.lists).toEqual([['Slow']]);
  });

  test('that is slow skips to the latest list, and one that is too old stays online', async () => {
    const admin = await newAdmin();
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const slow = await listeningMachine(await relay.enrol(admin), () => held);
    const old = await relay.newMachine(admin);
    await expect.poll(() => slow.lists).toEqual([[]]);
    for (const [revision, display_name] of ['One', 'Two', 'Three'].entries())
      await admin.save({ display_name }, revision);
    release();
    await expect.poll(() => slow.lists).toEqual([[], ['Three']]);
    expect(await outcome(admin.forward(old.id, 'sessions.list'))).toBe('ok');
  });
});
