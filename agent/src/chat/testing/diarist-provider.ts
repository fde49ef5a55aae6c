import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const DIARIST = fileURLToPath(new URL('diarist.mjs', import.meta.url));

export const DIARY_SOURCE = {
  kind: 'jsonl',
  path: '~/*.jsonl',
  message_map: { role: '$.role', content: '$.text', timestamp_ms: '$.at', workspace: '$.cwd' },
};

/** Writes the provider that runs diarist.mjs, or a copy of it. */
export function writeDiarist(dir, { env, history, manifest, binary = process.execPath, script = DIARIST }) {
  const spec = {
    $schema: 'drover:cli/spec@1',
    id: 'diarist',
    binary,
    spawn_args: [script],
    env,
    send_message: { submit_key: '\r' },
    states: [
      { id: 'starting', label: 'Starting', initial: true },
      { id: 'idle', label: 'Ready' },
      { id: 'busy', label: 'Working' },
    ],
    transitions: [
      { from: ['starting', 'busy'], to: 'idle', when: { title: 'ready' } },
      { from: 'idle', to: 'busy', when: { title: 'working' } },
    ],
    native_history: history,
  };
  const provider = {
    type: 'diarist',
    name: 'Diarist',
    category: 'cli',
    binary: 'node',
    spawn: { command: 'node' },
  };
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, 'spec.json'), JSON.stringify(spec));
  writeFileSync(join(dir, 'provider.v1.json'), JSON.stringify({ ...provider, ...manifest }));
}
