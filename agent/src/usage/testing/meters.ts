import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SessionUsage } from '@drover/schemas/usage';
import { onTestFinished } from 'vitest';
import { writeBinding } from '../../chat/binding/record';
import { SqliteReader } from '../../chat/sqlite/reader';
import { jsonl, tempDir } from '../../chat/testing/files';
import { homeAt } from '../../home';
import { SessionFolder } from '../../sessions/store';
import { builtInSpec } from '../../spec/testing/providers';
import { AcpCounting } from '../acp-counting';
import { Claims } from '../claims';
import { Meter } from '../meter';
import { Reports } from '../reports';

/** When a test's sessions begin, unless it says otherwise. */
export const START = Date.UTC(2026, 0, 5, 9);
export const at = (seconds) => START + seconds * 1000;
export const iso = (seconds) => new Date(at(seconds)).toISOString();

/** A daemon's counting, on real files. With a `type`, its sessions are that built-in's, in a terminal. */
export async function meters({ type, declared, since = 0 } = {}) {
  const dir = tempDir();
  const home = homeAt(join(dir, 'drover'));
  const sqlite = new SqliteReader(60_000);
  onTestFinished(() => sqlite.close());
  const source = type && builtInSpec(type).native_history.source;
  const history = source && { source, surroundings: { cwd: dir, env: { HOME: dir }, offLimits: [] } };
  let options;
  let live;

  const machine = {
    home,
    /** Forgets all that is not on disk. */
    async restart() {
      live = new Map();
      machine.reports = await Reports.open(home.usage);
      options = {
        chats: { historyOf: () => history, sqlite },
        claims: new Claims(home.usage),
        reports: machine.reports,
        since,
        declaredBy: () => declared && AcpCounting.parse(declared),
        onReported() {},
      };
    },
    /** A file of the agent's. */
    file(name) {
      const path = join(dir, name);
      mkdirSync(dirname(path), { recursive: true });
      return { path, add: (...records) => appendFileSync(path, jsonl(records)) };
    },
    async session(id, { file, createdAt = START, category = type ? 'cli' : 'acp', folder } = {}) {
      folder ??= new SessionFolder(home.sessions, id);
      await folder.claim('test');
      const detail = {
        ...{ id, title: id, createdAt, status: 'generating', statusSince: createdAt },
        provider: { type: type ?? 'agent', name: 'The agent', category },
        owner: { kind: 'local', id: 'local', name: 'local' },
      };
      let conversation;
      const meter = () => live.get(detail) ?? live.set(detail, new Meter(folder, options)).get(detail);
      const session = {
        folder,
        bind({ path }, conversationId = 'c1') {
          conversation = { id: conversationId, path };
          return writeBinding(folder, { conversation });
        },
        async count() {
          await meter().count(detail, { isThorough: true });
          return SessionUsage.parse(await machine.reports.read(id));
        },
        becomes: (status, seconds) => Object.assign(detail, { status, statusSince: at(seconds) }),
        totals: async () => (await session.count()).totals,
        async end(seconds) {
          Object.assign(detail, { status: 'exited', statusSince: at(seconds) });
          await writeBinding(folder, { conversation, endedAt: at(seconds) });
          return session.count();
        },
        async resume(seconds) {
          Object.assign(detail, { status: 'generating', statusSince: at(seconds) });
          meter().resumedAt = at(seconds);
          await writeBinding(folder, { conversation });
        },
      };
      if (file) await session.bind(file);
      return session;
    },
  };
  await machine.restart();
  return machine;
}
