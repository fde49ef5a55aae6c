import { expect, test } from 'vitest';
import { planLaunches, presetOf, requestOf } from './plan';

const provider = (type) => ({ type, category: 'cli', modelOptions: [] });
const listing = { data: { providers: [provider('one'), provider('two')] } };
const common = { prompt: 'Fix it', title: ' ', record: undefined };

function plan(targets, { worktree, colliding = [] } = {}) {
  const placeOf = (id) => ({ folder: `/srv/${id}`, worktree });
  const launches = planLaunches(targets, {
    machines: new Map(),
    listings: { a: listing, b: listing },
    placeOf,
    lastOn: (id) => (id === 'a' ? { provider: 'two', model: 'large' } : {}),
    colliding: new Set(colliding),
  });
  return {
    requests: launches.map((launch) => launch.provider && requestOf(launch, launch.provider, common)),
    preset: presetOf(launches, common, placeOf),
  };
}
const on = (...ids) => ids.map((machineId, at) => ({ key: `${at}`, machineId }));

test('another launch is another agent on the same machine, or the same agent on another', () => {
  expect(plan(on('a', 'a', 'b')).requests).toEqual([
    { provider: 'two', model: 'large', cwd: '/srv/a', prompt: 'Fix it' },
    { provider: 'one', cwd: '/srv/a', prompt: 'Fix it' },
    { provider: 'two', cwd: '/srv/b', prompt: 'Fix it' },
  ]);
});

test('a provider that was asked for is never swapped for one that the machine has', () => {
  const { requests, preset } = plan([{ key: '0', machineId: 'a', provider: 'three' }]);
  expect([requests, preset.targets[0].provider]).toEqual([[undefined], 'three']);
});

test('launches that would collide get worktrees unless that is switched off, and branches of their own', () => {
  const worktrees = (options) => plan(on('a', 'a', 'b'), options).requests.map(({ worktree }) => worktree);
  expect(worktrees({ colliding: ['a'] })).toEqual([{}, {}, undefined]);
  expect(worktrees({ colliding: ['a'], worktree: null })).toEqual([undefined, undefined, undefined]);
  const worktree = { branch: ' fix ', base: 'main' };
  expect(worktrees({ worktree }).map(({ branch }) => branch)).toEqual(['fix-1', 'fix-2', 'fix']);
  expect(plan(on('a'), { worktree }).preset.targets[0].worktree).toEqual({ base: 'main' });
});
