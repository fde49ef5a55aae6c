import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PINNED = {
  '@anthropic-ai/claude-code': '2.1.358',
  '@openai/codex': '0.177.3',
  '@google/gemini-cli': '0.72.0',
  'opencode-ai': '1.19.5',
  '@qwen-code/qwen-code': '0.24.4',
  '@github/copilot': '1.0.102',
  '@agentclientprotocol/claude-agent-acp': '0.101.0',
  '@agentclientprotocol/codex-acp': '2.13.0',
};

const PLATFORM = `${process.platform}-${process.arch}`;
/** Where each command is under node_modules. */
const COMMANDS = {
  // All that the install scripts of these two would do is put this platform's binary in place.
  claude: `@anthropic-ai/claude-code-${PLATFORM}/claude`,
  opencode: `opencode-${PLATFORM}/bin/opencode`,
  codex: '.bin/codex',
  gemini: '.bin/gemini',
  qwen: '.bin/qwen',
  copilot: '.bin/copilot',
  'claude-agent-acp': '.bin/claude-agent-acp',
  'codex-acp': '.bin/codex-acp',
};

const INSTALL_TIMEOUT_MS = 15 * 60_000;
const root = fileURLToPath(new URL('../../../.cache/agents', import.meta.url));
const stamp = join(root, 'installed.json');

/** Holds every agent's command once they are installed. */
export const agentsBinDir = join(root, 'bin');

/** Installs the pinned CLIs from the npm registry, unless they are there. Call it before going offline. */
export function installAgents(): string {
  const manifest = JSON.stringify({ private: true, dependencies: PINNED });
  mkdirSync(agentsBinDir, { recursive: true });
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== manifest) {
    rmSync(stamp, { force: true });
    writeFileSync(join(root, 'package.json'), manifest);
    execFileSync('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund'], {
      cwd: root,
      stdio: ['ignore', 'inherit', 'inherit'],
      timeout: INSTALL_TIMEOUT_MS,
    });
    writeFileSync(stamp, manifest);
  }

  for (const [name, path] of Object.entries(COMMANDS)) {
    const link = join(agentsBinDir, name);
    if (existsSync(link)) continue;
    rmSync(link, { force: true });
    symlinkSync(`../node_modules/${path}`, link);
    if (!existsSync(link)) throw new Error(`npm installed no ${name} for ${PLATFORM}.`);
  }
  return agentsBinDir;
}
