import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { DroverError } from '@drover/schemas/errors';
import type { Handler } from '../http/json';

const FILE = 'drover-agent.tgz';

export const AGENT_PACKAGE_PATH = /^\/drover-agent(-[^/]*)?\.tgz$/;

/** Named for its content, because npm caches a tarball by its address. */
export async function agentPackagePath(assetsDir: string): Promise<string> {
  const file = join(assetsDir, FILE);
  if (!existsSync(file)) return `/${FILE}`;
  const hash = createHash('sha256').update(await readFile(file));
  return `/drover-agent-${hash.digest('hex').slice(0, 12)}.tgz`;
}

/** Answers under any such name with the current package, so an old install command still works. */
export function agentPackage(assetsDir: string): Handler {
  const file = join(assetsDir, FILE);
  return async (_request, response) => {
    if (!existsSync(file)) {
      throw new DroverError(
        'NOT_FOUND',
        'This relay was built without the agent package. Run "npm run build".',
      );
    }
    const { size } = await stat(file);
    response.writeHead(200, {
      'content-type': 'application/gzip',
      'content-length': size,
      'cache-control': 'no-cache',
    });
    // A failure destroys the response, which is all that can be done once it has begun.
    pipeline(createReadStream(file), response, () => {});
  };
}
