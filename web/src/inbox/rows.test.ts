import { expect, test } from 'vitest';
import { LINGER_MS, nextRows } from './rows';

const session = (id, dialog) => ({ machineId: 'm', id, dialog });
const fleet = (...sessions) => new Map(sessions.map((each) => [`m/${each.id}`, each]));
const shown = (rows) => rows.map(({ session, closedAt }) => session.dialog.id + (closedAt ? ' closed' : ''));
const [a, b] = [session('a', { id: 'a1', openedAt: 20 }), session('b', { id: 'b1', openedAt: 10 })];

test('the longest wait comes first, and a later arrival goes last whatever its clock says', () => {
  const rows = nextRows([], fleet(a, b), 1);
  const early = session('c', { id: 'c1', openedAt: 1 });
  expect(shown(nextRows(rows, fleet(early, a, b), 2))).toEqual(['b1', 'a1', 'c1']);
  expect(nextRows(rows, fleet(a, b, session('idle')), 2)).toBe(rows);
});

test("a session's next dialog does not take the place of its last, which lingers and goes", () => {
  const later = fleet(a, session('b', { id: 'b2', openedAt: 30 }));
  const rows = nextRows(nextRows([], fleet(a, b), 1), later, 2);
  expect(shown(rows)).toEqual(['b1 closed', 'a1', 'b2']);
  expect(shown(nextRows(rows, later, 2 + LINGER_MS))).toEqual(['a1', 'b2']);
});

test('an answered dialog closes while its program still shows it, and does not come back', () => {
  const answered = fleet(session('a', { ...a.dialog, answered: { optionId: '1' } }));
  const rows = nextRows(nextRows([], fleet(a), 1), answered, 2);
  expect(shown(rows)).toEqual(['a1 closed']);
  expect(nextRows(rows, answered, 2 + LINGER_MS)).toEqual([]);
});

test('the dialog of a machine that may no longer be seen goes at once', () => {
  expect(nextRows(nextRows([], fleet(a), 1), fleet(), 2)).toEqual([]);
});
