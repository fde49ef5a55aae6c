import type { NextConfig } from 'next';
import { PHASE_DEVELOPMENT_SERVER } from 'next/constants';
import { BASE_PATH_MARK } from '../schemas/src/base-path';

const under = (basePath: string): NextConfig => ({
  output: 'export',
  basePath,
  env: { DROVER_BASE_PATH: basePath },
  // Otherwise, a link to the home page loses its slash, and so leaves a sub-path.
  skipTrailingSlashRedirect: true,
  transpilePackages: ['@drover/schemas'],
  // `tsc -p web` checks types, with the rest of the workspace.
  typescript: { ignoreBuildErrors: true },
  experimental: {
    // Otherwise, following a link while the relay is down lands on the browser's error page.
    useOffline: true,
    // Otherwise, Next checks online for upgrades, and `next dev` writes an AGENTS.md.
    agentUpgrade: false,
  },
  agentRules: false,
  devIndicators: false,
});

// `next dev` serves its own files, so nothing would replace the mark.
export default (phase: string) => under(phase === PHASE_DEVELOPMENT_SERVER ? '' : BASE_PATH_MARK);
