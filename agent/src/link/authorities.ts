import { X509Certificate } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import tls from 'node:tls';
import { DroverError } from '@drover/schemas/errors';
import type { Trust } from '@drover/schemas/outgoing/certificates';
import { expandTilde, homeAt, homeRoot } from '../home';

const MAX_FILE_BYTES = 1024 * 1024;
const PEM = /-----BEGIN CERTIFICATE-----([^-]+)-----END CERTIFICATE-----/g;

const ADVICE =
  'If that is a private authority, give its certificate to "drover connect --ca FILE", or save it as ca.pem in DROVER_HOME.';

/** Each takes over half a megabyte outside the heap, which a daemon that keeps redialling would pile up. */
let latest: { added: string; secureContext: tls.SecureContext } | undefined;

/** The certificates in a PEM or DER file, as PEM. Anything else in it, such as a private key, is left behind. */
function certificatesIn(bytes: Buffer): string {
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
  const blocks = [...bytes.toString(isUtf16 ? 'utf16le' : 'utf8').matchAll(PEM)];
  const each = blocks.length > 0 ? blocks.map(([, text = '']) => Buffer.from(text, 'base64')) : [bytes];
  return each.map((der) => new X509Certificate(der).toString()).join('');
}

/** `name` stands for the file in errors, which may leave the machine. */
export async function readAuthorities(file: string, name: string): Promise<string> {
  const invalid = (problem: string, cause?: unknown) =>
    new DroverError('CONFIG_INVALID', `${name} ${problem}`, { cause });
  const bytes = await buffer(createReadStream(expandTilde(file), { end: MAX_FILE_BYTES })).catch((cause) => {
    throw invalid(`cannot be read (${cause.code}). Check its path and its permissions.`, cause);
  });
  if (bytes.length > MAX_FILE_BYTES)
    throw invalid('is over 1 MiB. Keep only the certificates that you need.');
  try {
    return certificatesIn(bytes);
  } catch (cause) {
    throw invalid("holds no whole certificate. It must be the authority's, as PEM or DER.", cause);
  }
}

/** Node's authorities and the machine's own, or `given` in place of those. It is read anew for each connection. */
export async function machineTrust(given?: string): Promise<Trust> {
  const stored = homeAt(homeRoot()).authorities;
  const own =
    given ?? (existsSync(stored) ? await readAuthorities(stored, 'ca.pem in DROVER_HOME') : undefined);
  if (!own) return { advice: ADVICE };
  // Naming any authority makes Node drop all of its own. It has already warned of an extra file that is broken.
  const file = process.env.NODE_EXTRA_CA_CERTS;
  const extra = file ? await readFile(file, 'utf8').catch(() => '') : '';
  const added = `${own}\n${extra}`;
  if (latest?.added !== added)
    latest = { added, secureContext: tls.createSecureContext({ ca: [own, extra, ...tls.rootCertificates] }) };
  return { secureContext: latest.secureContext, advice: ADVICE };
}
