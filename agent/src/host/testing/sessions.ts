import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { TerminalViewer } from '@drover/schemas/terminal/viewer';
import { joinedChannels } from '@drover/schemas/testing/joined';
import { expect, onTestFinished } from 'vitest';
import { homeAt } from '../../home';
import { silentLog } from '../../log';
import { emulatedDisplay } from '../../screen/testing/screens';
import { screenText } from '../../screen/text';
import { SessionFolder } from '../../sessions/store';
import { Host } from '../host';
import { startOn } from './start';

const fakeAgent = (file) => fileURLToPath(new URL(`../../../../e2e/fake-agent/${file}`, import.meta.url));

export const FAKE_SPEC = JSON.parse(readFileSync(fakeAgent('specs/1.0.json'), 'utf8'));
export const PERSON = { kind: 'user', id: 'u1', name: 'Member' };

/** A shell script as the program. It is idle once it has printed "ready". */
export const script = (text) => ({
  command: '/bin/sh',
  args: ['-c', text],
  spec: {
    ...FAKE_SPEC,
    send_message: { submit_key: '\r' },
    transitions: [{ from: 'starting', to: 'idle', when: { matches: 'ready' } }],
  },
});

/** Runs the fake agent, or another program, in a real PTY under a host in this process. */
export async function startSession({ prompt, env, ...provider } = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'drover-'));
  const home = homeAt(dir);
  const host = new Host({ id: 'host', home, log: silentLog, onIdle() {} });
  const plan = {
    sessionId: 's1',
    title: 'Test',
    owner: PERSON,
    cwd: dir,
    size: { cols: 80, rows: 24 },
    prompt,
    launch: {},
    provider: {
      type: 'fake',
      name: 'Fake',
      command: process.execPath,
      args: [fakeAgent('agent.mjs')],
      env: { PATH: process.env.PATH, HOME: dir, ...env },
      spec: FAKE_SPEC,
      ...provider,
    },
  };
  const session = await startOn(host, plan);
  onTestFinished(async () => {
    await session.stop('The test ended.');
    rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
  });

  const lines = (name) =>
    readFileSync(join(dir, name), { encoding: 'utf8', flag: 'a+' }).split('\n').slice(0, -1);
  const message = (id) => session.detail.messages.find((each) => each.id === id);
  return {
    dir,
    host,
    plan,
    session,
    lines,
    message,
    folder: new SessionFolder(home.sessions, 's1'),
    received: () => lines('received.jsonl').map((line) => JSON.parse(line)),
    screen: () => screenText(session.program.screen.terminal),
    send: (id, text) => session.courier.send(id, text, PERSON),
    reaches: (status) => expect.poll(() => session.detail.status).toBe(status),
    settles: (id, state) => expect.poll(() => message(id).state).toBe(state),
    /** Resolves to a function that types in the terminal. */
    async keyboard() {
      const { viewerEnd } = joinedChannels((channel, request) =>
        session.viewers.attach(channel, { ...request, caller: PERSON }),
      );
      const display = emulatedDisplay();
      const viewer = new TerminalViewer({ target: { sessionId: 's1' }, channels: () => viewerEnd, display });
      onTestFinished(() => viewer.dispose());
      await expect.poll(() => display.state?.phase).toBe('live');
      return (text) => viewer.type(Buffer.from(text));
    },
  };
}
