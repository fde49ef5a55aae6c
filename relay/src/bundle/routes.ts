import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { BUNDLE_FILE, BUNDLE_PATH, NOTHING_NEWER } from '@drover/schemas/bundle';
import { DroverError } from '@drover/schemas/errors';
import { type Routes, sendJson } from '../http/json';
import { authenticateMachine } from '../link/socket';
import type { Services } from '../services';

const { compare: compareVersions } = new Intl.Collator('en', { numeric: true });

export function bundleRoutes(services: Services): Routes {
  const file = join(services.config.assetsDir, BUNDLE_FILE);
  let known: { mtimeMs: number; version: Promise<string> } | undefined;

  /** The file is megabytes long and every machine asks as it connects, so it is read only after a rebuild. */
  async function currentVersion(): Promise<string> {
    const { mtimeMs } = await stat(file);
    if (known?.mtimeMs !== mtimeMs)
      known = { mtimeMs, version: readFile(file, 'utf8').then((text) => JSON.parse(text).version) };
    return known.version;
  }

  return {
    [`GET ${BUNDLE_PATH}`]: async (request, response) => {
      await authenticateMachine(services, request);
      const version = await currentVersion().catch((cause) => {
        known = undefined;
        throw new DroverError('NOT_FOUND', 'This relay was built without the built-in providers.', { cause });
      });
      const have = /[?&]have=([\d.]+)(?:&|$)/.exec(request.url ?? '')?.[1];
      if (have && compareVersions(have, version) >= 0) return sendJson(response, NOTHING_NEWER);
      response.writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-store' });
      // A machine that is cut off asks again.
      await pipeline(createReadStream(file), response).catch(() => {});
    },
  };
}
