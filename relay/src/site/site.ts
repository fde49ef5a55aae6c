import { join } from 'node:path';
import { DroverError } from '@drover/schemas/errors';
import type { Config } from '../config';
import { basePathOf } from '../http/base-path';
import { type Endpoints, pathOf } from '../http/server';
import { AGENT_PACKAGE_PATH, agentPackage } from './agent-package';
import { dashboard } from './dashboard';
import { devProxy } from './dev-proxy';

/** The files that anyone may fetch: the dashboard and the packed agent. */
export function site({ assetsDir, webDevUrl, publicUrl }: Config): Endpoints['site'] {
  const pages = webDevUrl
    ? devProxy(webDevUrl)
    : { request: dashboard(join(assetsDir, 'web'), basePathOf(publicUrl)) };
  const tarball = agentPackage(assetsDir);
  return {
    ...pages,
    request: (request, response) => {
      if (!webDevUrl && request.method !== 'GET' && request.method !== 'HEAD') {
        throw new DroverError('NOT_FOUND', 'Only GET and HEAD are served here.');
      }
      return (AGENT_PACKAGE_PATH.test(pathOf(request)) ? tarball : pages.request)(request, response);
    },
  };
}
