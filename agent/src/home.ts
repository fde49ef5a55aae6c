import { accessSync, constants, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { DroverError } from '@drover/schemas/errors';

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
  try {
    mkdirSync(root, { recursive: true, mode: 0o700 });
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const message = `Cannot use ${root} as Drover's home (${code}). Choose another with DROVER_HOME.`;
    throw new DroverError('CONFIG_INVALID', message, { cause });
  }
  return homeAt(root);
}

/** Programs start in the OS user's own folder, which a system account may lack. They then seem not to be installed. */
export function requireUserFolder(): void {
  try {
    accessSync(homedir(), constants.X_OK);
  } catch (cause) {
    const message = `This user cannot enter ${homedir()}, where programs start. Set HOME to a folder of this user's.`;
    throw new DroverError('FOLDER_NOT_READABLE', message, { cause });
  }
}

export function expandTilde(path: string): string {
  return path.replace(/^~(?=\/|$)/, () => homedir());
}
