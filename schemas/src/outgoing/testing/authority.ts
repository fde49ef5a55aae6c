import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { join } from 'node:path';

/** Makes a private authority in `dir`, and a server's certificate from it for `names`. It needs openssl. */
export function issueCertificate(dir: string, names: string[]) {
  const [caFile, caKeyFile, certFile, keyFile] = ['ca.pem', 'ca.key', 'server.pem', 'server.key'].map(
    (name) => join(dir, name),
  );
  const request = (...args: string[]) =>
    execFileSync(
      'openssl',
      ['req', '-x509', '-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', ...args],
      { stdio: 'pipe' },
    );
  request('-subj', '/CN=Test authority', '-keyout', caKeyFile, '-out', caFile);
  request(
    ...['-subj', '/CN=Test server', '-keyout', keyFile, '-out', certFile, '-CA', caFile, '-CAkey', caKeyFile],
    ...['-addext', `subjectAltName=${names.map((name) => `${isIP(name) ? 'IP' : 'DNS'}:${name}`)}`],
    ...['-addext', 'basicConstraints=CA:FALSE'],
  );
  const read = (file: string) => readFileSync(file, 'utf8');
  return { caFile, certFile, keyFile, ca: read(caFile), tls: { cert: read(certFile), key: read(keyFile) } };
}
