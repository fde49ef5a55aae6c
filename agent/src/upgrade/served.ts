import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import {
  AGENT_PACKAGE_INFO_PATH,
  AgentPackage,
  MAX_AGENT_PACKAGE_BYTES,
} from '@drover/schemas/agent-package';
import { DroverError } from '@drover/schemas/errors';
import { askRelay, readReply, refusal } from '../link/dial';
import type { Enrolment } from '../link/enrolment';

const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;

export async function servedPackage(enrolment: Enrolment): Promise<AgentPackage> {
  const headers = { authorization: `Bearer ${enrolment.credential}` };
  const response = await askRelay(enrolment, AGENT_PACKAGE_INFO_PATH, { headers });
  const served = AgentPackage.safeParse(await readReply(response));
  if (!served.success) throw DroverError.from(refusal(enrolment.relayUrl, response.statusCode, undefined));
  return served.data;
}

/** Rejects unless the file then holds exactly the package that the relay described. */
export async function download(enrolment: Enrolment, { sha256 }: AgentPackage, file: string): Promise<void> {
  // Named for its content, so that no cache on the way answers with another.
  const path = `/drover-agent-${sha256.slice(0, 12)}.tgz`;
  const response = await askRelay(enrolment, path, { timeoutMs: DOWNLOAD_TIMEOUT_MS });
  const hash = createHash('sha256');
  async function* measured(chunks: AsyncIterable<Buffer>) {
    let bytes = 0;
    for await (const chunk of chunks) {
      bytes += chunk.length;
      if (bytes > MAX_AGENT_PACKAGE_BYTES)
        throw new Error(`it is over ${MAX_AGENT_PACKAGE_BYTES / 2 ** 20} MiB`);
      hash.update(chunk);
      yield chunk;
    }
  }
  await pipeline(response, measured, createWriteStream(file)).catch((cause) => {
    throw new DroverError('UPGRADE_FAILED', `The download failed: ${cause.message}.`, { cause });
  });
  if (hash.digest('hex') === sha256) return;
  throw new DroverError(
    'CHECKSUM_MISMATCH',
    'What was downloaded does not have the checksum that the relay gave, and was discarded. Try again. If it recurs, something between here and the relay alters downloads.',
  );
}
