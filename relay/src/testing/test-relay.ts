import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { newId } from '@drover/schemas/ids';
import { afterAll, beforeAll, vi } from 'vitest';
import { issueKey } from '../accounts/keys/keys';
import { readConfig } from '../config';
import { issueEnrolmentToken } from '../enrolment/tokens';
import { createLog } from '../log';
import { startRelay } from '../relay';
import { connectMachine, enrolMachine } from './fake-machine';
import { connectPerson } from './sockets';
import { newStorage } from './storage';

/** One real relay for a test file, with shortcuts for filling it. Its fields are set once tests run. */
export function useRelay(overrides = {}) {
  const relay = {
    async start() {
      const running = await startRelay(relay.config, createLog('silent'));
      Object.assign(relay, running, running.services);
    },

    async newTeam() {
      return (await relay.db.organization.create({ data: { id: newId(), slug: newId(), name: 'Other' } })).id;
    },

    /** Someone with an API key and no password, which would be slow to hash. */
    async newPerson(role, teamId = relay.firstTeamId) {
      const id = newId();
      const members = { create: { id: newId(), organizationId: teamId, role } };
      await relay.db.user.create({ data: { id, name: role, email: `${id}@example.com`, members } });
      const { apiKey } = await issueKey(relay.db, { teamId, userId: id, name: 'Test' });
      const headers = { authorization: `Bearer ${apiKey}` };
      return {
        id,
        email: `${id}@example.com`,
        teamId,
        headers,
        ...(await connectPerson(relay.url, headers)),
      };
    },

    async enrol(owner, visibility = 'shared') {
      const terms = { teamId: owner?.teamId ?? relay.firstTeamId, ownerId: owner?.id ?? null, visibility };
      return enrolMachine(relay.url, (await issueEnrolmentToken(relay.db, terms)).token);
    },

    async online(enrolled, options) {
      const machine = await connectMachine(enrolled, options);
      await vi.waitUntil(() => relay.fleet.get(machine.id).online, { timeout: 20_000, interval: 5 });
      return machine;
    },

    newMachine: async (owner, { visibility, ...options } = {}) =>
      relay.online(await relay.enrol(owner, visibility), options),

    async audited(where) {
      await relay.audit.flush();
      return relay.db.auditEvent.findMany({ where, orderBy: { id: 'asc' } });
    },
  };

  beforeAll(async () => {
    const { data, env } = await newStorage();
    relay.config = { ...readConfig({ port: '0', data }, env), assetsDir: join(data, 'assets'), ...overrides };
    await relay.start();
  });
  afterAll(async () => {
    await relay.close();
    rmSync(relay.config.dataDir, { recursive: true });
  });
  return relay;
}
