import { readFile, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import type { Home } from '../agent/src/home';
import { readEnrolment, saveEnrolment } from '../agent/src/link/enrolment';
import { Failure, inRoot, run } from './commands';

export const DROVER = inRoot('agent/bin/drover.js');
export const DROVER_RELAY = inRoot('relay/bin/drover-relay.js');

export const drover = (...args: string[]) => run(process.execPath, [DROVER, ...args]);

/** The relay's own. A session that inherited `DATABASE_URL` would run its project's migrations on Drover's database. */
export const WITHOUT_RELAY_SECRETS: NodeJS.ProcessEnv = {
  DATABASE_URL: undefined,
  NATS_URL: undefined,
  PGPASSWORD: undefined,
  DROVER_METRICS_TOKEN: undefined,
  DROVER_OIDC_CLIENT_SECRET: undefined,
};

/** Takes back what `npm run` adds to the environment. Sessions would inherit it, and it confuses npm and nvm there. */
export function withoutNpm(): NodeJS.ProcessEnv {
  const added = Object.keys(process.env).filter((name) => /^(?:npm_|INIT_CWD$|NODE$|COLOR$)/.test(name));
  const folders = (process.env.PATH ?? '').split(delimiter);
  const PATH = folders
    .slice(folders.findLastIndex((folder) => folder.endsWith('node-gyp-bin')) + 1)
    .join(delimiter);
  return { ...Object.fromEntries(added.map((name) => [name, undefined])), PATH };
}

/** Enrols this machine with the local relay, private to its owner, unless it already is. */
export async function enrolLocalMachine(home: Home, relay: { url: string; dataDir: string }): Promise<void> {
  // Kept with the relay's data, so that it goes when that data does.
  const marker = join(relay.dataDir, 'local-machine');
  const enrolledId = await readFile(marker, 'utf8').catch(() => undefined);
  const enrolment = await readEnrolment(home);
  if (enrolment && enrolment.machineId === enrolledId) {
    if (enrolment.relayUrl !== relay.url) await saveEnrolment(home, { ...enrolment, relayUrl: relay.url });
    return;
  }
  if (enrolment && enrolment.relayUrl !== relay.url) {
    throw new Failure(
      `This machine is enrolled with the relay at ${enrolment.relayUrl}.\n` +
        'To leave that as it is and run another Drover beside it: DROVER_HOME=~/.drover-local npm start',
    );
  }
  const added = await run(process.execPath, [
    DROVER_RELAY,
    'token',
    'add',
    '--private',
    '--json',
    '--data',
    relay.dataDir,
  ]);
  await drover('provider', 'enable', 'shell');
  const connected = await drover('connect', relay.url, '--token', JSON.parse(added).token, '--json');
  await writeFile(marker, JSON.parse(connected).machineId);
}
