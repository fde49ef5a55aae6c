import { toColumns } from '../../schemas/src/columns';
import { machineAt, sessionsAt } from '../bench/fleet/population';
import { expect, test } from '../support/fixtures';

const SIZE = 300;
const indexes = Array.from({ length: SIZE }, (_, index) => index);
const machines = indexes.map(machineAt).map(({ credential, installationId, ...machine }) => ({
  ...{ ...machine, online: true, lastSeenAt: 1, enrolledAt: 1, enrolmentId: null },
  ...{ visibility: 'shared', owner: null, duplicateSeenAt: null },
}));
const sessions = indexes.flatMap((index) =>
  sessionsAt(index, Date.now()).map((session) => ({ ...session, machineId: machines[index].id })),
);

const pageOf = (machines, sessions, isLast) => ({
  type: 'packedPage',
  machines: toColumns(machines),
  sessions: toColumns(sessions),
  isLast,
});

/** Stands a large fleet in for the relay's, as simulating one takes seconds. It gives a way to send changes. */
async function showLargeFleet(page) {
  let send: (change: object) => void;
  await page.routeWebSocket(/\/ws(\?|$)/, (socket) => {
    let watchId: number;
    socket.connectToServer().onMessage((message) => {
      const { id, result } = String(message).startsWith('{') ? JSON.parse(String(message)) : {};
      if (id !== undefined && id === watchId) return;
      if (result?.data?.[0]?.type !== 'packedPage') return socket.send(message);
      watchId = id;
      send = (change) => socket.send(JSON.stringify({ id, result: { type: 'data', data: [change] } }));
      send(pageOf(machines, sessions.slice(0, 100), false));
      send(pageOf([], sessions.slice(100), true));
    });
  });
  return (change: object) => send(change);
}

test('in a large fleet, a scrolled list holds still, and any machine is found by typing', async ({
  page,
}) => {
  const send = await showLargeFleet(page);
  await page.goto('/');
  await expect(page).toHaveTitle('(30) Sessions · Drover');

  const list = page.getByRole('list', { name: 'Sessions' });
  await list.evaluate((element) => element.parentElement.scrollTo(0, 10_000));
  const row = list.locator('[data-index="180"]');
  const key = await row.locator('[data-session]').getAttribute('data-session');
  const topOf = async () => (await list.locator(`[data-session="${key}"]`).boundingBox()).y;
  const before = await topOf();
  send({ type: 'session', session: { ...sessions[0], id: 'newcomer' } });
  await expect(page).toHaveTitle('(31) Sessions · Drover');
  await expect(row.locator('[data-session]')).not.toHaveAttribute('data-session', key);
  await expect.poll(topOf).toBe(before);

  const last = machines.at(-1);
  const filter = page.getByRole('combobox', { name: 'Filter by machine' });
  await filter.click();
  await expect(page.getByText('251 more. Type to find one.')).toBeVisible();
  await page.getByPlaceholder('Find machine').fill(` ${last.name.toUpperCase()}`);
  await expect(page.getByRole('option', { name: last.name, selected: true })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`/?machine=${last.id}`);
  await expect(page.getByTestId('session-row')).toHaveCount(2);
  await expect(filter).toHaveText(last.name);
  await filter.click();
  await page.getByRole('option', { name: 'Any machine' }).click();
  await expect(page).toHaveURL('/');

  await page.getByRole('link', { name: /^Inbox/ }).click();
  await expect(page.getByRole('article')).toHaveCount(31);
});
