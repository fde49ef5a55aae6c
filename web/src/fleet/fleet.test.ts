import { toColumns } from '@drover/schemas/columns';
import { expect, test } from 'vitest';
import { applyChanges, joiningPages } from './fleet';

const fleet = applyChanges({ machines: new Map(), sessions: new Map() }, [
  {
    type: 'snapshot',
    machines: [{ id: 'a' }, { id: 'b' }],
    sessions: [
      { machineId: 'a', id: 's', title: 'on a' },
      { machineId: 'b', id: 's', title: 'on b' },
    ],
  },
]);
const titlesAfter = (...changes) =>
  [...applyChanges(fleet, changes).sessions.values()].map(({ title }) => title);

test('a machine cannot change another’s session by using its id', () => {
  expect(titlesAfter({ type: 'session', session: { machineId: 'a', id: 's', title: 'new' } })).toEqual([
    'new',
    'on b',
  ]);
  expect(titlesAfter({ type: 'sessionRemoved', machineId: 'a', sessionId: 's' })).toEqual(['on b']);
});

test('a removed machine takes its sessions along', () => {
  expect(titlesAfter({ type: 'machineRemoved', machineId: 'b' })).toEqual(['on a']);
});

test('a snapshot replaces what went away while the socket was down', () => {
  expect(titlesAfter({ type: 'snapshot', machines: [], sessions: [] })).toEqual([]);
});

test('a snapshot in pages is passed on once, whole', () => {
  const received = [];
  const receive = joiningPages((changes) => received.push(changes));
  receive([{ type: 'snapshotPage', machines: ['a'], sessions: ['on a'] }]);
  expect(received).toEqual([]);
  receive([{ type: 'snapshot', machines: ['b'], sessions: ['on b'] }]);
  receive([{ type: 'machineRemoved', machineId: 'a' }]);
  expect(received).toEqual([
    [{ type: 'snapshot', machines: ['a', 'b'], sessions: ['on a', 'on b'] }],
    [{ type: 'machineRemoved', machineId: 'a' }],
  ]);
});

test('so is a packed one', () => {
  const received = [];
  const receive = joiningPages((changes) => received.push(changes));
  const page = (id, isLast) => [
    { type: 'packedPage', machines: toColumns([{ id }]), sessions: toColumns([]), isLast },
  ];
  receive(page('a', false));
  expect(received).toEqual([]);
  receive(page('b', true));
  expect(received).toEqual([[{ type: 'snapshot', machines: [{ id: 'a' }, { id: 'b' }], sessions: [] }]]);
});
