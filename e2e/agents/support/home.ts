import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { agentsBinDir } from './install';
import { assertOffline } from './offline';
import { PROFILES, type Profile } from './profile';

const MADE_UP_KEY = 'sk-ant-made-up-for-the-mock-model-0000000000';

export interface AgentHome {
  /** The one agent to set up. Without it, all are. */
  profile?: Profile;
  /** A fresh folder. */
  home: string;
  /** The folder that sessions will start in. */
  workDir: string;
  mockUrl: string;
  /** False brings up the dialog about trusting the folder. Codex shows it only in a git repository. */
  trusted?: boolean;
  /** False leaves the agent without credentials. */
  signedIn?: boolean;
}

/** Writes an agent's settings, and returns its whole environment: add nothing from `process.env`. */
export function prepareAgentHome(options: AgentHome): Record<string, string> {
  assertOffline();
  const { home, mockUrl, trusted = true, signedIn = true } = options;
  for (const folder of [home, options.workDir]) mkdirSync(folder, { recursive: true });
  const workDir = realpathSync(options.workDir);
  const setup = { home, workDir, mockUrl, key: MADE_UP_KEY, trusted, signedIn };
  const env = {
    HOME: home,
    PATH: [agentsBinDir, dirname(process.execPath), '/usr/bin', '/bin'].join(delimiter),
    SHELL: '/bin/bash',
    LANG: 'C.UTF-8',
  };

  for (const profile of options.profile ? [options.profile] : PROFILES) {
    for (const [path, content] of Object.entries(profile.files(setup))) {
      mkdirSync(dirname(join(home, path)), { recursive: true });
      writeFileSync(join(home, path), typeof content === 'string' ? content : JSON.stringify(content));
    }
    Object.assign(env, profile.env(setup));
  }
  return env;
}
