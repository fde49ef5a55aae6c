import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startDetached } from './detach';

test('a relative NODE_EXTRA_CA_CERTS names the same file in a detached script', async () => {
  vi.stubEnv('NODE_EXTRA_CA_CERTS', 'company-ca.pem');
  onTestFinished(() => void vi.unstubAllEnvs());
  const script = 'process.send(path.resolve(process.env.NODE_EXTRA_CA_CERTS))';
  expect(await startDetached('--eval', [script])).toBe(join(process.cwd(), 'company-ca.pem'));
});
