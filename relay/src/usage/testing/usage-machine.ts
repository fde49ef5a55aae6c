import { newId } from '@drover/schemas/ids';
import { SLICE_MS } from '@drover/schemas/usage';
import { UsageRequests } from '@drover/schemas/usage-link';
import { announceUsage, answerUsage } from '@drover/schemas/usage-serving';
import { vi } from 'vitest';

export const THIS_SLICE = Math.floor(Date.now() / SLICE_MS) * SLICE_MS;

/** An enrolled machine with a record of usage that outlasts its connections. */
export async function newUsageMachine(relay, owner, visibility = 'shared') {
  const enrolled = await relay.enrol(owner, visibility);
  const reports = new Map();
  const listeners = new Set();
  const record = {
    revisions: () => new Map([...reports].map(([id, { revision }]) => [id, revision])),
    report: async (id) => reports.get(id),
    onChange(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  const procedures = (procedure) => ({
    announceUsage: procedure.subscription(({ signal }) => announceUsage(record, signal)),
    readUsage: procedure.input(UsageRequests).query(async ({ input }) => {
      const answers = await answerUsage(record, input);
      machine.answered.push(answers);
      return machine.tamper(answers);
    }),
  });
  let link: Awaited<ReturnType<typeof relay.online>>;

  const machine = {
    id: enrolled.machineId,
    name: enrolled.name,
    reports,
    answered: [],
    tamper: (answers) => answers,

    /** Makes a new revision of a session. */
    put(sessionId = newId(), changes = {}) {
      const before = reports.get(sessionId) ?? {
        sessionId,
        revision: 0,
        title: sessionId,
        provider: { type: 'fake', name: 'Fake' },
        owner: { kind: 'local', id: 'local', name: 'local' },
        createdAt: THIS_SLICE,
        totals: {},
        slices: [],
      };
      reports.set(sessionId, { ...before, revision: before.revision + 1, ...changes });
      for (const listener of listeners) listener(sessionId);
      return reports.get(sessionId);
    },

    async connect() {
      link = await relay.online({ ...enrolled, relayUrl: relay.url }, { procedures });
    },

    async cut() {
      link.socket.terminate();
      await vi.waitUntil(() => !relay.fleet.get(machine.id).online, { timeout: 20_000, interval: 5 });
    },

    /** Resolves once the relay holds the latest revision of these sessions. */
    stored: (sessionIds = [...reports.keys()]) =>
      vi.waitUntil(
        async () => {
          const rows = await relay.db.usageSession.findMany({ where: { machineId: machine.id } });
          const held = new Map(rows.map(({ sessionId, revision }) => [sessionId, Number(revision)]));
          return sessionIds.every((id) => held.get(id) === reports.get(id).revision);
        },
        { timeout: 25_000, interval: 25 },
      ),
  };
  await machine.connect();
  return machine;
}
