import { packGrid, unpackGrid } from '@drover/schemas/packed-grid';
import { expect, test } from 'vitest';
import { commonOf } from './alike';

test('a packed grid says once what machines have in common, and loses nothing', () => {
  const tool = (readiness) => ({ type: 'tool', enabled: true, readiness });
  const row = (machineId, providers) => ({ type: 'row', row: { machineId, online: true, providers } });
  const changes = [
    { type: 'reset' },
    row('a', [tool({ state: 'connected', checkedAt: 1 }), { type: 'off', enabled: false }]),
    row('b', [{ type: 'off', enabled: false }, tool({ state: 'connected', checkedAt: 2 })]),
    row('c', [tool({ state: 'error', checkedAt: 2 })]),
    row('d', [tool(null)]),
    { type: 'removed', machineId: 'e' },
    { ...row('f', null), more: true },
  ];
  const packed = JSON.parse(JSON.stringify(packGrid(changes, commonOf)));
  expect(packed.common).toHaveLength(4);
  expect(unpackGrid(packed)).toEqual(changes);
});
