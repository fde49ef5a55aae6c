import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { signatureOf } from '../../providers/snapshot';
import { addProvider, script, testMachine, write } from '../../providers/testing/machine';

export const SIGN_IN = {
  args: ['status'],
  signedIn: { exitCode: 0, matches: '^logged in' },
  signedOut: { exitCode: 1, matches: '^not logged in' },
  advice: 'Run "tool login".',
};

/** A machine with a service manager's PATH and an empty home, where `tool` is enabled and not yet installed. */
export function toolMachine({ readiness = { signIn: SIGN_IN }, config = {} } = {}) {
  const machine = testMachine();
  const { dir, home } = machine;
  const bin = join(dir, 'bin');
  const env = { HOME: dir, SHELL: '/bin/sh', PATH: `${bin}:/usr/bin:/bin` };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  addProvider(home.providers, 'tool', { manifest: { readiness }, spec: { binary: 'tool' } });
  write(home.config, { machineProviders: { tool: { enabled: true, ...config } } });
  const calls = join(dir, 'calls');

  return {
    ...machine,
    /** Each answer is shell code, for the first argument that it is named after. */
    install(answers = {}, path = join(bin, 'tool')) {
      const cases = Object.entries({ '--version': 'echo 1.2.3', ...answers });
      const body = cases.map(([word, answer]) => `${word}) ${answer};;`).join('\n');
      return script(path, `echo "$1" >> ${calls}\ncase "$1" in\n${body}\nesac`);
    },
    calls: () => (existsSync(calls) ? readFileSync(calls, 'utf8').trim().split('\n').sort() : []),
    async open() {
      // The answers of a program that was written a moment ago are never reused.
      await vi.waitUntil(() => signatureOf(join(bin, 'tool')), { interval: 10 });
      const opened = await machine.open();
      return {
        ...opened,
        detect: async () => (await opened.remote.detect_provider({ type: 'tool' })).readiness,
        launch: () => opened.catalog.resolveLaunch({ type: 'tool', cwd: dir }),
      };
    },
  };
}
