import { expect, test } from 'vitest';
import { isUnread } from './unread';

const machine = { owner: { id: 'admin' } };
const finished = { owner: { kind: 'user', id: 'member' }, turnEndedAt: 1 };
const unreadFor = (changes) =>
  ['member', 'admin'].filter((id) => isUnread({ ...finished, ...changes }, id, machine));

test('a finished turn is unread for its owner alone, whoever else has seen it', () => {
  expect(unreadFor({ seenBy: ['admin'] })).toEqual(['member']);
  expect(unreadFor({ seenBy: ['member'] })).toEqual([]);
  expect(unreadFor({ turnEndedAt: undefined })).toEqual([]);
  expect(unreadFor({ archivedAt: 2 })).toEqual([]);
});

test("it follows a hand-over, and a session started on the machine is its machine's owner's", () => {
  expect(unreadFor({ seenBy: ['member'], owner: { kind: 'user', id: 'admin' } })).toEqual(['admin']);
  expect(unreadFor({ owner: { kind: 'local', id: 'local' } })).toEqual(['admin']);
});
