import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export type Home = ReturnType<typeof homeAt>;

/** Where everything that the agent stores is kept. */
export function homeAt(root: string) {
  return {
    root,
    config: join(root, 'config.json'),
    enrolment: join(root, 'enrolment.json'),
    authorities: join(root, 'ca.pem'),
    outbox: join(root, 'outbox.json'),
    providers: join(root, 'providers'),
    upstream: join(root, 'providers', '.upstream'),
    external: join(root, 'external'),
    adapters: join(root, 'adapters'),
    configurations: join(root, 'configurations.json'),
    secrets: join(root, 'secrets.json'),
    usage: join(root, 'usage'),
    sessions: join(root, 'sessions'),
    worktrees: join(root, 'worktrees'),
    agent: join(root, 'agent'),
    logs: join(root, 'logs'),
  };
}

export const homeRoot = () => resolve(expandTilde(process.env.DROVER_HOME?.trim() || '~/.drover'));

/** The home that `DROVER_HOME` names, created if need be, for this user only. */
export function openHome(): Home {
  const root = homeRoot();
  mkdirSync(root, { recursive: true, mode: 0o700 });
  return homeAt(root);
}

export function expandTilde(path: string): string {
  return path.replace(/^~(?=\/|$)/, () => homedir());
}
