import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findOnPath } from '../../scripts/testing/programs';
import { inRepo, Running } from './programs';

const TEMPORARY = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/** Runs the configuration in the manual, with these ports and this certificate in place of its own. */
export async function startNginx(dir: string, { port, relayPort, certFile, keyFile }): Promise<Running> {
  const [, documented] = /```nginx\n(.*?)```/s.exec(readFileSync(inRepo('docs/network.md'), 'utf8'));
  const site = documented
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace(':7433', `:${relayPort}`)
    .replace('/etc/ssl/example.com.pem', certFile)
    .replace('/etc/ssl/private/example.com.key', keyFile);
  const file = join(dir, 'nginx.conf');
  writeFileSync(
    file,
    `daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {}
    http { access_log off; ${TEMPORARY.map((name) => `${name}_temp_path ${name};`).join(' ')} ${site} }`,
  );
  const nginx = new Running(findOnPath('nginx') ?? 'nginx', ['-e', 'stderr', '-p', dir, '-c', file], {
    env: {},
  });
  // It names its version once it listens.
  await nginx.printed(/nginx\/\d/);
  return nginx;
}
