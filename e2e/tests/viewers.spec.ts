import { SessionPage, signIn } from '../support/dashboard';
import { expect, test } from '../support/fixtures';
import { parentOf, residentBytes } from '../support/programs';
import { asPerson, openTerminal } from '../support/sockets';

const MB = 1e6;

test('two viewers share a session, and its size follows whoever types', async ({
  page,
  browser,
  relay,
  machine,
}) => {
  const { id } = await machine.startSession('shell');
  const wide = await SessionPage.open(page, machine, id);
  const small = await browser.newPage({ viewport: { width: 800, height: 600 } });
  await signIn(small, relay.url);
  const narrow = await SessionPage.open(small, machine, id, relay.url);
  const cols = async () => (await machine.json('session', 'show', id)).size.cols;
  const wideCols = await cols();

  await narrow.type('echo "from $((1 + 1)) 漢字😀"\n');
  await wide.expectText('from 2 漢字😀');
  expect(await cols()).toBeLessThan(wideCols);
  await wide.type('echo "cols $(tput cols)"\n');
  await narrow.expectText(`cols ${wideCols}`);
  await small.close();
});

test('only the host answers a terminal query, however many are watching', async ({
  page,
  context,
  machine,
}) => {
  const { id } = await machine.startSession('shell');
  const session = await SessionPage.open(page, machine, id);
  await SessionPage.open(await context.newPage(), machine, id);
  machine.write(
    'query.sh',
    String.raw`stty raw -echo min 0 time 20; printf '\033[6n\033[c\033]11;?\007'; cat >replies; stty sane; echo "asked $((1 + 1))"`,
  );
  await machine.json('session', 'send', id, 'sh query.sh');
  await session.expectText('asked 2');
  expect(machine.read('replies')).toMatch(/^\x1b\[\d+;\d+R\x1b\[\?[\d;]+c\x1b\]11;rgb:[0-9a-f/]+\x1b\\$/);
});

test('a viewer who stops reading costs bounded memory, and holds nobody up', async ({
  page,
  relay,
  machine,
}) => {
  const { id, pid } = await machine.startSession('shell');
  const healthy = await SessionPage.open(page, machine, id);
  const stalled = await asPerson(relay);
  await openTerminal(stalled, { machineId: machine.id, sessionId: id, readOnly: true });
  let received = 0;
  stalled.on('message', (frame) => {
    received += frame.length;
  });
  stalled.pause();

  const flood = async (megabytes: number) => {
    await healthy.send(
      `yes "$(seq -s ' ' 40)" | head -c ${megabytes * MB}; echo; echo "printed $((${megabytes}))"`,
    );
    await expect
      .poll(() => healthy.text(), { timeout: 150_000, intervals: [1000] })
      .toContain(`printed ${megabytes}`);
    return [relay.process.child.pid, machine.daemon.child.pid, parentOf(pid)].map(residentBytes);
  };
  const warm = await flood(30);
  const after = await flood(170);
  for (const [index, bytes] of after.entries()) expect(bytes - warm[index]).toBeLessThan(80 * MB);

  stalled.resume();
  stalled.close();
  await expect.poll(() => stalled.readyState).toBe(stalled.CLOSED);
  expect(received).toBeGreaterThan(0);
  expect(received).toBeLessThan(0.25 * MB);
});
