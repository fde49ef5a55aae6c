import { renameSync, rmSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { Approval } from '@drover/schemas/source';
import { expect, test } from 'vitest';
import { refusal, write } from '../providers/testing/machine';
import { sourceMachine } from './testing/machine';
import { isolateGit, repository } from './testing/repository';

isolateGit();

/** What a team would approve, reviewed on some other machine. */
async function approved({ url }, sourceId = 's1') {
  const review = await (await sourceMachine()).review({ url });
  return { ...Approval.parse(review), sourceId };
}

const settles = (machine, state) => expect.poll(() => machine.assignments.states).toMatchObject([state]);

test('takes the pinned commit, an update, a rollback without the repository, and removal', async () => {
  const repo = repository();
  const first = await approved(repo);
  repo.release('2');
  const second = await approved(repo);
  repo.release('3');
  const machine = await sourceMachine();
  for (const [assignment, version] of [
    [first, '1'],
    [second, '2'],
    [first, '1'],
  ]) {
    machine.assignments.assign([assignment]);
    await settles(machine, { phase: 'live', commit: assignment.commit });
    expect(machine.info('tool').version).toBe(version);
    if (assignment === second) rmSync(repo.dir, { recursive: true });
  }
  expect(await refusal(machine.local.remove({ name: first.name }))).toMatch(/^FORBIDDEN: .*from the team/);
  machine.assignments.assign([]);
  await expect.poll(() => machine.info('tool')).toBeUndefined();
});

test('a digest that the files do not have is refused, and the live version stays', async () => {
  const repo = repository();
  const first = await approved(repo);
  const machine = await sourceMachine();
  machine.assignments.assign([first]);
  await settles(machine, { phase: 'live' });
  machine.assignments.assign([{ ...first, commit: repo.release('2'), digest: 'a'.repeat(64) }]);
  await settles(machine, { phase: 'failed', commit: repo.first, error: { code: 'SOURCE_DIGEST_MISMATCH' } });
  expect(machine.info('tool').version).toBe('1');
});

test('tries again by itself after a failure', async () => {
  const repo = repository();
  const assignment = await approved(repo);
  const machine = await sourceMachine();
  renameSync(repo.dir, `${repo.dir}-away`);
  machine.assignments.assign([assignment]);
  await settles(machine, { phase: 'failed', commit: null, error: { code: 'SOURCE_UNREACHABLE' } });
  renameSync(`${repo.dir}-away`, repo.dir);
  await settles(machine, { phase: 'live', error: null });
});

test('policy refuses assignments until it is changed', async () => {
  const assignment = await approved(repository());
  const machine = await sourceMachine();
  write(machine.home.config, { policy: { allowRemoteSources: false } });
  machine.assignments.assign([assignment]);
  await settles(machine, { phase: 'refused', error: { code: 'POLICY_FORBIDS' } });
  expect((await machine.local.list()).sources).toMatchObject([{ phase: 'refused', commit: null }]);
  write(machine.home.config, {});
  await settles(machine, { phase: 'live' });
});

test('a refusal is lifted even if the policy was off for only a moment', async () => {
  const assignment = await approved(repository());
  const machine = await sourceMachine();
  write(machine.home.config, { policy: { allowRemoteSources: false } });
  machine.assignments.assign([assignment]);
  await setImmediate();
  expect(machine.assignments.states).toMatchObject([{ phase: 'refused' }]);
  write(machine.home.config, {});
  await settles(machine, { phase: 'live' });
});

test("the team neither replaces nor removes a source of the machine's own", async () => {
  const repo = repository();
  const machine = await sourceMachine();
  await machine.add({ url: repo.url });
  machine.assignments.assign([await approved(repo)]);
  await settles(machine, { phase: 'failed', error: { code: 'NAME_TAKEN' } });
  machine.assignments.assign([]);
  expect((await machine.local.list()).sources).toMatchObject([{ teamSourceId: null, commit: repo.first }]);
});

test('the last of several quick changes wins', async () => {
  const repo = repository();
  const first = await approved(repo);
  const machine = await sourceMachine();
  machine.assignments.assign([first]);
  await settles(machine, { phase: 'live' });
  repo.release('2');
  const second = await approved(repo, 's2');
  for (const set of [[], [first], [second], [], [second]]) machine.assignments.assign(set);
  await settles(machine, { sourceId: 's2', phase: 'live', commit: second.commit });
  expect((await machine.local.list()).sources).toMatchObject([{ teamSourceId: 's2' }]);
});
