/** The simulated fleet. Everything follows from a machine's number, so the seed and the simulator agree. */
import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { SLICE_MS } from '../../../schemas/src/usage';
import { inRepo } from '../../support/programs';

export const SESSIONS_PER_MACHINE = 2;

const POOLS = ['build', 'gpu', 'laptop', 'review', 'staging'];
const VERBS = ['Fix', 'Review', 'Speed up', 'Document', 'Migrate', 'Test', 'Refactor'];
const PARTS = ['invoice export', 'sign-in flow', 'search index', 'release script', 'billing webhooks'];
const PEOPLE = 40;

const hash = (text: string, length: number) =>
  createHash('sha256').update(text).digest('hex').slice(0, length);

const BUILT_IN = ['cli', 'acp'].flatMap((category) =>
  readdirSync(inRepo(`agent/providers/${category}`)).map((type) => ({ type, name: type, category })),
);
const ENABLED = BUILT_IN.slice(0, 3);

export function machineAt(index: number) {
  const pool = POOLS[index % POOLS.length];
  const name = `${pool}-${index + 1}`;
  return {
    id: hash(name, 12),
    name,
    labels: [pool],
    credential: `drm_${hash(`credential ${name}`, 48)}`,
    installationId: hash(`installation ${name}`, 12),
    info: {
      hostname: `${name}.example.com`,
      platform: pool === 'laptop' ? 'darwin' : 'linux',
      arch: 'x64',
      osRelease: '6.1.0-28-amd64',
      agentVersion: '0.1.0',
    },
  };
}

/** Of every twenty, one waits for a person and four have ended. */
export function sessionsAt(index: number, startedAt: number) {
  return Array.from({ length: SESSIONS_PER_MACHINE }, (_, place) => {
    const number = index * SESSIONS_PER_MACHINE + place;
    const id = hash(`session ${number}`, 12);
    const createdAt = startedAt - 3_600_000 - ((number * 7919) % 10_000) * 1000;
    const statusSince = startedAt - ((number * 104_729) % 3000) * 1000;
    const status = number % 20 === 0 ? 'approval' : number % 5 === 1 ? 'exited' : 'idle';
    const person = number % PEOPLE;
    return {
      id,
      title: `${VERBS[number % VERBS.length]} the ${PARTS[index % PARTS.length]} #${number + 1}`,
      provider: ENABLED[number % ENABLED.length],
      cwd: `/home/member-${person}/work/${PARTS[index % PARTS.length].replace(' ', '-')}`,
      owner: { kind: 'user', id: hash(`person ${person}`, 32), name: `Member ${person + 1}` },
      status,
      statusSince,
      ...(status === 'approval' && { dialog: dialogOf(id, statusSince) }),
      ...(status === 'exited' && { exitCode: 0 }),
      lastLine: `Updated src/${id}.ts with ${number % 90} additions and ${number % 17} removals`,
      pid: 1000 + number,
      createdAt,
    };
  });
}

const dialogOf = (sessionId: string, openedAt: number) => ({
  id: hash(`dialog ${sessionId}`, 12),
  kind: 'permission',
  title: 'Run this command?',
  excerpt: `npm test -- src/${sessionId}.test.ts`,
  options: ['Yes', 'Yes, and do not ask again', 'No'].map((label, at) => ({ id: `${at + 1}`, label })),
  openedAt,
});

export function usageOf({ id, title, provider, owner, createdAt }: ReturnType<typeof sessionsAt>[number]) {
  const totals = { inputTokens: 12_000, outputTokens: 800 };
  const slices = [{ ...totals, at: createdAt - (createdAt % SLICE_MS), model: `${provider.type}-model` }];
  return { sessionId: id, revision: 1, title, provider, owner, createdAt, totals, slices };
}

/** Every built-in provider, as a real daemon reports them all. One machine in a hundred has drifted. */
export function providersAt(index: number, startedAt: number) {
  return BUILT_IN.map((provider, place) => {
    const enabled = ENABLED.includes(provider);
    return {
      ...provider,
      origin: 'upstream',
      version: '1.0.0',
      digest: hash(`${provider.type} ${place === 0 && index % 100 === 99}`, 16),
      enabled,
      unavailable: enabled ? null : 'PROVIDER_DISABLED',
      shadows: [],
      conflict: null,
      ...(enabled && {
        verification: { state: 'verified', message: 'Its recordings pass.' },
        readiness: {
          ...{ state: 'connected', installed: true, authentication: 'authenticated', version: '2.1.0' },
          ...{ compatible: true, reason_code: null, message: null, launchable: true },
          availability: 'INSTALLED_AND_READY',
          checkedAt: startedAt - index,
        },
      }),
    };
  });
}
