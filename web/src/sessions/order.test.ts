import { expect, test } from 'vitest';
import { byUrgency } from './order';

test('the longest wait is first, then unread turns, then running sessions by age, then the latest to end', () => {
  const sessions = [
    { id: 'waited-long', status: 'approval', statusSince: 1, createdAt: 1 },
    { id: 'waited-briefly', status: 'approval', statusSince: 8, createdAt: 7 },
    { id: 'unread-and-ended', status: 'exited', statusSince: 9, createdAt: 1, turnEndedAt: 2, unread: true },
    { id: 'unread', status: 'idle', statusSince: 3, createdAt: 2, turnEndedAt: 3, unread: true },
    { id: 'new', status: 'idle', statusSince: 6, createdAt: 6 },
    { id: 'answered', status: 'approval', statusSince: 5, createdAt: 5, dialog: { answered: {} } },
    { id: 'old-and-busy', status: 'generating', statusSince: 9, createdAt: 2 },
    { id: 'just-lost', status: 'lost', statusSince: 9, createdAt: 1 },
    { id: 'exited', status: 'exited', statusSince: 4, createdAt: 3 },
    { id: 'archived', status: 'exited', statusSince: 9, createdAt: 9, archivedAt: 10 },
  ];
  expect(byUrgency(sessions.toReversed())).toEqual(sessions);
});
