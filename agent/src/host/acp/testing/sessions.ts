import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { joinParts } from '@drover/schemas/chat';
import { newId } from '@drover/schemas/ids';
import { expect, onTestFinished } from 'vitest';
import { homeAt } from '../../../home';
import { silentLog } from '../../../log';
import { planLaunch } from '../../../providers/launch';
import { CHAT_LOG, SessionFolder } from '../../../sessions/store';
import { Host } from '../../host';
import { PERSON } from '../../testing/sessions';
import { startOn } from '../../testing/start';

const fakeAgent = (file) =>
  fileURLToPath(new URL(`../../../../../e2e/fake-acp-agent/${file}`, import.meta.url));
const MANIFEST = JSON.parse(readFileSync(fakeAgent('provider.v1.json'), 'utf8'));

export const jsonLines = (path) =>
  readFileSync(path, { encoding: 'utf8', flag: 'a+' })
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** Runs the fake ACP agent under a host in this process. */
export async function startAgent({
  quirks = '',
  prompt,
  manifest,
  stored,
  env = {},
  executable = process.execPath,
  ...request
} = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'drover-'));
  const home = homeAt(dir);
  const host = new Host({ id: 'host', home, log: silentLog, onIdle() {} });
  const folder = new SessionFolder(home.sessions, 's1');
  const write = (name, text = '') => writeFileSync(join(dir, name), text);
  const read = (name) => readFileSync(join(dir, name), { encoding: 'utf8', flag: 'a+' });
  write('quirks.txt', quirks);

  async function launch(choices, rest) {
    const provider = planLaunch(
      { type: MANIFEST.type, cwd: dir, ...choices },
      {
        manifest: { ...MANIFEST, ...manifest },
        program: { args: [fakeAgent('agent.mjs')], env, searchPath: process.env.PATH },
        executable,
        stored,
      },
    );
    const size = { cols: 80, rows: 24 };
    agent.session = await startOn(host, {
      sessionId: 's1',
      title: 'Test',
      owner: PERSON,
      cwd: dir,
      size,
      provider,
      ...rest,
    });
  }

  const agent = {
    dir,
    host,
    folder,
    write,
    read,
    get detail() {
      return agent.session.detail;
    },
    message: (id) => agent.detail.messages.find((each) => each.id === id),
    received: () => jsonLines(join(dir, 'received.jsonl')),
    wire: () => jsonLines(join(dir, 'wire.jsonl')),
    parts: () => jsonLines(folder.pathOf(CHAT_LOG)).filter(({ kind }) => kind),
    chat: () => joinParts(agent.parts()),
    said: () => agent.chat().flatMap(({ kind, text }) => (text ? `${kind}: ${text}` : [])),
    reaches: (status) => expect.poll(() => agent.detail.status).toBe(status),
    settles: (id, state) => expect.poll(() => agent.message(id).state).toBe(state),
    send: (text, rest) => agent.session.send({ messageId: newId(), text, from: PERSON, ...rest }),
    /** Resolves once the session has the status that the message leads to. */
    async tell(text, status = 'idle', rest = {}) {
      const { id } = await agent.send(text, rest);
      await agent.reaches(status);
      return agent.message(id);
    },
    answer: (optionId, rest) =>
      agent.session.answer({
        answerId: newId(),
        dialogId: agent.detail.dialog?.id,
        optionId,
        by: PERSON,
        ...rest,
      }),
    async resume(choices) {
      await agent.session.stop('Stopped.');
      const { launch: saved, session: earlier } = await folder.readRecord();
      const resumed = { count: 1, resumeId: newId() };
      await launch(
        { model: saved.model, resume: { id: saved.agentSessionId }, ...choices },
        { launch: { ...saved, resumed }, earlier },
      );
    },
  };
  onTestFinished(async () => {
    await agent.session?.stop('The test ended.');
    rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
  });
  await launch(request, { prompt, launch: { model: request.model } });
  return agent;
}
